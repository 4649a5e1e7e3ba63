//! Rock-Paper-Scissors, as the EPITA contest played it, with any payoffs and any length. Its
//! protocol and its referee are those of `joute-matrix`.

mod bots;
mod entries;
mod game;
mod throw;

pub use bots::champion;
pub use game::RockPaperScissors;
pub use throw::{ByThrow, Throw, payoff};

pub type History = joute_matrix::History<Throw>;
pub type Payoff = joute_matrix::Payoff<Throw>;
pub type Round = joute_matrix::Round<Throw>;

joute_game::catalogue!("rps");
