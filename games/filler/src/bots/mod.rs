//! The built-in bots.

mod champion;
mod grid;
mod heatmap;
mod opponent_tracker;
mod player;
mod random;
mod voronoi;

use joute_game::{Bot, BuiltIn};
use rand::rngs::ChaCha8Rng;

use crate::wire::Turn;
use crate::{Point, RuleSet};
use champion::{Champion, Level};
use player::Player;

pub(crate) const CATALOGUE: &[BuiltIn] = &[
    BuiltIn {
        name: "champion",
        about: "Races for territory, then packs it; champion:1 is an easier level",
        revision: 3,
    },
    BuiltIn {
        name: "voronoi",
        about: "Gets nearer than its opponent to as many cells as it can, then packs them",
        revision: 1,
    },
    BuiltIn {
        name: "heatmap",
        about: "Lays each piece as near its opponent as it can",
        revision: 1,
    },
    BuiltIn {
        name: "random",
        about: "Any legal move",
        revision: 1,
    },
];

pub(crate) fn by_name(name: &str, rules: RuleSet, seed: u64) -> Option<Box<dyn Bot>> {
    Some(match name {
        "champion" => Player::boxed(Champion::new(Level::FULL), rules, seed),
        "voronoi" => Player::boxed(voronoi::Voronoi::default(), rules, seed),
        "heatmap" => Player::boxed(heatmap::Heatmap, rules, seed),
        "random" => Player::boxed(random::Random, rules, seed),
        _ => {
            let level = Level::numbered(name.strip_prefix("champion:")?)?;
            Player::boxed(Champion::new(level), rules, seed)
        }
    })
}

trait Strategy {
    /// A legal move, if there is one.
    fn choose(&mut self, turn: &Turn, rules: RuleSet, rng: &mut ChaCha8Rng) -> Option<Point>;
}
