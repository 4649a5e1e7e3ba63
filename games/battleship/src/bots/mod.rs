//! The built-in bots. All are honest; they differ in where they shoot and hide.

pub mod champion;
mod density;
mod hunter;
mod player;
mod random;

use joute_game::{Bot, BuiltIn};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::{Cell, Chart, Fleet};
use champion::{Champion, Placement};
use player::Player;

pub(crate) const CATALOGUE: &[BuiltIn] = &[
    BuiltIn {
        name: "champion",
        about: "Counts the fleets that fit the answers, and hides where shooters look last",
        revision: 2,
    },
    BuiltIn {
        name: "density",
        about: "Shoots where most ship positions overlap",
        revision: 2,
    },
    BuiltIn {
        name: "hunter",
        about: "Hunts on one colour of a chequerboard, then finishes the ship it hit",
        revision: 2,
    },
    BuiltIn {
        name: "random",
        about: "Shoots at any cell that it has not tried",
        revision: 1,
    },
];

pub(crate) fn by_name(name: &str, seed: u64) -> Option<Box<dyn Bot>> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let fleet = match name {
        "champion" => Placement::champion().draw(&mut rng),
        _ => Fleet::random(&mut rng),
    };
    Some(match name {
        "champion" => Box::new(Player::new(fleet, Champion::new(&mut rng), rng)),
        "density" => Box::new(Player::new(fleet, density::Density, rng)),
        "hunter" => Box::new(Player::new(fleet, hunter::Hunter, rng)),
        "random" => Box::new(Player::new(fleet, random::Random, rng)),
        _ => return None,
    })
}

trait Shooter {
    /// The next shot; `None` when the chart leaves it no idea, as after a lie.
    fn aim(&mut self, chart: &Chart, rng: &mut ChaCha8Rng) -> Option<Cell>;
}
