//! Plays one match, or one entry's admission tests, on this machine.
//!
//! A [`MatchRunner`] seats prepared entries at a live table, has the rules referee them, and writes
//! the record. It knows nothing of tournaments.

mod admission;
mod match_runner;

pub use match_runner::MatchRunner;

joute_game::catalogue!("runner");
