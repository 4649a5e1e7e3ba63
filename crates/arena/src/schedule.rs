//! Which matches a round robin, or a gauntlet, has.

use joute_game::{BySide, Side, seed};

use crate::Contest;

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
}

impl<'a> Schedule<'a> {
    pub(crate) fn new(contest: &'a Contest) -> Schedule<'a> {
        let places = 0..contest.entrants.len();
        let playing = places.filter(|&place| contest.entrants[place].plays()).collect();
        Schedule { contest, playing }
    }

    pub(crate) fn len(&self) -> u64 {
        self.pairs().count() as u64 * u64::from(self.contest.games_per_pair)
    }

    /// Every pair's first match, then every pair's second: an unfinished tournament is still fair.
    pub(crate) fn fixtures(&self) -> impl Iterator<Item = Fixture> + Send {
        (0..self.contest.games_per_pair).flat_map(move |number| {
            self.pairs().map(move |pair| Fixture {
                seats: if number % 2 == 0 { pair } else { pair.swapped() },
                number,
            })
        })
    }

    /// Each with its earlier place first.
    fn pairs(&self) -> impl Iterator<Item = BySide<usize>> + Send {
        let hosts = self.playing.iter().enumerate();
        hosts.filter(|&(_, &place)| self.hosts(place)).flat_map(|(rank, &earlier)| {
            self.playing[rank + 1..].iter().map(move |&later| BySide::new(earlier, later))
        })
    }

    /// Whether an entrant plays those listed after it.
    fn hosts(&self, place: usize) -> bool {
        place == 0 || !self.contest.gauntlet
    }

    pub(crate) fn contains(&self, Fixture { seats, number }: Fixture) -> bool {
        number < self.contest.games_per_pair
            && (seats[Side::First] < seats[Side::Second]) == (number % 2 == 0)
            && self.hosts(seats[Side::First].min(seats[Side::Second]))
            && seats.iter().all(|place| self.playing.binary_search(place).is_ok())
    }

    pub(crate) fn seed(&self, fixture: Fixture, paired_seeds: bool) -> u64 {
        fixture.seed(self.contest, paired_seeds)
    }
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
