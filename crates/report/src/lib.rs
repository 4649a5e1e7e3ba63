//! Makes a tournament's documents, exports and page from its folder.
//!
//! The page is a small application, in `app/`, that reads named documents: `summary.json`,
//! `entries/3.json`, `replays/17.json`. [`Results`] makes them from what is stored. [`write_page`]
//! packs a bounded choice of them into one file that loads nothing from the network, [`write_site`]
//! writes them all for a static host, and a server can hand out any of them as the tournament goes on.

mod error;
mod page;
mod results;

pub use error::Error;
pub use page::{Shell, write_feedback, write_page, write_replay, write_site};
pub use results::{
    DocumentName, Export, Feedback, Results, StandingsJson, Summary, gzip, practice_replay,
    to_json, without_folder,
};

/// A panic in one reader must not stop the others.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex
        .lock()
        .unwrap_or_else(std::sync::PoisonError::into_inner)
}

joute_game::catalogue!("report");
