//! `@champion`: counts the fleets that fit the answers, and hides its own where shooters look last.
//!
//! The [`FleetCounts`] under the [`PRIOR`] give the odds of each ship position, and an [`Aim`]
//! turns them into a shot. Counting is slowest in the opening, so those shots come from a book of
//! [`BookMove`]s. The fleet is drawn from a [`Placement`](super::Placement).

mod book;
mod fleet_counts;
mod positions;
mod prior;
mod symmetry;

use rand::rngs::ChaCha8Rng;

use super::random::pick;
use super::{Aim, Shooter};
use crate::{Cell, Chart};
pub use book::BookMove;
pub use fleet_counts::FleetCounts;
pub use prior::{Component, PRIOR};
use symmetry::Symmetry;

/// For each component in the prior: a few tenths of a millisecond, and enough for any three ships.
const STEPS: u64 = 100_000;

pub(super) struct Champion {
    /// From the grid to the book's view of it, so that the opening differs from game to game.
    view: Symmetry,
}

impl Champion {
    pub(super) fn new(rng: &mut ChaCha8Rng) -> Champion {
        Champion {
            view: Symmetry::random(rng),
        }
    }
}

impl Shooter for Champion {
    fn aim(&mut self, chart: &Chart, rng: &mut ChaCha8Rng) -> Option<Cell> {
        book::look_up(chart, self.view).or_else(|| {
            let counts = prior::posterior(chart, STEPS);
            let is_swept = |cell| self.view.apply(cell).is_dark();
            let odds = |length| prior::odds(&counts, length);
            pick(Aim::STANDARD.best_shots(chart, odds, is_swept), rng)
        })
    }
}
