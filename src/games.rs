//! The games. A new one is one more line here.

use joute_game::Game;

use crate::failure::{Failure, Result, suggestion};

pub(crate) const GAMES: &[&dyn Game] =
    &[&joute_battleship::Battleship, &joute_filler::Filler, &joute_rps::RockPaperScissors];

pub(crate) fn find(name: &str) -> Result<&'static dyn Game> {
    GAMES.iter().copied().find(|game| game.name() == name).ok_or_else(|| {
        let names: Vec<&str> = GAMES.iter().map(|game| game.name()).collect();
        let hint = suggestion(name, &names);
        Failure::BadInput(format!(
            "there is no game {name:?}{hint}; the games are {}",
            names.join(", ")
        ))
    })
}
