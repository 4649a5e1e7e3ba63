//! `@random`.

use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

use super::Strategy;
use crate::wire::Turn;
use crate::{Point, RuleSet};

pub(super) struct Random;

impl Strategy for Random {
    fn choose(&mut self, turn: &Turn, rules: RuleSet, rng: &mut ChaCha8Rng) -> Option<Point> {
        rules
            .legal_moves(&turn.board, turn.side, &turn.piece)
            .choose(rng)
    }
}
