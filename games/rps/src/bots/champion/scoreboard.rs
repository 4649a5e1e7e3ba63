//! The scores that an opponent would give the predictors, were it choosing its throws among them.

use super::advice::{Advice, EXPERTS, PerExpert, PerTurn};
use super::math::{fade, squash};
use crate::Throw;

#[derive(Clone, Copy)]
pub(super) enum Scoring {
    /// Wins less losses, with this memory.
    Fading(f32),
    WinsSinceLoss,
    WinsInARow,
    /// Like `Fading`, for an opponent that foresees its own throw and beats my reply to it.
    Mirrored(f32),
}

pub(super) const SCORINGS: [Scoring; 7] = [
    Scoring::Fading(0.9),
    Scoring::Fading(0.9995),
    Scoring::WinsSinceLoss,
    Scoring::WinsInARow,
    Scoring::Fading(0.8),
    Scoring::Fading(0.95),
    Scoring::Mirrored(0.85),
];

#[repr(align(64))]
pub(super) struct Scoreboard {
    pub(super) scores: PerTurn<PerExpert>,
    scoring: Scoring,
}

impl Scoreboard {
    pub(super) fn new(scoring: Scoring) -> Scoreboard {
        Scoreboard {
            scores: [[0.0; EXPERTS]; 3],
            scoring,
        }
    }

    pub(super) fn learn(&mut self, advice: &Advice, mine: Throw, theirs: Throw) {
        let winner = match self.scoring {
            Scoring::Mirrored(_) => theirs.counter().counter(),
            _ => mine.counter(),
        };
        for (turn, scores) in self.scores.iter_mut().enumerate() {
            let won = advice.towards(winner, turn);
            let lost = advice.towards(winner.counter(), turn);
            let margins = won.iter().zip(lost).map(|(won, lost)| won - lost);
            let rows = scores.iter_mut().zip(margins);
            match self.scoring {
                Scoring::Fading(memory) | Scoring::Mirrored(memory) => {
                    rows.for_each(|(score, margin)| fade(score, memory, margin));
                }
                Scoring::WinsSinceLoss => rows.for_each(|(score, margin)| {
                    *score = if margin < 0.0 { 0.0 } else { *score + margin };
                }),
                Scoring::WinsInARow => rows.for_each(|(score, margin)| {
                    *score = if margin > 0.0 { *score + margin } else { 0.0 };
                }),
            }
        }
    }

    /// The scores on a scale that is the same for any scoring, between -2 and 2.
    pub(super) fn standings(&self, into: &mut PerTurn<PerExpert>) {
        let scale = match self.scoring {
            Scoring::Fading(memory) | Scoring::Mirrored(memory) => (1.0 - memory).sqrt(),
            Scoring::WinsSinceLoss | Scoring::WinsInARow => 0.3,
        };
        let scores = self.scores.as_flattened();
        for (standing, score) in into.as_flattened_mut().iter_mut().zip(scores) {
            *standing = 2.0 * squash(scale * score);
        }
    }
}
