//! `@hunter`: hunt and target.

use rand::rngs::ChaCha8Rng;

use super::Shooter;
use super::random::pick;
use crate::{Cell, Chart};

pub(super) struct Hunter;

impl Shooter for Hunter {
    fn aim(&mut self, chart: &Chart, rng: &mut ChaCha8Rng) -> Option<Cell> {
        let unknown = chart.unknown();
        pick(chart.damaged().beside() & unknown, rng).or_else(|| {
            // Every ship covers both colours of a chequerboard, so one colour is enough to hunt on.
            let is_dark = |cell: &Cell| (cell.row() + cell.column()).is_multiple_of(2);
            pick(unknown.iter().filter(is_dark).collect(), rng)
        })
    }
}
