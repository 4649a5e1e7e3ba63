//! Target practice: a shooter against a fleet that does not shoot back.

use std::fmt;

use joute_battleship::{Answer, Battleship, Cell, Cells, Fleet, Ship};
use joute_game::{Bot, Game, Settings};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::fitted::Fitted;

pub(crate) enum Shooter {
    BuiltIn(&'static str),
    Fitted(Box<Fitted>),
}

impl Shooter {
    pub(crate) fn shots_to_sink(&mut self, fleet: Fleet, rng: &mut impl Rng) -> usize {
        match self {
            Shooter::BuiltIn(name) => {
                let mut bot = built_in(name, rng.random());
                practise(fleet, |line, reply| bot.hear(line, reply))
            }
            Shooter::Fitted(fitted) => fitted.shots_to_sink(fleet, rng),
        }
    }
}

impl fmt::Display for Shooter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Shooter::BuiltIn(name) => name,
            Shooter::Fitted(_) => "fitted",
        })
    }
}

pub(crate) fn built_in(name: &str, seed: u64) -> Box<dyn Bot> {
    let rules = Battleship
        .configure(&Settings::default())
        .expect("the defaults are valid");
    rules.bot(name, seed).expect("it is in the catalogue")
}

/// Counts a bot's shots, until the fleet is sunk.
pub(crate) fn practise(fleet: Fleet, mut hear: impl FnMut(&[u8], &mut Vec<u8>)) -> usize {
    let mut shots = Cells::NONE;
    let mut reply = Vec::new();
    loop {
        reply.clear();
        hear(b"your turn", &mut reply);
        let shot = Cell::parse(reply.trim_ascii()).expect("a built-in shoots at a cell");
        assert!(!shots.contains(shot), "{shot} was shot twice");
        let answer = fleet.answer(shot, shots);
        shots |= shot.into();
        if answer == Answer::Won {
            return shots.len();
        }
        hear(answer.word().as_bytes(), &mut reply);
    }
}

/// Any legal fleet in this region, each as likely as the next.
pub(crate) fn fleet_in(region: Cells, rng: &mut impl Rng) -> Fleet {
    Fleet::draw(|length| {
        let mut ships = std::iter::from_fn(|| Ship::positions(length).choose(rng));
        *ships
            .find(|ship| !ship.cells.meets(!region))
            .expect("there are ships of each length")
    })
}
