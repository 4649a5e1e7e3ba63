//! What to play next. Each format is a [`Scheduler`], which touches no process and no file.

pub mod comparison;
mod knockout;
pub(crate) mod ladder;
mod league;
mod offsets;
mod panel;
mod rotation;
mod round_robin;
pub mod tuning;

use joute_game::{PerSeat, Record};

pub(crate) use knockout::Knockout;
pub use knockout::{Bracket, MOST_FINALISTS, Tie};
pub use ladder::Rated;
pub(crate) use league::{League, seed_of};

/// A place in the list of those who play.
pub type PlayerId = usize;

/// The part of a tournament that a match belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// A round robin or a gauntlet.
    #[default]
    League,
    Panel,
    Ladder {
        round: u32,
    },
    Final,
    /// A game of a comparison or a tuning. Its key stands for its seed and its arguments.
    Trial {
        key: u64,
    },
}

/// One match to be played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    /// In the scheduler's order, from 0.
    pub position: u64,
    pub stage: Stage,
    /// Among the contest's [variants](crate::Variant), or 0 if it has none.
    pub variant: usize,
    pub players: PerSeat<PlayerId>,
    /// For each seat whose entry is to have other arguments than its own. It may have no seats.
    pub arguments: PerSeat<Option<Vec<String>>>,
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

    /// How many pairings it expects to give.
    fn planned(&self) -> u64;

    /// A scheduler that needs none saves reading the record of every stored match.
    fn needs_results(&self) -> bool {
        true
    }

    /// Results come in any order.
    fn on_result(&mut self, pairing: &Pairing, record: &Record);

    /// The ratings that have changed since it was last asked, if it keeps any.
    fn take_ratings(&mut self) -> Vec<(PlayerId, Rated)> {
        Vec::new()
    }
}

impl Stage {
    pub fn name(self) -> &'static str {
        match self {
            Stage::League => "league",
            Stage::Panel => "panel",
            Stage::Ladder { .. } => "ladder",
            Stage::Final => "final",
            Stage::Trial { .. } => "trial",
        }
    }
}
