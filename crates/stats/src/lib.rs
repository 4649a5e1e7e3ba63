//! What results say about strength: ratings for a whole field, and for two players an [`Estimate`]
//! of their difference and a [`SequentialTest`] of it.
//!
//! Wherever a function takes `counts`, they say how often each outcome of a trial came up, from the
//! worst to the best: three for single games, five for pairs of games, and more for a pair of games
//! in which each player has several seats.
//!
//! Like every `joute-*` crate, this one is internal: its API may change in any release.

mod elo;
mod estimate;
mod ladder;
mod outcomes;
mod ratings;
mod sequential;
pub mod tuning;

pub use estimate::{Estimate, wilson};
pub use ladder::Evidence;
pub use ratings::{Meeting, PRIOR_DEVIATION, Rating, bradley_terry, bradley_terry_in_groups};
pub use sequential::{SequentialTest, Verdict};
