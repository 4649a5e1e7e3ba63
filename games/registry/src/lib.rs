//! The games that are built into joute. A new one is one more item here.

use joute_game::Game;

pub const GAMES: &[&dyn Game] = &[
    &joute_battleship::Battleship,
    &joute_filler::Filler,
    &joute_rps::RockPaperScissors,
    &joute_dilemma::Dilemma,
];
