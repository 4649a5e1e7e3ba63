//! How well each expert has foreseen the opponent.

use super::advice::{EXPERTS, PerExpert, PerTurn};
use super::math::fade;

#[repr(align(64))]
pub(super) struct Record {
    memory: f32,
    /// How far the expert leant towards the throws that came.
    hits: PerTurn<PerExpert>,
    /// How strongly it spoke, which is how far `hits` would stray by luck alone.
    total_strengths: PerExpert,
}

impl Record {
    pub(super) fn new(memory: f32) -> Record {
        Record {
            memory,
            hits: [[0.0; EXPERTS]; 3],
            total_strengths: [0.0; EXPERTS],
        }
    }

    pub(super) fn learn(&mut self, hits: PerTurn<&PerExpert>, strengths: &PerExpert) {
        let add = |totals: &mut PerExpert, new: &PerExpert| {
            totals
                .iter_mut()
                .zip(new)
                .for_each(|(total, &new)| fade(total, self.memory, new));
        };
        for (totals, new) in self.hits.iter_mut().zip(hits) {
            add(totals, new);
        }
        add(&mut self.total_strengths, strengths);
    }

    /// Hits against what luck would give: it grows with the number of rounds.
    pub(super) fn significance(&self, into: &mut PerTurn<PerExpert>) {
        self.scaled(|stake| 0.5 / (stake + 0.25).sqrt(), into);
    }

    /// Hits against what was staked: it is near its greatest for an expert that is never wrong.
    pub(super) fn accuracy(&self, into: &mut PerTurn<PerExpert>) {
        self.scaled(|stake| 2.0 / (stake + 1.0), into);
    }

    fn scaled(&self, scale: impl Fn(f32) -> f32, into: &mut PerTurn<PerExpert>) {
        let mut scales = self.total_strengths;
        scales.iter_mut().for_each(|stake| *stake = scale(*stake));
        for (scaled, hits) in into.iter_mut().zip(&self.hits) {
            for expert in 0..EXPERTS {
                scaled[expert] = hits[expert] * scales[expert];
            }
        }
    }
}
