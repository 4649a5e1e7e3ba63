//! The results page.
//!
//! The page is a small application, in `app/`, that reads named documents: `summary.json`,
//! `entries/3.json`, `replays/17.json`. [`Results`] makes them from a tournament's folder, and
//! [`write_page`] packs a bounded choice of them into one file that loads nothing from the network.

mod error;
mod page;
mod results;

pub use error::Error;
pub use page::{write_page, write_replay};
pub use results::{Export, Results};
