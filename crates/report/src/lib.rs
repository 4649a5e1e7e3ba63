//! The results page, and the server for a contest's night.
//!
//! The page is a small application, in `app/`, that reads named documents: `summary.json`,
//! `entries/3.json`, `replays/17.json`. [`Results`] makes them from a tournament's folder.
//! [`write_page`] packs a bounded choice of them into one file that loads nothing from the network,
//! and a [`Server`] hands out any of them as the tournament goes on. Given a [`LiveContest`], the server
//! also takes the entrants' uploads and the organiser's orders.

mod error;
mod live_contest;
mod page;
mod results;
mod server;

pub use error::Error;
pub use live_contest::{
    Backstage, Deadline, LiveContest, Submission, Token, UploadTerms, require_unserved,
};
pub use page::{write_page, write_replay};
pub use results::{Export, Results};
pub use server::{Server, Site, listen};

/// A panic elsewhere must not take the rest of the server with it.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

joute_game::catalogue!("report");
