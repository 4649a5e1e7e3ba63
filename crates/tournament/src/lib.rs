//! Admits entries, then schedules, plays, stores and ranks their tournament, of any game.
//!
//! What the [`Store`] holds is the only truth. A match is identified by its inputs, so starting,
//! resuming and replacing an entry are all one thing: [`Tournament::play`] plays what is not stored
//! yet, and the [`Standings`] are added up from what is.

mod admission;
mod contest;
mod desk;
mod played;
mod schedule;
mod standings;
mod store;
mod tournament;
mod verify;

pub use admission::admit;
pub use contest::{Contest, Entrant, Language, Presentation, Ruling, Share};
pub use desk::{Desk, Progress, Ticket};
pub use joute_runner::MatchRunner;
pub use played::{Played, SeatSummary, cannot_run};
pub use standings::{Disqualified, Faults, Meeting, NeverMoved, Pair, Remark, Row, Standings};
pub use store::{Packed, PackedRecord, Store, StoreError};
pub use tournament::{PlayError, Tournament};

joute_game::catalogue!("tournament");
