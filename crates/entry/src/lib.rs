//! From what a user names to something that runs.
//!
//! A [`Spec`] is a BOT as it was typed. A [`Workshop`] finds out what kind of thing it names, takes
//! a snapshot of it under its content hash, picks its interpreter or adapter, and gives an
//! [`Entry`].

mod built_in;
mod contents;
mod error;
mod interpreter;
mod layout;
mod php;
mod spec;
pub mod text_file;
mod workshop;

use joute_host::Launch;

pub use built_in::no_such_built_in;
pub use error::Error;
pub use php::PhpChoice;
pub use spec::{Spec, make_names_unique};
pub use workshop::{Purpose, Workshop};

/// A bot that is ready to play.
#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    /// Changes whenever its play might: with its files, its command, or its interpreter's version.
    pub hash: String,
    /// What a protocol that greets a bot by its command calls it.
    pub command: String,
    pub runner: Runner,
}

#[derive(Clone, Debug)]
pub enum Runner {
    BuiltIn(String),
    Program(Launch),
}
