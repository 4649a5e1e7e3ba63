//! The groups of options that commands share.

mod entry;
mod page;
mod server;
mod time;
mod tournament;

pub use entry::EntryOptions;
pub use page::PageOptions;
pub use server::ServerOptions;
pub(crate) use time::REFEREE;
pub use time::TimeOptions;
pub use tournament::TournamentOptions;
