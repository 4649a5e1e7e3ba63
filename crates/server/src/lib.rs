//! Shows a tournament while it is played, and takes its entrants' uploads.
//!
//! A [`Server`] hands out the report's page and documents. Given a [`LiveContest`], it also keeps
//! the entrants and their uploads, and follows the organiser's orders, which a [`ContestRunner`]
//! carries out.

mod contest_runner;
mod error;
mod http;
mod live_contest;

pub use contest_runner::ContestRunner;
pub use error::Error;
pub use http::{Server, Site, listen};
pub use live_contest::{Deadline, LiveContest, Token, UploadTerms, require_unserved};

/// A panic elsewhere must not take the rest of the server with it.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex
        .lock()
        .unwrap_or_else(std::sync::PoisonError::into_inner)
}

joute_game::catalogue!("server");
