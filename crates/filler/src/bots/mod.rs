//! The built-in bots.

mod heatmap;
mod player;
mod random;

use joute_game::{Bot, BuiltIn};
use rand::rngs::ChaCha8Rng;

use crate::wire::Turn;
use crate::{Point, RuleSet};
use player::Player;

pub(crate) const CATALOGUE: &[BuiltIn] = &[
    BuiltIn { name: "champion", about: "The strongest built-in: plays as @heatmap", revision: 1 },
    BuiltIn {
        name: "heatmap",
        about: "Lays each piece as near its opponent as it can",
        revision: 1,
    },
    BuiltIn { name: "random", about: "Any legal move", revision: 1 },
];

pub(crate) fn by_name(name: &str, rules: RuleSet, seed: u64) -> Option<Box<dyn Bot>> {
    Some(match name {
        "champion" | "heatmap" => Player::boxed(heatmap::Heatmap, rules, seed),
        "random" => Player::boxed(random::Random, rules, seed),
        _ => return None,
    })
}

trait Strategy {
    /// A legal move, if there is one.
    fn choose(&mut self, turn: &Turn, rules: RuleSet, rng: &mut ChaCha8Rng) -> Option<Point>;
}
