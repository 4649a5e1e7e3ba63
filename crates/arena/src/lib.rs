//! Admits entries, then schedules, plays, stores and ranks their tournament, of any game.
//!
//! What the [`Store`] holds is the only truth. A match is identified by its inputs, so starting,
//! resuming and replacing an entry are all one thing: [`Tournament::play`] plays what is not stored
//! yet, and the [`Standings`] are added up from what is.

mod admission;
mod contest;
mod desk;
mod schedule;
mod stage;
mod standings;
mod store;
mod tournament;
mod verify;

pub use contest::{Contest, Entrant, Ruling, Share};
pub use desk::{Desk, Progress, Ticket};
pub use stage::Stage;
pub use standings::{Disqualified, Faults, Pair, Row, Standings};
pub use store::{Packed, Store, StoreError};
pub use tournament::{PlayError, Tournament};
