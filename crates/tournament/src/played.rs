//! The stored matches that belong to a contest as it now stands.

use std::collections::HashMap;

use joute_game::{BySide, End, PerSeat, Rules, SeatRecord};

use crate::schedule::{RoundRobin, seed_of};
use crate::store::{MatchKey, StoredMatch, StoredPlayer};
use crate::{Contest, SeatSummary, Store, StoreError};

/// What is known of a match for two without unpacking its record.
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

impl Played<'_> {
    pub fn seed(&self, contest: &Contest, rules: &dyn Rules) -> u64 {
        seed_of(
            contest,
            self.places,
            self.leg,
            rules.conventions().paired_seeds,
        )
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
            self.for_each_key(legs, |MatchKey { players, leg }| {
                if let Some(pair) = pair_of(&players, &places) {
                    let [starter, other] = if leg % 2 == 0 { pair } else { pair.swapped() }.into();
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
        self.for_each_match(
            |StoredMatch {
                 number,
                 key,
                 end,
                 ending,
                 seats,
             }| {
                if let Some(places) = pair_of(&key.players, &places)
                    && schedule.contains(places, key.leg)
                {
                    let seats = seats.duel().copied();
                    visit(Played {
                        number,
                        leg: key.leg,
                        places,
                        end,
                        ending,
                        seats,
                    });
                }
            },
        )
    }
}

/// Their places, if they are two and both are listed.
fn pair_of(
    players: &PerSeat<StoredPlayer>,
    places: &HashMap<StoredPlayer, usize>,
) -> Option<BySide<usize>> {
    match players.iter().as_slice() {
        [first, second] => Some(BySide::new(*places.get(first)?, *places.get(second)?)),
        _ => None,
    }
}
