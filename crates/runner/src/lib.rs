//! Plays one match, or one entry's admission tests, on this machine.
//!
//! A [`MatchRunner`] seats prepared entries at a live table, has the rules referee them, and writes
//! the record. A [`Runtime`] holds what a command needs around that, and a [`Failure`] is why a
//! command could not do its job. Nothing here knows of tournaments.

mod adapted_script;
mod admission;
mod advice;
mod failure;
pub mod files;
mod match_runner;
mod referee_check;
pub mod replay_diff;
mod runtime;

pub use failure::{Failure, InPath, Result, suggestion};
pub use match_runner::MatchRunner;
pub use runtime::{Event, Prepared, Runtime, Task, cache_folder};

joute_game::catalogue!("runner");
