//! What to play next. Each format is a [`Scheduler`], which touches no process and no file.

pub mod comparison;
mod league;
mod offsets;
mod rotation;
mod round_robin;

use joute_game::{PerSeat, Record};

pub(crate) use league::{League, seed_of};

/// A place in the list of those who play.
pub type PlayerId = usize;

/// One match to be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// In the scheduler's order, from 0.
    pub position: u64,
    pub players: PerSeat<PlayerId>,
    /// Among the matches of these players, from 0. With more than two seats, it is the round.
    pub leg: u32,
    pub seed: u64,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Next {
    Play(Pairing),
    /// What comes next depends on a result that is still to come.
    Wait,
    Done,
}

/// Decides what to play. The same results always give the same pairings, so a tournament is resumed
/// by giving a new scheduler the results that are stored.
pub trait Scheduler {
    fn next(&mut self) -> Next;

    /// How many pairings it gives at most.
    fn planned(&self) -> u64;

    /// A scheduler that needs none saves reading the record of every stored match.
    fn needs_results(&self) -> bool {
        true
    }

    /// Results come in any order.
    fn on_result(&mut self, pairing: &Pairing, record: &Record);
}
