//! The matches that the page names, which are all of them unless there are very many.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

use joute_game::{End, FaultKind, PerSeat, Points, Seat, seed};
use joute_tournament::{Part, Played, Standings, Store, StoreError};

const MOST_MATCHES: usize = 400_000;
const MOST_LEGS: usize = 1000;
/// For each entry and kind, among the legs that are not listed anyway.
const MOST_LATE_FAULTS: u32 = 50;
const REPLAYED_LEGS: u32 = 10;
const REPLAYED_FAULTS: u32 = 20;

pub(super) struct Listing {
    /// Each pair's matches, or the rounds of a game of more seats, are listed up to this many.
    pub legs: u32,
    /// In the schedule's order.
    matches: Vec<Listed>,
    /// Indices into `matches`, by place in the list of entrants.
    by_entrant: Vec<Vec<u32>>,
    /// Replies in a match, on average. What a record costs to read grows with it.
    pub mean_length: u64,
    /// The highest number of a match, listed or not.
    pub last_match: u64,
    /// How many matches each entrant has played, by place.
    pub played: Vec<u64>,
}

pub(super) struct Listed {
    pub number: u64,
    pub leg: u32,
    pub variant: u8,
    pub end: End,
    /// An index into the standings' endings.
    pub ending: u16,
    pub seats: PerSeat<ListedSeat>,
}

pub(super) struct ListedSeat {
    pub place: u16,
    pub rank: u8,
    pub score: Points,
    pub fault: Option<FaultKind>,
}

impl Listed {
    fn new(played: &Played, standings: &Standings) -> Listed {
        let ending = standings
            .endings
            .iter()
            .position(|(ending, _)| ending == played.ending);
        let seat = |seat| ListedSeat {
            place: played.places[seat] as u16,
            rank: played.seats[seat].rank,
            score: played.seats[seat].score,
            fault: played.seats[seat].fault,
        };
        Listed {
            number: played.number,
            leg: played.leg,
            variant: played.variant as u8,
            end: played.end,
            ending: ending.unwrap_or_default() as u16,
            seats: PerSeat::from_fn(played.seats.count(), seat),
        }
    }

    fn places(&self) -> impl Iterator<Item = usize> {
        self.seats.iter().map(|seat| seat.place.into())
    }

    /// In the order of their seats.
    pub(super) fn opponents(&self, own: Seat) -> impl Iterator<Item = u16> {
        let others = self.seats.enumerate().filter(move |&(seat, _)| seat != own);
        others.map(|(_, other)| other.place)
    }

    /// The same whatever the order in which the matches were played.
    fn order(&self, other: &Listed) -> Ordering {
        (self.leg.cmp(&other.leg))
            .then_with(|| self.places().cmp(other.places()))
            .then(self.variant.cmp(&other.variant))
    }

    /// The least comes first: a pair by how close it is in the ranking, and a group by how high.
    fn interest(&self, positions: &[usize]) -> (usize, usize) {
        let positions = || self.places().map(|place| positions[place]);
        let best = positions().min().unwrap_or_default();
        match self.seats.count() {
            2 => (positions().sum::<usize>() - 2 * best, best),
            _ => (positions().sum(), best),
        }
    }
}

/// Where each entrant is in the ranking, with the disqualified and the panel at the end.
fn positions(standings: &Standings) -> Vec<usize> {
    let ranked = standings.rows.iter().map(|row| row.place);
    let disqualified = standings.disqualified.iter().map(|entry| entry.place);
    let entrants = standings.contest.entrants.len();
    let mut positions = vec![entrants; entrants];
    for (position, place) in ranked.chain(disqualified).enumerate() {
        positions[place] = position;
    }
    positions
}

/// Counts each entrant's faults of each kind.
#[derive(Default)]
struct FaultCounter(HashMap<(u16, FaultKind), u32>);

impl FaultCounter {
    /// How many like it came before, for the rarer of the match's faults.
    fn count(&mut self, listed: &Listed) -> Option<u32> {
        let count = |seat: &ListedSeat| {
            let seen = self.0.entry((seat.place, seat.fault?)).or_default();
            Some(std::mem::replace(seen, *seen + 1))
        };
        listed.seats.iter().filter_map(count).min()
    }
}

impl Listing {
    pub(super) fn read(
        store: &Store,
        standings: &Standings,
        part: Part,
    ) -> Result<Listing, StoreError> {
        let contest = &standings.contest;
        // A round has a match for each entry, and each of a match's sheets lists all its seats.
        let size_of_leg = if contest.has_groups() {
            contest.entrants.len() * contest.seats.pow(2) / 4
        } else {
            standings.meetings.len()
        };
        let size_of_leg = size_of_leg * contest.variants.len().max(1);
        let legs = (MOST_MATCHES / size_of_leg.max(1)).clamp(1, MOST_LEGS) as u32;
        let mut matches = Vec::new();
        let mut late_faults = FaultCounter::default();
        let mut replies = 0;
        let mut last_match = 0;
        let mut counts = vec![0; contest.entrants.len()];
        let mut count = 0;
        store.for_each_in(contest, part, |played| {
            count += 1;
            replies += played.seats.iter().map(|seat| seat.replies).sum::<u64>();
            last_match = last_match.max(played.number);
            let listed = Listed::new(&standings.never_moved.correct(played), standings);
            listed.places().for_each(|place| counts[place] += 1);
            if listed.leg < legs
                || late_faults
                    .count(&listed)
                    .is_some_and(|seen| seen < MOST_LATE_FAULTS)
            {
                matches.push(listed);
            }
        })?;
        matches.sort_unstable_by(Listed::order);

        let mut by_entrant = vec![Vec::new(); standings.contest.entrants.len()];
        for (listed, index) in matches.iter().zip(0..) {
            for place in listed.places() {
                // A member of the panel may have several seats.
                if by_entrant[place].last() != Some(&index) {
                    by_entrant[place].push(index);
                }
            }
        }
        let mean_length = (replies / count.max(1)).max(1);
        Ok(Listing {
            legs,
            matches,
            by_entrant,
            mean_length,
            last_match,
            played: counts,
        })
    }

    /// An entrant's matches, each with its seat.
    pub(super) fn of(&self, place: usize) -> impl Iterator<Item = (&Listed, Seat)> {
        self.by_entrant[place].iter().filter_map(move |&index| {
            let listed = &self.matches[index as usize];
            let mut seats = listed.seats.seats().zip(listed.places());
            let (seat, _) = seats.find(|&(_, seated)| seated == place)?;
            Some((listed, seat))
        })
    }

    /// Up to `size` of an entrant's matches, picked without regard to their results.
    pub(super) fn sample(&self, place: usize, size: usize) -> Vec<(&Listed, Seat)> {
        let mut sample =
            Vec::from_iter(self.of(place).filter(|(listed, _)| listed.leg < self.legs));
        sample.sort_by_cached_key(|&(listed, seat)| {
            let opponents = Vec::from_iter(listed.opponents(seat).flat_map(u16::to_le_bytes));
            seed::derive(listed.leg.into(), &[&opponents])
        });
        sample.truncate(size);
        sample
    }

    /// Every listed match, the most wanted first, with whether it is wanted for its own sake: faults,
    /// then each pair's first legs. Neighbours in the ranking come first among the pairs.
    pub(super) fn by_interest(&self, standings: &Standings) -> Vec<(&Listed, bool)> {
        let positions = positions(standings);
        let mut faults = FaultCounter::default();
        let key = |listed| {
            // One fault of each kind, then in turn a leg of each pair and a further fault.
            let (is_wanted, tier) = match faults.count(listed) {
                Some(seen) if seen < REPLAYED_FAULTS => (true, 2 * seen),
                _ => (listed.leg < REPLAYED_LEGS, 2 * listed.leg + 1),
            };
            (
                (tier, listed.interest(&positions), listed.number),
                (listed, is_wanted),
            )
        };
        let mut matches = Vec::from_iter(self.matches.iter().map(key));
        matches.sort_unstable_by_key(|&(key, _)| key);
        matches.into_iter().map(|(_, listed)| listed).collect()
    }

    /// The latest listed match of each of the best few pairs of neighbours in the ranking.
    pub(super) fn featured(&self, standings: &Standings, most: usize, legs: u32) -> Vec<u64> {
        if standings.contest.has_groups() {
            return self.strongest_groups(standings, most, legs);
        }
        let between = |a: usize, b: usize| {
            let theirs = self
                .of(a)
                .filter(|(listed, _)| listed.places().any(|it| it == b) && listed.leg < legs);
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

    fn strongest_groups(&self, standings: &Standings, most: usize, legs: u32) -> Vec<u64> {
        let positions = positions(standings);
        let mut matches = Vec::from_iter(self.matches.iter().filter(|it| it.leg < legs));
        matches.sort_by_cached_key(|it| (it.interest(&positions), Reverse(it.leg)));
        matches.iter().take(most).map(|it| it.number).collect()
    }
}
