//! Spreads a tournament's matches over machines, through PostgreSQL.
//!
//! The leader, which is the executor that a [`Queue`] gives, posts the entries and a window of the
//! unplayed matches. Each [`Worker`] claims some, plays them and hands the records in, and the
//! leader checks those for the driver to store.
//!
//! The database is never the truth. The leader remembers what it is waiting for, takes a result
//! only for that, and posts again whatever the database lacks. So a lost message, a repeated one and
//! a restart of any of the three are all one thing: a match is played again, and stored once.

mod address;
mod cause;
mod error;
mod leader;
mod link;
mod manifest;
mod position;
mod schema;
mod tls;
mod worker;

pub use address::{Address, hide_password};
pub use leader::Queue;
pub use worker::Worker;

use error::Error;
use manifest::Manifest;

/// Only the same version is sure to play the same match.
const VERSION: &str = env!("CARGO_PKG_VERSION");

fn machine_name() -> String {
    rustix::system::uname().nodename().to_string_lossy().into()
}
