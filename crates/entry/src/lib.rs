//! From what a user names to something that runs.
//!
//! A [`Spec`] is a BOT as it was typed, or a row of a roster that [`collect`] has cloned. An
//! [`EntryBuilder`] makes an [`Entry`] of it, in four steps:
//!
//! 1. `unpack` opens archives and notebooks, down to the folder that holds the entry.
//! 2. `recognise` lists the recipes that its files allow. What is particular to a game comes from
//!    the [`Recognisers`].
//! 3. Each recipe is built, or copied under its content hash, and gives a `candidate` or several.
//! 4. `choice` takes the one that speaks the protocol, which gets its interpreter or adapter and its
//!    confinement.
//!
//! Everything in an entry comes from a stranger. Under confinement, none of it is ever run
//! unconfined, and none of it decides what may be read.

mod arguments;
mod batch;
mod build;
mod built_in;
mod bundle;
mod cache;
mod candidate;
mod choice;
mod class;
pub mod collect;
mod commands;
mod committed;
mod contents;
mod diagnosis;
pub mod draft;
mod entry;
mod entry_builder;
mod error;
mod fork;
pub mod game_folder;
mod house;
mod interpreter;
mod launcher;
mod layout;
mod manifest;
mod names;
mod php;
mod policy;
mod profile;
mod python;
mod recipe;
mod recognise;
mod recognisers;
mod spec;
mod sweeper;
pub mod text_file;
mod trial;
mod unpack;

pub use arguments::Environment;
pub use batch::Batch;
pub use build::forget_timed_out_build;
pub use built_in::no_such_built_in;
pub use bundle::{BundleCache, Portable};
pub use class::Class;
pub use commands::Commands;
pub use entry::{Entry, Runner};
pub use entry_builder::EntryBuilder;
pub use error::Error;
pub use house::House;
pub use interpreter::{ToolStatus, installed_tools};
pub use names::{Earlier, normal_name, settle_names, settle_names_as};
pub use php::PhpChoice;
pub use policy::{Policy, Purpose};
pub use profile::{Code, Profile, SourceFile};
pub use recognisers::Recognisers;
pub use spec::Spec;
pub use sweeper::Sweeper;
pub use unpack::{Submissions, unpack};

joute_game::catalogue!("entry");
