//! `@champion`: counts the fleets that fit the answers, and hides its own where shooters look last.
//!
//! The [`FleetCounts`] under the [`PRIOR`] give the odds of each ship position, and [`best_shots`]
//! turns them into a shot. Counting is slowest in the opening, so those shots come from a book of
//! [`BookMove`]s. The fleet is drawn from a [`Placement`]. This module is public for the `champion`
//! example, which writes the book and the placement, and measures the result.

mod aim;
mod book;
mod fleet_counts;
mod placement;
mod positions;
mod prior;
mod symmetry;

use rand::rngs::ChaCha8Rng;

use super::Shooter;
use super::random::pick;
use crate::{Cell, Chart};
pub use aim::best_shots;
pub use book::BookMove;
pub use fleet_counts::FleetCounts;
pub use placement::{Placement, PositionClass};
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
            pick(
                best_shots(chart, |length| counts.ships(length), is_swept),
                rng,
            )
        })
    }
}
