//! From what a user names to something that runs.
//!
//! A [`Spec`] is a BOT as it was typed, or a row of a roster that [`collect`] has cloned. An
//! [`EntryBuilder`] finds out what kind of thing it names, unpacks it, takes a snapshot under its
//! content hash, builds it, picks its interpreter or adapter and its confinement, and gives an
//! [`Entry`]. What is particular to a game comes from the [`Recognisers`].
//!
//! Everything in an entry comes from a stranger. Under confinement, none of it is ever run
//! unconfined, and none of it decides what may be read.

mod archive;
mod batch;
mod build;
mod built_in;
mod bundle;
mod cache;
mod class;
pub mod collect;
mod contents;
pub mod draft;
mod entry;
mod entry_builder;
mod error;
mod fork;
mod interpreter;
mod launcher;
mod layout;
mod names;
mod php;
mod policy;
mod profile;
mod python;
mod recognisers;
mod spec;
mod sweeper;
pub mod text_file;

pub use batch::Batch;
pub use build::forget_timed_out_build;
pub use built_in::no_such_built_in;
pub use bundle::{BundleCache, Portable};
pub use class::Class;
pub use entry::{Entry, Runner};
pub use entry_builder::EntryBuilder;
pub use error::Error;
pub use interpreter::{ToolStatus, installed_tools};
pub use names::{Earlier, normal_name, settle_names, settle_names_as};
pub use php::PhpChoice;
pub use policy::{Policy, Purpose};
pub use profile::{Code, Profile, SourceFile};
pub use recognisers::Recognisers;
pub use spec::Spec;
pub use sweeper::Sweeper;

joute_game::catalogue!("entry");
