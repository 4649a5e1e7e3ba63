//! Experts that think as a strong opponent does: it follows whichever expert has best foreseen me.

use super::advice::{Advice, EXPERTS, PerExpert, PerTurn};
use super::math::{fade, greatest};
use super::prediction::Prediction;
use crate::Throw;

const MEMORIES: [f32; 4] = [0.8, 0.95, 0.99, 0.9995];

/// Wins less losses, had the opponent always countered what an expert leant to.
pub(super) struct OpponentModels([PerTurn<PerExpert>; MEMORIES.len()]);

impl OpponentModels {
    pub(super) const EXPERTS: usize = 2 * MEMORIES.len();

    pub(super) fn new() -> OpponentModels {
        OpponentModels([[[0.0; EXPERTS]; 3]; MEMORIES.len()])
    }

    pub(super) fn learn(&mut self, advice: &Advice, mine: Throw) {
        for (scores, memory) in self.0.iter_mut().zip(MEMORIES) {
            for (turn, scores) in scores.iter_mut().enumerate() {
                let won = advice.towards(mine, turn);
                let lost = advice.towards(mine.counter(), turn);
                for expert in 0..EXPERTS {
                    fade(&mut scores[expert], memory, won[expert] - lost[expert]);
                }
            }
        }
    }

    /// One model knows only echoes, windows and repeats; the other knows the contexts too.
    pub(super) fn advise(&self, advice: &Advice) -> [Prediction; OpponentModels::EXPERTS] {
        std::array::from_fn(|model| {
            let scores = &self.0[model / 2];
            let known = [super::ensemble::UNCOUNTED, super::ensemble::FIRST_HAND][model % 2];
            let best = scores.each_ref().map(|scores| greatest(&scores[..known]));
            let turn = (0..3).fold(0, |a, b| if best[b] > best[a] { b } else { a });
            let expert = scores[turn].iter().position(|&score| score == best[turn]);
            expert
                .map(|expert| advice.of(expert, turn))
                .unwrap_or_default()
        })
    }
}
