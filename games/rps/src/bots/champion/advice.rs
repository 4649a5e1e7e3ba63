//! What all the experts say of one round.

use super::counts::Counts;
use super::opponent_models;
use super::prediction::{Prediction, turned};
use super::recent::Recent;
use super::repeats::Repeats;
use super::stacks::Stacks;
use crate::{ByThrow, Throw};

pub const EXPERTS: usize = Recent::EXPERTS
    + Counts::EXPERTS
    + Repeats::EXPERTS
    + opponent_models::EXPERTS
    + Stacks::EXPERTS;

/// A number for each expert.
pub(super) type PerExpert = [f32; EXPERTS];

/// An expert is heard in three ways: as it speaks, and turned once or twice. One that foresees my
/// throw, turned once, foresees the opponent that counters it; twice, the one that bluffs.
pub(super) type PerTurn<T> = [T; 3];

#[derive(Clone)]
#[repr(align(64))]
pub struct Advice(ByThrow<PerExpert>);

impl Advice {
    pub(super) const NONE: Advice = Advice(ByThrow([[0.0; EXPERTS]; 3]));

    /// How far each expert leans towards this throw, once turned.
    pub fn towards(&self, throw: Throw, turn: usize) -> &PerExpert {
        &self.0[turned(throw, 3 - turn)]
    }

    /// How strongly each expert speaks.
    pub(super) fn strengths(&self) -> PerExpert {
        std::array::from_fn(|expert| self.0.0.iter().map(|row| row[expert] * row[expert]).sum())
    }

    /// Takes down what is said, from this expert on.
    pub(super) fn writer(&mut self, mut expert: usize) -> impl FnMut(Prediction) {
        move |Prediction(prediction)| {
            for throw in Throw::ALL {
                self.0[throw][expert] = prediction[throw];
            }
            expert += 1;
        }
    }
}
