//! The built-in bots.

pub mod champion;
mod counting;
mod simple;

use joute_game::{Bot, BuiltIn};
use joute_matrix::{Player, Strategy};

use crate::Throw;
use counting::{Frequency, Markov};
use simple::AnyOf;

pub(crate) const CATALOGUE: &[BuiltIn] = &[
    BuiltIn {
        name: "champion",
        about: "The strongest built-in: weighs many forecasts of its opponent",
        revision: 3,
    },
    BuiltIn {
        name: "markov",
        about: "Counters what its opponent played after rounds like the last",
        revision: 1,
    },
    BuiltIn {
        name: "frequency",
        about: "Counters its opponent's favourite throw",
        revision: 1,
    },
    BuiltIn {
        name: "random",
        about: "Any throw, evenly",
        revision: 1,
    },
    BuiltIn {
        name: "crazy",
        about: "The contest's house player: rock or paper, evenly",
        revision: 1,
    },
    BuiltIn {
        name: "rock",
        about: "Always rock",
        revision: 1,
    },
    BuiltIn {
        name: "paper",
        about: "Always paper",
        revision: 1,
    },
    BuiltIn {
        name: "scissors",
        about: "Always scissors",
        revision: 1,
    },
];

pub(crate) fn by_name(name: &str, seed: u64) -> Option<Box<dyn Bot>> {
    Some(match name {
        "champion" => champion::trained(seed),
        "markov" => Player::boxed(Markov::default, seed),
        "frequency" => Player::boxed(|| Frequency, seed),
        "random" => Player::boxed(|| AnyOf(&Throw::ALL), seed),
        "crazy" => Player::boxed(|| AnyOf(&[Throw::Rock, Throw::Paper]), seed),
        "rock" => Player::boxed(|| AnyOf(&[Throw::Rock]), seed),
        "paper" => Player::boxed(|| AnyOf(&[Throw::Paper]), seed),
        "scissors" => Player::boxed(|| AnyOf(&[Throw::Scissors]), seed),
        _ => return None,
    })
}
