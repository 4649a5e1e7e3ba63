//! Every pair plays the same number of matches. A gauntlet is the same, but with only the pairs
//! that its first entry is in.

use std::collections::{HashMap, HashSet};

use joute_game::{BySide, PerSeat, seed};

use super::{Pairing, PlayerId};
use crate::Contest;

/// Two players, the one that is listed earlier first.
type Pair = (PlayerId, PlayerId);

/// How often one player has started in the first seat against another.
pub(crate) type Starts = HashMap<(PlayerId, PlayerId), u32>;

pub(crate) struct RoundRobin<'a> {
    contest: &'a Contest,
    /// In the order of the list.
    players: Vec<PlayerId>,
    /// The pairs whose later player starts in the first seat, as when they were listed otherwise.
    reversed: HashSet<Pair>,
}

impl<'a> RoundRobin<'a> {
    /// Among all that play. In each pair, the one that is listed earlier starts in the first seat.
    pub(crate) fn new(contest: &'a Contest) -> RoundRobin<'a> {
        RoundRobin {
            contest,
            players: contest.contenders().collect(),
            reversed: HashSet::new(),
        }
    }

    /// A pair that has played keeps its seating, or that of most of its matches if it was once
    /// played both ways. `count_starts` counts, among so many of each pair's first matches, those
    /// in which one player had started in the first seat against the other.
    pub(crate) fn keep_seating<E>(
        mut self,
        count_starts: impl Fn(u32) -> Result<Starts, E>,
    ) -> Result<Self, E> {
        // The first matches usually settle it, which saves reading all the others.
        let mut starts = count_starts(1)?;
        if self
            .pairs()
            .any(|(a, b)| starts.get(&(a, b)) == starts.get(&(b, a)))
        {
            starts = count_starts(self.contest.games_per_pair)?;
        }
        let is_reversed = |&(a, b): &Pair| starts.get(&(b, a)) > starts.get(&(a, b));
        self.reversed = self.pairs().filter(is_reversed).collect();
        Ok(self)
    }

    pub(crate) fn only_among(mut self, is_ready: impl Fn(PlayerId) -> bool) -> Self {
        self.players.retain(|&player| is_ready(player));
        self
    }

    pub(crate) fn len(&self) -> u64 {
        self.pairs().count() as u64 * u64::from(self.contest.games_per_pair)
    }

    pub(crate) fn contains(&self, seats: BySide<PlayerId>, leg: u32) -> bool {
        let [first, second] = seats.into();
        let pair = (first.min(second), first.max(second));
        leg < self.contest.games_per_pair
            && seats == self.seats(pair, leg)
            && self.meets_later_players(pair.0)
            && seats
                .iter()
                .all(|player| self.players.binary_search(player).is_ok())
    }

    /// Every pair's first match, then every pair's second: an unfinished tournament is still fair.
    pub(crate) fn pairings(&self, paired_seeds: bool) -> impl Iterator<Item = Pairing> {
        let legs = 0..self.contest.games_per_pair;
        let matches = legs.flat_map(move |leg| self.pairs().map(move |pair| (pair, leg)));
        matches.zip(0..).map(move |((pair, leg), position)| {
            let seats = self.seats(pair, leg);
            let seed = seed_of(self.contest, seats, leg, paired_seeds);
            Pairing {
                position,
                players: PerSeat::from(seats),
                leg,
                seed,
                ..Pairing::default()
            }
        })
    }

    fn seats(&self, pair: Pair, leg: u32) -> BySide<PlayerId> {
        let listed = BySide::new(pair.0, pair.1);
        let is_swapped = (leg % 2 == 1) != self.reversed.contains(&pair);
        if is_swapped { listed.swapped() } else { listed }
    }

    fn pairs(&self) -> impl Iterator<Item = Pair> {
        let players = self.players.iter().enumerate();
        let earlier = players.filter(|&(_, &player)| self.meets_later_players(player));
        earlier.flat_map(|(index, &earlier)| {
            self.players[index + 1..]
                .iter()
                .map(move |&later| (earlier, later))
        })
    }

    fn meets_later_players(&self, player: PlayerId) -> bool {
        player == 0 || !self.contest.is_gauntlet()
    }
}

/// Depends on nothing but the pair and the leg, so no other entry changes this match.
pub(super) fn seed_of(
    contest: &Contest,
    players: BySide<PlayerId>,
    leg: u32,
    paired_seeds: bool,
) -> u64 {
    let mut names: [&[u8]; 2] = players
        .map(|player| contest.entrants[player].name.as_bytes())
        .into();
    names.sort();
    let number = if paired_seeds { leg / 2 } else { leg };
    seed::derive(contest.seed, &[names[0], names[1], &number.to_le_bytes()])
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use super::*;
    use crate::samples::contest;

    fn seats(schedule: &RoundRobin) -> Vec<[PlayerId; 2]> {
        let pairings = Vec::from_iter(schedule.pairings(false));
        assert_eq!(pairings.len() as u64, schedule.len());
        assert!(
            pairings
                .iter()
                .all(|it| schedule.contains(it.players.duel().copied(), it.leg))
        );
        pairings
            .iter()
            .map(|pairing| pairing.players.duel().copied().into())
            .collect()
    }

    #[test]
    fn every_pair_plays_once_before_any_plays_again_with_its_seats_swapped() {
        let contest = contest(&["a", "b", "c"], 2);
        let schedule = RoundRobin::new(&contest);
        assert_eq!(
            seats(&schedule),
            [[0, 1], [0, 2], [1, 2], [1, 0], [2, 0], [2, 1]]
        );
        assert!(
            !schedule.contains(BySide::new(1, 0), 0) && !schedule.contains(BySide::new(0, 1), 2)
        );
    }

    #[test]
    fn a_gauntlet_has_only_the_pairs_of_its_first_entry() {
        let contest = Contest {
            format: crate::Format::Gauntlet,
            ..contest(&["a", "b", "c"], 1)
        };
        assert_eq!(seats(&RoundRobin::new(&contest)), [[0, 1], [0, 2]]);
        assert!(seats(&RoundRobin::new(&contest).only_among(|player| player > 0)).is_empty());
    }

    #[test]
    fn a_pair_that_has_played_keeps_its_seating() {
        let contest = contest(&["a", "b", "c"], 1);
        let starts = |_| Ok::<_, Infallible>(HashMap::from([((2, 0), 1)]));
        let schedule = RoundRobin::new(&contest).keep_seating(starts).unwrap();
        assert_eq!(seats(&schedule), [[0, 1], [2, 0], [1, 2]]);
    }

    #[test]
    fn a_seed_depends_on_neither_the_order_nor_the_other_entries() {
        let seeds = |names: &[&str], paired_seeds| {
            let contest = contest(names, 2);
            let schedule = RoundRobin::new(&contest).only_among(|player| names[player] != "other");
            Vec::from_iter(schedule.pairings(paired_seeds).map(|it| it.seed))
        };
        let apart = seeds(&["a", "b"], false);
        assert_eq!(apart, seeds(&["b", "other", "a"], false));
        assert_ne!(apart[0], apart[1]);
        assert_eq!(seeds(&["a", "b"], true), [apart[0]; 2]);
    }
}
