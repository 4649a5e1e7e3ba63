//! Bradley-Terry ratings, fitted to all the matches at once.

use nalgebra::{Cholesky, DMatrix, DVector, Dyn};

use crate::elo::{SCALE, expected_score};
use crate::estimate::Z_95;

/// In Elo. It keeps the rating of a player who never lost within reason.
pub const PRIOR_DEVIATION: f64 = 400.0;

/// Too wide to move a rating that the results determine, yet it keeps the others finite.
const FLAT_PRIOR_DEVIATION: f64 = 1e6;

/// In Elo.
const TOLERANCE: f64 = 1e-6;
const MAX_STEPS: u32 = 100;

/// All the games between two players.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    pub players: [usize; 2],
    pub wins: [u32; 2],
    pub draws: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub elo: f64,
    /// Of the distance from the field's mean.
    pub standard_error: f64,
}

impl Rating {
    /// At 95%.
    pub fn interval(&self) -> [f64; 2] {
        [-Z_95, Z_95].map(|errors| self.elo + errors * self.standard_error)
    }
}

/// The likeliest ratings, with a mean of zero. A draw is half a win, and the prior is Gaussian.
pub fn bradley_terry(
    players: usize,
    meetings: &[Meeting],
    prior_deviation: Option<f64>,
) -> Vec<Rating> {
    let precision = (SCALE / prior_deviation.unwrap_or(FLAT_PRIOR_DEVIATION)).powi(2);
    let posterior = Posterior {
        meetings,
        precision,
    };
    let strengths = posterior.peak(players);
    let covariance = posterior.curvature(&strengths).inverse();
    let variance_of_mean = covariance.mean();
    let rating = |player| Rating {
        elo: SCALE * strengths[player],
        standard_error: SCALE
            * (covariance[(player, player)] - variance_of_mean)
                .max(0.0)
                .sqrt(),
    };
    (0..players).map(rating).collect()
}

/// Like [`bradley_terry`], where each match of `seats` players gave a game for each pair in it.
///
/// Those games rise and fall together. Among equals, a player's wins in one match vary
/// `(seats + 1) / 3` times as much as in independent games, so each game weighs that much less.
pub fn bradley_terry_in_groups(
    seats: usize,
    players: usize,
    meetings: &[Meeting],
    prior_deviation: f64,
) -> Vec<Rating> {
    let widening = ((seats + 1) as f64 / 3.0).sqrt();
    // Lighter games under the same prior have their peak where whole games do under a narrower one.
    let mut ratings = bradley_terry(players, meetings, Some(prior_deviation / widening));
    for rating in &mut ratings {
        rating.standard_error *= widening;
    }
    ratings
}

/// The log-probability of the players' strengths, which are in log-odds.
struct Posterior<'a> {
    meetings: &'a [Meeting],
    /// Of the prior.
    precision: f64,
}

impl Posterior<'_> {
    /// By Newton's method. A step that overshoots is halved until it does not.
    fn peak(&self, players: usize) -> DVector<f64> {
        let mut strengths = DVector::zeros(players);
        for _ in 0..MAX_STEPS {
            let slope = self.slope(&strengths);
            let mut step = self.curvature(&strengths).solve(&slope);
            let is_negligible = |step: &DVector<f64>| SCALE * step.norm() < TOLERANCE;
            while !is_negligible(&step) && self.slope(&(&strengths + &step)).norm() >= slope.norm()
            {
                step /= 2.0;
            }
            strengths += &step;
            if is_negligible(&step) {
                break;
            }
        }
        strengths
    }

    fn slope(&self, strengths: &DVector<f64>) -> DVector<f64> {
        let mut slope = strengths * -self.precision;
        for meeting in self.meetings {
            let ([a, b], [a_won, b_won]) = (meeting.players, meeting.points());
            let [a_chance, b_chance] = meeting.chances(strengths);
            let surprise = a_won * b_chance - b_won * a_chance;
            slope[a] += surprise;
            slope[b] -= surprise;
        }
        slope
    }

    /// The negated Hessian. Results say nothing of the mean, so a constant is added to hold it.
    fn curvature(&self, strengths: &DVector<f64>) -> Cholesky<f64, Dyn> {
        let players = strengths.len();
        let mut curvature = DMatrix::repeat(players, players, 1.0);
        curvature.fill_diagonal(1.0 + self.precision);
        for meeting in self.meetings {
            let ([a, b], [a_won, b_won]) = (meeting.players, meeting.points());
            let [a_chance, b_chance] = meeting.chances(strengths);
            let information = (a_won + b_won) * a_chance * b_chance;
            curvature[(a, a)] += information;
            curvature[(b, b)] += information;
            curvature[(a, b)] -= information;
            curvature[(b, a)] -= information;
        }
        Cholesky::new_unchecked(curvature)
    }
}

impl Meeting {
    pub(crate) fn points(&self) -> [f64; 2] {
        self.wins
            .map(|wins| f64::from(wins) + f64::from(self.draws) / 2.0)
    }

    pub(crate) fn chances(&self, strengths: &DVector<f64>) -> [f64; 2] {
        let lead = SCALE * (strengths[self.players[0]] - strengths[self.players[1]]);
        [lead, -lead].map(expected_score)
    }
}
