//! The bots that pay no attention to their opponent.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::Strategy;
use crate::{History, Throw};

pub(super) struct AnyOf(pub &'static [Throw]);

impl Strategy<Throw> for AnyOf {
    fn choose(&mut self, _: &History, rng: &mut ChaCha8Rng) -> Throw {
        self.0[rng.random_range(0..self.0.len())]
    }
}
