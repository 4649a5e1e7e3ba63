//! Any game whose referee is a program: a folder with a `game.toml`.
//!
//! joute keeps the bots to itself, so a referee only says what to send and who won. Each protocol
//! is a translation of that onto a `Session`, which seats are asked through. Like any game's rules,
//! these touch no process: they read the referee's lines from the table, live or from a record.

mod admission;
mod frame;
mod game;
mod human;
mod manifest;
mod page;
mod protocols;
mod rules;
mod session;
mod settings;
mod starter;

pub use game::{describe, open};
pub use manifest::FILE;
pub use starter::{StarterLanguage, starter};

joute_game::catalogue!("external");
