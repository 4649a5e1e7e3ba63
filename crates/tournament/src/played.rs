//! The stored matches that belong to a contest as it now stands.

use std::collections::HashMap;

use joute_game::{BySide, End, FaultKind, Record, Rules, Seat, SeatRecord};

use crate::schedule::{RoundRobin, seed_of};
use crate::store::MatchKey;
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

impl SeatSummary {
    pub(crate) fn of(record: &Record, seat: Seat) -> SeatSummary {
        let outcome = &record.outcome.seats[seat];
        let micros = record.seats[seat].transcript.reply_micros();
        SeatSummary {
            score: outcome.score,
            fault: outcome.fault.as_ref().map(|fault| fault.kind),
            replies: micros.len() as u64,
            reply_micros: micros.iter().copied().map(u64::from).sum(),
        }
    }
}

impl Played<'_> {
    pub fn seed(&self, contest: &Contest, rules: &dyn Rules) -> u64 {
        seed_of(contest, self.places, self.leg, rules.conventions().paired_seeds)
    }
}

/// Whether the entry could not be made ready, which is the only way to have no command.
pub fn cannot_run(seat: &SeatRecord) -> bool {
    seat.command.is_empty()
}

impl Store {
    /// The contest's matches, seated as those that are stored.
    pub(crate) fn schedule<'a>(&self, contest: &'a Contest) -> Result<RoundRobin<'a>, StoreError> {
        let places = self.places(contest)?;
        RoundRobin::new(contest).keep_seating(|legs| {
            let mut starts = HashMap::new();
            self.for_each_key(legs, |MatchKey { entries, number }| {
                let entries = if number % 2 == 0 { entries } else { entries.swapped() };
                if let [Some(&starter), Some(&other)] =
                    <[_; 2]>::from(entries.map(|it| places.get(&it)))
                {
                    *starts.entry((starter, other)).or_default() += 1;
                }
            })?;
            Ok(starts)
        })
    }

    /// Visits them one at a time, so that memory does not grow with their number.
    pub fn for_each_played(
        &self,
        contest: &Contest,
        mut visit: impl FnMut(Played),
    ) -> Result<(), StoreError> {
        let schedule = self.schedule(contest)?;
        let places = self.places(contest)?;
        self.for_each_match(|number, key, end, ending, seats| {
            let places =
                BySide::try_from_fn(|side| places.get(&key.entries[side]).copied().ok_or(()));
            if let Ok(places) = places
                && schedule.contains(places, key.number)
            {
                visit(Played { number, leg: key.number, places, end, ending, seats });
            }
        })
    }
}
