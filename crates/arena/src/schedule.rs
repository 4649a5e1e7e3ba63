//! Which matches a round robin has.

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
        let playing =
            places.filter(|&place| contest.entrants[place].exclusion().is_none()).collect();
        Schedule { contest, playing }
    }

    pub(crate) fn len(&self) -> u64 {
        let players = self.playing.len() as u64;
        players * players.saturating_sub(1) / 2 * u64::from(self.contest.games_per_pair)
    }

    /// Every pair's first match, then every pair's second: an unfinished tournament is still fair.
    pub(crate) fn fixtures(&self) -> impl Iterator<Item = Fixture> + Send {
        (0..self.contest.games_per_pair).flat_map(move |number| {
            self.playing.iter().enumerate().flat_map(move |(rank, &earlier)| {
                self.playing[rank + 1..].iter().map(move |&later| {
                    let pair = BySide::new(earlier, later);
                    Fixture { seats: if number % 2 == 0 { pair } else { pair.swapped() }, number }
                })
            })
        })
    }

    pub(crate) fn contains(&self, Fixture { seats, number }: Fixture) -> bool {
        number < self.contest.games_per_pair
            && (seats[Side::First] < seats[Side::Second]) == (number % 2 == 0)
            && seats.iter().all(|place| self.playing.binary_search(place).is_ok())
    }

    /// Depends on nothing but the pair and the number, so no other entry changes this match.
    pub(crate) fn seed(&self, fixture: Fixture, paired_seeds: bool) -> u64 {
        let mut names =
            Side::BOTH.map(|side| self.contest.entrants[fixture.seats[side]].name.as_bytes());
        names.sort();
        let number = if paired_seeds { fixture.number / 2 } else { fixture.number };
        seed::derive(self.contest.seed, &[names[0], names[1], &number.to_le_bytes()])
    }
}
