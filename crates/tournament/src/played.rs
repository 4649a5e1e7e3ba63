//! The stored matches that belong to a contest as it now stands.

use joute_game::{BySide, End, FaultKind, Rules, SeatRecord};

use crate::schedule::{Fixture, Schedule};
use crate::{Contest, Store, StoreError};

/// What is known of a match without unpacking its record.
#[derive(Clone, Copy, Debug)]
pub struct Played<'a> {
    /// The number that the page shows and `joute replay` takes.
    pub number: u64,
    /// Among the matches of its pair, from 0.
    pub leg: u32,
    /// Places in the list of entrants.
    pub places: BySide<usize>,
    pub end: End,
    pub ending: &'a str,
    pub seats: BySide<SeatSummary>,
}

#[derive(Clone, Copy, Debug)]
pub struct SeatSummary {
    pub score: i64,
    pub fault: Option<FaultKind>,
    /// Without the first, which includes the start-up.
    pub replies: u64,
    pub reply_micros: u64,
}

impl Played<'_> {
    pub fn seed(&self, contest: &Contest, rules: &dyn Rules) -> u64 {
        Fixture { seats: self.places, number: self.leg }
            .seed(contest, rules.conventions().paired_seeds)
    }
}

/// Whether the entry could not be made ready, which is the only way to have no command.
pub fn cannot_run(seat: &SeatRecord) -> bool {
    seat.command.is_empty()
}

impl Store {
    /// Visits them one at a time, so that memory does not grow with their number.
    pub fn for_each_played(
        &self,
        contest: &Contest,
        mut visit: impl FnMut(Played),
    ) -> Result<(), StoreError> {
        let schedule = Schedule::read(self, contest)?;
        let places = self.places(contest)?;
        self.for_each_match(|number, key, end, ending, seats| {
            let places =
                BySide::try_from_fn(|side| places.get(&key.entries[side]).copied().ok_or(()));
            if let Ok(places) = places
                && schedule.contains(Fixture { seats: places, number: key.number })
            {
                visit(Played { number, leg: key.number, places, end, ending, seats });
            }
        })
    }
}
