//! The built-in bots. All are honest; they differ in where they shoot and hide.
//!
//! What is public here is for the `champion` example, which writes their data and measures them.

mod aim;
pub mod champion;
mod density;
mod hunter;
mod minimax;
mod placement;
mod player;
mod random;

use joute_game::{Bot, BuiltIn};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::{Cell, Chart, Fleet};
pub use aim::Aim;
use champion::Champion;
use minimax::Minimax;
pub use minimax::{Odds, PlacementModel};
pub use placement::{Feature, Placement};
use player::Player;

pub(crate) const CATALOGUE: &[BuiltIn] = &[
    BuiltIn {
        name: "champion",
        about: "Counts the fleets that fit the answers, and hides where shooters look last",
        revision: 3,
    },
    BuiltIn {
        name: "minimax",
        about: "Hides its fleet so that knowing its habits helps a shooter least",
        revision: 1,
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
    // The solver plays against these bots, so their shots must not depend on its last placement.
    let fleet = match name {
        "champion" => Placement::champion().draw(&mut rng.fork()),
        "minimax" => Placement::minimax().draw(&mut rng.fork()),
        _ => Fleet::random(&mut rng),
    };
    Some(match name {
        "champion" => Box::new(Player::new(fleet, Champion::new(&mut rng), rng)),
        "minimax" => Box::new(Player::new(fleet, Minimax::new(&mut rng), rng)),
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
