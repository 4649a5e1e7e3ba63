//! `@minimax`: both sides of a solution to the game between a placer and a shooter.
//!
//! It draws its fleet from [`Placement::minimax`], and shoots as if its opponent did the same.

mod model;
mod odds;

use std::sync::LazyLock;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::random::pick;
use super::{Aim, Placement, Shooter};
use crate::{Cell, Chart};
pub use model::PlacementModel;
pub use odds::Odds;

static MODEL: LazyLock<PlacementModel> = LazyLock::new(|| PlacementModel::of(Placement::minimax()));

pub(super) struct Minimax {
    sweeps_dark: bool,
    odds: Odds,
}

impl Minimax {
    pub(super) fn new(rng: &mut ChaCha8Rng) -> Minimax {
        Minimax {
            sweeps_dark: rng.random(),
            odds: Odds::default(),
        }
    }
}

impl Shooter for Minimax {
    fn aim(&mut self, chart: &Chart, rng: &mut ChaCha8Rng) -> Option<Cell> {
        if chart.damaged().is_empty() {
            self.odds = MODEL.odds(chart, 1);
        }
        let odds = |length| self.odds.ships(chart, length);
        let is_swept = |cell: Cell| cell.is_dark() == self.sweeps_dark;
        pick(Aim::STANDARD.best_shots(chart, odds, is_swept), rng)
    }
}
