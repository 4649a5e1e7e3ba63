//! The games that are built into joute. A new one is one more item here.

use joute_game::{Game, GameFolder};

pub const GAMES: &[&dyn Game] = &[
    &joute_battleship::Battleship,
    &joute_filler::Filler,
    &joute_rps::RockPaperScissors,
    &joute_dilemma::Dilemma,
];

/// A [`FindGame`](joute_game::FindGame), for what was stored or sent by another joute.
pub fn find(name: &str, folder: Option<&GameFolder>) -> Result<&'static dyn Game, String> {
    match folder {
        Some(folder) => joute_external::open(folder),
        None => (GAMES.iter().copied().find(|game| game.name() == name))
            .ok_or_else(|| format!("there is no game {name:?}")),
    }
}
