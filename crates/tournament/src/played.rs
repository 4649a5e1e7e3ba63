//! The stored matches that belong to a contest as it now stands.

use std::cmp::Ordering;
use std::collections::HashMap;

use joute_game::{End, PerSeat, Rules, Seat, SeatRecord};

use crate::schedule::{League, seed_of};
use crate::store::{MatchKey, StoredMatch, StoredPlayer};
use crate::{Contest, SeatSummary, Store, StoreError};

/// What is known of a match without unpacking its record.
#[derive(Clone, Debug)]
pub struct Played<'a> {
    /// The number that the page shows and `joute replay` takes.
    pub number: u64,
    /// Among the matches of its pair, from 0. With more than two seats, it is the round.
    pub leg: u32,
    /// Places in the list of entrants.
    pub places: PerSeat<usize>,
    /// The names give it too, unless an entry has been renamed since.
    pub(crate) stored_seed: Option<u64>,
    pub end: End,
    pub ending: &'a str,
    pub seats: PerSeat<SeatSummary>,
}

impl Played<'_> {
    pub fn seed(&self, contest: &Contest, rules: &dyn Rules) -> u64 {
        let paired_seeds = rules.conventions().paired_seeds;
        (self.stored_seed).unwrap_or_else(|| seed_of(contest, &self.places, self.leg, paired_seeds))
    }

    /// What the match is worth between two of its seats, as if they were the first and the second.
    pub fn end_between(&self, first: Seat, second: Seat) -> End {
        match self.seats[first].rank.cmp(&self.seats[second].rank) {
            _ if self.end == End::Void => End::Void,
            Ordering::Less => End::Win(Seat::FIRST),
            Ordering::Equal => End::Draw,
            Ordering::Greater => End::Win(Seat::SECOND),
        }
    }
}

/// Whether the entry could not be made ready, which is the only way to have no command.
pub fn cannot_run(seat: &SeatRecord) -> bool {
    seat.command.is_empty()
}

impl Store {
    /// The contest's matches, seated as those that are stored.
    pub(crate) fn schedule<'a>(&self, contest: &'a Contest) -> Result<League<'a>, StoreError> {
        let pairs = match League::new(contest) {
            League::Pairs(pairs) => pairs,
            groups @ League::Groups(_) => return Ok(groups),
        };
        let places = self.places(contest)?;
        let seated = pairs.keep_seating(|legs| {
            let mut starts = HashMap::new();
            self.for_each_key(legs, |MatchKey { players, leg }| {
                if let Some(pair) = places_of(&players, &places).filter(|it| it.count() == 2) {
                    let pair = pair.duel().copied();
                    let [starter, other] = if leg % 2 == 0 { pair } else { pair.swapped() }.into();
                    *starts.entry((starter, other)).or_default() += 1;
                }
            })?;
            Ok(starts)
        });
        seated.map(League::Pairs)
    }

    /// Visits them one at a time, so that memory does not grow with their number.
    pub fn for_each_played(
        &self,
        contest: &Contest,
        mut visit: impl FnMut(Played),
    ) -> Result<(), StoreError> {
        let schedule = self.schedule(contest)?;
        let places = self.places(contest)?;
        self.for_each_match(|stored: StoredMatch| {
            if let Some(places) = places_of(&stored.key.players, &places)
                && schedule.contains(&places, stored.key.leg)
            {
                visit(Played {
                    number: stored.number,
                    leg: stored.key.leg,
                    places,
                    stored_seed: stored.seed,
                    end: stored.end,
                    ending: stored.ending,
                    seats: stored.seats,
                });
            }
        })
    }
}

/// Their places, if all are listed.
fn places_of(
    players: &PerSeat<StoredPlayer>,
    places: &HashMap<StoredPlayer, usize>,
) -> Option<PerSeat<usize>> {
    (players.iter())
        .map(|player| places.get(player).copied())
        .collect()
}
