//! Rock-Paper-Scissors, as the EPITA contest played it, with any payoffs and any length.
//!
//! The original calls PHP classes in its own process, so the line protocol in `wire` is joute's.
//! A built-in strategy sees a [`History`], which holds what a student's class can ask for.

mod admission;
mod bots;
mod drawing;
mod entries;
mod frame;
mod history;
mod human;
mod kits;
mod payoff;
mod referee;
mod rules;
mod throw;
mod wire;

pub use bots::champion;
pub use history::{History, Round, Statistics};
pub use payoff::Payoff;
pub use rules::RockPaperScissors;
pub use throw::{ByThrow, Throw};

joute_game::catalogue!("rps");
