//! Which matches a round robin, or a gauntlet, has.

use std::collections::{HashMap, HashSet};

use joute_game::{BySide, Side, seed};

use crate::{Contest, Store, StoreError};

/// One match of a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fixture {
    /// Places in the list of entrants.
    pub seats: BySide<usize>,
    /// Among the matches of this pair, from 0.
    pub number: u32,
}

pub(crate) struct Schedule<'a> {
    contest: &'a Contest,
    playing: Vec<usize>,
    /// The pairs whose later entry starts in the first seat, as when they were listed otherwise.
    reversed: HashSet<Pair>,
}

/// Two places in the list of entrants.
type Pair = (usize, usize);

impl<'a> Schedule<'a> {
    /// In a new pair, the entry listed first starts in the first seat. A pair with stored matches
    /// keeps their seating, or that of most of them if it was once played both ways.
    pub(crate) fn read(store: &Store, contest: &'a Contest) -> Result<Schedule<'a>, StoreError> {
        let mut schedule = Schedule::as_listed(contest);
        // The first matches usually settle it, which saves reading all the others.
        let mut starts = count_starts(store, contest, 1)?;
        if schedule.pairs().any(|(a, b)| starts.get(&(a, b)) == starts.get(&(b, a))) {
            starts = count_starts(store, contest, contest.games_per_pair)?;
        }
        let is_reversed = |&(a, b): &Pair| starts.get(&(b, a)) > starts.get(&(a, b));
        schedule.reversed = schedule.pairs().filter(is_reversed).collect();
        Ok(schedule)
    }

    pub(crate) fn as_listed(contest: &'a Contest) -> Schedule<'a> {
        let places = 0..contest.entrants.len();
        let playing = places.filter(|&place| contest.entrants[place].plays()).collect();
        Schedule { contest, playing, reversed: HashSet::new() }
    }

    pub(crate) fn len(&self) -> u64 {
        self.pairs().count() as u64 * u64::from(self.contest.games_per_pair)
    }

    /// Every pair's first match, then every pair's second: an unfinished tournament is still fair.
    pub(crate) fn fixtures(&self) -> impl Iterator<Item = Fixture> + Send {
        (0..self.contest.games_per_pair)
            .flat_map(move |number| self.pairs().map(move |pair| self.fixture(pair, number)))
    }

    fn fixture(&self, pair: Pair, number: u32) -> Fixture {
        let listed = BySide::new(pair.0, pair.1);
        let is_swapped = (number % 2 == 1) != self.reversed.contains(&pair);
        Fixture { seats: if is_swapped { listed.swapped() } else { listed }, number }
    }

    /// Each with its earlier place first.
    fn pairs(&self) -> impl Iterator<Item = Pair> + Send {
        let hosts = self.playing.iter().enumerate();
        hosts.filter(|&(_, &place)| self.hosts(place)).flat_map(|(rank, &earlier)| {
            self.playing[rank + 1..].iter().map(move |&later| (earlier, later))
        })
    }

    /// Whether an entrant plays those listed after it.
    fn hosts(&self, place: usize) -> bool {
        place == 0 || !self.contest.gauntlet
    }

    pub(crate) fn contains(&self, fixture: Fixture) -> bool {
        let [first, second] = Side::BOTH.map(|side| fixture.seats[side]);
        let pair = (first.min(second), first.max(second));
        fixture.number < self.contest.games_per_pair
            && fixture == self.fixture(pair, fixture.number)
            && self.hosts(pair.0)
            && fixture.seats.iter().all(|place| self.playing.binary_search(place).is_ok())
    }

    pub(crate) fn seed(&self, fixture: Fixture, paired_seeds: bool) -> u64 {
        fixture.seed(self.contest, paired_seeds)
    }
}

/// How many of its first `legs` matches each pair has stored, with the entry that started first.
fn count_starts(
    store: &Store,
    contest: &Contest,
    legs: u32,
) -> Result<HashMap<Pair, u32>, StoreError> {
    let places = store.places(contest)?;
    let mut starts = HashMap::new();
    store.for_each_key(legs, |key| {
        let entries = if key.number % 2 == 0 { key.entries } else { key.entries.swapped() };
        if let [Some(&starter), Some(&other)] = Side::BOTH.map(|side| places.get(&entries[side])) {
            *starts.entry((starter, other)).or_default() += 1;
        }
    })?;
    Ok(starts)
}

impl Fixture {
    /// Depends on nothing but the pair and the number, so no other entry changes this match.
    pub(crate) fn seed(self, contest: &Contest, paired_seeds: bool) -> u64 {
        let mut names = Side::BOTH.map(|side| contest.entrants[self.seats[side]].name.as_bytes());
        names.sort();
        let number = if paired_seeds { self.number / 2 } else { self.number };
        seed::derive(contest.seed, &[names[0], names[1], &number.to_le_bytes()])
    }
}
