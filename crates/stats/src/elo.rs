//! The logistic Elo scale.

use std::f64::consts::LN_10;

/// Elo for each unit of log-odds.
pub(crate) const SCALE: f64 = 400.0 / LN_10;

/// Scores are held this far from 0 and 1, so that no difference is infinite. It makes 1,200 Elo.
const SCORE_MARGIN: f64 = 0.001;

pub(crate) fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + (-elo / SCALE).exp())
}

pub(crate) fn from_score(score: f64) -> f64 {
    let score = score.clamp(SCORE_MARGIN, 1.0 - SCORE_MARGIN);
    SCALE * (score / (1.0 - score)).ln()
}
