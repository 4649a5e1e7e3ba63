//! The matches that the page names, which are all of them unless there are very many.

use std::collections::HashMap;

use joute_game::{BySide, End, FaultKind, Points, Side, seed};
use joute_tournament::{Played, Standings, Store, StoreError};

const MOST_MATCHES: usize = 400_000;
const MOST_LEGS: usize = 1000;
/// For each entry and kind, among the legs that are not listed anyway.
const MOST_LATE_FAULTS: u32 = 50;
const REPLAYED_LEGS: u32 = 10;
const REPLAYED_FAULTS: u32 = 20;

pub(super) struct Listing {
    /// Each pair's matches are listed up to this many.
    pub legs: u32,
    /// In the schedule's order.
    matches: Vec<Listed>,
    /// Indices into `matches`, by place in the list of entrants.
    by_entrant: Vec<Vec<u32>>,
    /// Replies in a match, on average. What a record costs to read grows with it.
    pub mean_length: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Listed {
    pub number: u64,
    pub leg: u32,
    pub places: BySide<u16>,
    pub end: End,
    /// An index into the standings' endings.
    pub ending: u16,
    pub scores: BySide<Points>,
    pub faults: BySide<Option<FaultKind>>,
}

impl Listed {
    fn new(played: &Played, standings: &Standings) -> Listed {
        let ending = standings
            .endings
            .iter()
            .position(|(ending, _)| ending == played.ending);
        Listed {
            number: played.number,
            leg: played.leg,
            places: played.places.map(|place| place as u16),
            end: played.end,
            ending: ending.unwrap_or_default() as u16,
            scores: played.seats.map(|seat| seat.score),
            faults: played.seats.map(|seat| seat.fault),
        }
    }

    pub(super) fn place(&self, side: Side) -> usize {
        self.places[side].into()
    }

    /// The same whatever the order in which the matches were played.
    fn order(&self) -> (u32, u16, u16) {
        (
            self.leg,
            self.places[Side::First],
            self.places[Side::Second],
        )
    }
}

/// Counts each entrant's faults of each kind.
#[derive(Default)]
struct FaultCounter(HashMap<(u16, FaultKind), u32>);

impl FaultCounter {
    /// How many like it came before, for the rarer of the match's faults.
    fn count(&mut self, listed: &Listed) -> Option<u32> {
        let count = |side| {
            let seen = self
                .0
                .entry((listed.places[side], listed.faults[side]?))
                .or_default();
            Some(std::mem::replace(seen, *seen + 1))
        };
        Side::BOTH.into_iter().filter_map(count).min()
    }
}

impl Listing {
    pub(super) fn read(store: &Store, standings: &Standings) -> Result<Listing, StoreError> {
        let legs = (MOST_MATCHES / standings.meetings.len().max(1)).clamp(1, MOST_LEGS) as u32;
        let mut matches = Vec::new();
        let mut late_faults = FaultCounter::default();
        let mut replies = 0;
        store.for_each_played(&standings.contest, |played| {
            replies += played.seats.iter().map(|seat| seat.replies).sum::<u64>();
            let listed = Listed::new(&standings.never_moved.correct(played), standings);
            if listed.leg < legs
                || late_faults
                    .count(&listed)
                    .is_some_and(|seen| seen < MOST_LATE_FAULTS)
            {
                matches.push(listed);
            }
        })?;
        matches.sort_unstable_by_key(Listed::order);

        let mut by_entrant = vec![Vec::new(); standings.contest.entrants.len()];
        for (listed, index) in matches.iter().zip(0..) {
            Side::BOTH
                .into_iter()
                .for_each(|side| by_entrant[listed.place(side)].push(index));
        }
        let mean_length = (replies / standings.matches.max(1)).max(1);
        Ok(Listing {
            legs,
            matches,
            by_entrant,
            mean_length,
        })
    }

    /// An entrant's matches, each with its seat.
    pub(super) fn of(&self, place: usize) -> impl Iterator<Item = (&Listed, Side)> {
        self.by_entrant[place].iter().map(move |&index| {
            let listed = &self.matches[index as usize];
            (
                listed,
                if listed.place(Side::First) == place {
                    Side::First
                } else {
                    Side::Second
                },
            )
        })
    }

    /// Up to `size` of an entrant's matches, picked without regard to their results.
    pub(super) fn sample(&self, place: usize, size: usize) -> Vec<(&Listed, Side)> {
        let mut sample =
            Vec::from_iter(self.of(place).filter(|(listed, _)| listed.leg < self.legs));
        sample.sort_by_cached_key(|(listed, side)| {
            seed::derive(listed.leg.into(), &[&listed.places[!*side].to_le_bytes()])
        });
        sample.truncate(size);
        sample
    }

    /// Match numbers, the most wanted first: faults, then each pair's first legs. Neighbours in the
    /// ranking come first among the pairs, so that every entry has some.
    pub(super) fn worth_replaying(&self, standings: &Standings) -> Vec<u64> {
        let rows = standings.rows.iter().map(|row| row.place);
        let ranks: HashMap<usize, usize> = rows
            .chain(standings.disqualified.iter().map(|entry| entry.place))
            .zip(0..)
            .collect();
        let mut faults = FaultCounter::default();
        let want = |listed: &Listed| {
            let [a, b] = Side::BOTH.map(|side| ranks[&listed.place(side)]);
            let (is_plain, turn) = match faults.count(listed) {
                Some(seen) if seen < REPLAYED_FAULTS => (false, seen),
                _ if listed.leg < REPLAYED_LEGS => (true, listed.leg),
                _ => return None,
            };
            // One fault of each kind, then in turn a leg of each pair and a further fault.
            let tier = if is_plain { 2 * turn + 1 } else { 2 * turn };
            Some((tier, a.abs_diff(b), a.min(b), listed.number))
        };
        let mut wanted = Vec::from_iter(self.matches.iter().filter_map(want));
        wanted.sort_unstable();
        wanted.into_iter().map(|(.., number)| number).collect()
    }

    /// The latest listed match of each of the best few pairs of neighbours in the ranking.
    pub(super) fn featured(&self, standings: &Standings, most: usize, legs: u32) -> Vec<u64> {
        let between = |a: usize, b: usize| {
            let theirs = self
                .of(a)
                .filter(|(listed, side)| listed.place(!*side) == b && listed.leg < legs);
            theirs.last().map(|(listed, _)| listed.number)
        };
        let neighbours = standings
            .rows
            .windows(2)
            .filter_map(|pair| between(pair[0].place, pair[1].place));
        let featured = Vec::from_iter(neighbours.take(most));
        if featured.is_empty() {
            return self
                .matches
                .iter()
                .take(most)
                .map(|listed| listed.number)
                .collect();
        }
        featured
    }
}
