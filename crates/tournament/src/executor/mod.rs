//! Where matches are played.

mod job_buffer;
mod lineup;
mod local;
mod prefetch;

use std::time::Duration;

use joute_game::RefereeFailure;
use joute_runner::{Result, Runtime};

use crate::{Contest, PackedMatch, Pairing};
pub use lineup::Lineup;
pub use local::LocalExecutor;

/// Plays pairings somewhere: on this machine's threads, or on workers through a queue.
pub trait Executor {
    /// How many more pairings it would take now.
    fn room(&self) -> usize;

    fn submit(&mut self, pairing: Pairing);

    /// Waits about that long at most. The caller stores what it is given before it calls again.
    fn completed(&mut self, wait: Duration) -> Result<Vec<(Pairing, Completion)>>;

    /// Whether nothing more will be completed, unless more is submitted.
    fn is_idle(&self) -> bool;

    /// The matches that have started still finish. The others are dropped.
    fn stop(&mut self);

    /// Called once it is idle, and all that it gave is stored.
    fn close(&mut self) -> Result<()> {
        Ok(())
    }
}

pub enum Completion {
    Played(Box<PackedMatch>),
    /// joute could not play it, for this reason. That is never a result.
    Failed(String),
    /// The game's referee did not finish it. That is no result either, but others may be played.
    RefereeFailed(RefereeFailure),
    /// It kept failing on other machines. The rest of the tournament can go on.
    GivenUp,
}

/// Other machines that can play a tournament's matches.
pub trait Remote: Send + Sync {
    fn executor<'a>(
        &'a self,
        contest: &'a Contest,
        lineup: &'a Lineup<'a>,
        runtime: &'a Runtime,
    ) -> Result<Box<dyn Executor + 'a>>;
}
