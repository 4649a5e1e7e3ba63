//! Decides what to play, has it played, stores it and ranks it, for any game.
//!
//! A [`Scheduler`] gives pairings, an [`Executor`] plays them, and [`drive`] is the one loop between
//! the two. A [`Plan`] puts them together for a tournament.
//!
//! What the [`Store`] holds is the only truth. A match is identified by its inputs, so starting,
//! resuming and replacing an entry are all one thing: play what is not stored yet. The
//! [`Standings`] are added up from what is.

mod breakdown;
mod contest;
mod driver;
mod executor;
mod format;
mod marks;
mod placing;
mod plan;
mod played;
#[cfg(test)]
mod samples;
mod schedule;
mod share;
mod standings;
mod store;
mod variant;

pub use breakdown::{Breakdown, BreakdownRow};
pub use contest::{Contest, Entrant, Presentation, Ruling};
pub use driver::{MatchLog, Progress, Unrefereed, drive};
pub use executor::{Completion, Executor, Lineup, LocalExecutor, Remote};
pub use format::Format;
pub use marks::{Awarded, Mark, Marksheet, Opponent, Score, Status};
pub use plan::{Amendment, LadderState, Listed, MOST_ENTRIES, Plan, Served, TrialRun, Upload};
pub use played::{Part, Played, cannot_run};
pub use schedule::{
    Bracket, MOST_FINALISTS, Next, Pairing, PlayerId, Rated, Scheduler, Stage, Tie, comparison,
    tuning,
};
pub use share::Share;
pub use standings::{Disqualified, Faults, Meeting, NeverMoved, Pair, Remark, Row, Standings};
pub use store::{
    PackedMatch, PackedRecord, RatingPoint, SeatSummary, SetAside, Store, StoreError,
    storage_limitation,
};
pub use variant::{MOST_VARIANTS, Variant};

joute_game::catalogue!("tournament");
