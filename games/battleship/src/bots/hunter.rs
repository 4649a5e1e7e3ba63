//! `@hunter`: hunt and target.

use rand::rngs::ChaCha8Rng;

use super::Shooter;
use super::random::pick;
use crate::{Cell, Chart};

pub(super) struct Hunter;

impl Shooter for Hunter {
    fn aim(&mut self, chart: &Chart, rng: &mut ChaCha8Rng) -> Option<Cell> {
        let unknown = chart.unknown();
        pick(chart.damaged().beside() & unknown, rng).or_else(|| pick(unknown.dark(), rng))
    }
}
