//! The games, by the names that users type.

use joute_entry::Recognisers;
use joute_game::Game;
pub(crate) use joute_registry::GAMES;

use crate::failure::{Failure, Result, suggestion};

pub(crate) const RECOGNISERS: Recognisers = Recognisers::of(GAMES);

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
