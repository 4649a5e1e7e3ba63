//! `@random`.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::Shooter;
use crate::{Cell, Cells, Chart};

pub(super) struct Random;

impl Shooter for Random {
    fn aim(&mut self, chart: &Chart, rng: &mut ChaCha8Rng) -> Option<Cell> {
        pick(!chart.shots(), rng)
    }
}

pub(super) fn pick(cells: Cells, rng: &mut ChaCha8Rng) -> Option<Cell> {
    cells.iter().nth(rng.random_range(0..cells.len().max(1)))
}
