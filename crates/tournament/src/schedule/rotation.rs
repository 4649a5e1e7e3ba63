//! The schedule of a game of more than two seats.
//!
//! The entries stand on a circle. In one round, a group of places is turned once round it, so each
//! entry plays one match in each seat. A match's leg is its round. In a gauntlet, the first entry
//! is not on the circle, and joins every group.

use joute_game::{PerSeat, seed};

use super::offsets::Offsets;
use super::{Pairing, PlayerId};
use crate::Contest;

/// Later rounds use the same groups again, with other seeds.
const MOST_GROUPS: usize = 2048;

pub(crate) struct Rotation<'a> {
    contest: &'a Contest,
    /// In an order drawn from the seed and the names, so that the order of the list is of no weight.
    circle: Vec<PlayerId>,
    /// Where each entrant is on the circle.
    places: Vec<Option<usize>>,
    /// The entry that plays every match of a gauntlet.
    challenger: Option<PlayerId>,
    groups: Vec<PerSeat<usize>>,
    len: u64,
}

impl<'a> Rotation<'a> {
    /// Among all that play. It is empty if they are too few to fill the seats.
    pub(crate) fn new(contest: &'a Contest) -> Rotation<'a> {
        let entrants = &contest.entrants;
        let mut circle = Vec::from_iter(contest.contenders());
        if circle.len() < contest.seats || contest.is_gauntlet() && circle[0] != 0 {
            return Rotation::empty(contest);
        }
        let is_one_table = circle.len() == contest.seats;
        let challenger = (contest.is_gauntlet() && !is_one_table).then(|| circle.remove(0));
        circle.sort_by_cached_key(|&player| {
            let name = &entrants[player].name;
            let drawn = seed::derive(contest.seed, &[b"circle", name.as_bytes()]);
            (drawn, name)
        });
        let mut places = vec![None; entrants.len()];
        for (place, &player) in circle.iter().enumerate() {
            places[player] = Some(place);
        }
        let mut rotation = Rotation {
            circle,
            places,
            challenger,
            ..Rotation::empty(contest)
        };
        rotation.plan_rounds(is_one_table);
        rotation
    }

    pub(crate) fn emptied(self) -> Rotation<'a> {
        Rotation::empty(self.contest)
    }

    fn empty(contest: &'a Contest) -> Rotation<'a> {
        Rotation {
            contest,
            circle: Vec::new(),
            places: Vec::new(),
            challenger: None,
            groups: Vec::new(),
            len: 0,
        }
    }

    /// Only whole rounds give every entry as many matches, unless each match seats them all.
    fn plan_rounds(&mut self, is_one_table: bool) {
        let games = u64::from(self.contest.games_per_pair);
        let places = self.circle.len() as u64;
        let size = self.contest.seats as u64 - u64::from(self.challenger.is_some());
        let nearest = |wanted: u64, step: u64| ((wanted + step / 2) / step).max(1);
        let rounds = match self.challenger {
            None if is_one_table => games.div_ceil(places),
            None => nearest(games * (places - 1), size * (size - 1)),
            Some(_) => nearest(games, size),
        };
        let mut offsets = Offsets::new(self.circle.len(), size as usize);
        while self.groups.len() < MOST_GROUPS
            && ((self.groups.len() as u64) < rounds
                || self.challenger.is_none() && !offsets.has_every_distance())
        {
            self.groups.push(offsets.next_group());
        }
        let rounds = rounds.max(self.groups.len() as u64).min(u32::MAX.into());
        self.len = if is_one_table { games } else { rounds * places };
    }

    pub(crate) fn len(&self) -> u64 {
        self.len
    }

    /// How often a gauntlet's first entry meets each of the others.
    pub(crate) fn meetings_with_first(&self) -> u64 {
        let others = (self.circle.len() + usize::from(self.challenger.is_some())).max(2) - 1;
        self.len * (self.contest.seats as u64 - 1) / others as u64
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.circle.iter().copied().chain(self.challenger)
    }

    pub(crate) fn contains(&self, players: &PerSeat<PlayerId>, leg: u32) -> bool {
        let on_circle = |&player: &PlayerId| *self.places.get(player)?;
        let Some(first_place) = players.iter().find_map(on_circle) else {
            return false;
        };
        let places = self.circle.len();
        let first_offset = self.group(leg.into()).iter().as_slice()[0];
        let turn = (first_place + places - first_offset) % places;
        let position = u64::from(leg) * places as u64 + turn as u64;
        position < self.len && self.seats(position) == *players
    }

    /// Round after round, so an unfinished tournament is still fair.
    pub(crate) fn pairings(&self) -> impl Iterator<Item = Pairing> {
        (0..self.len).map(|position| {
            let players = self.seats(position);
            let leg = (position / self.circle.len() as u64) as u32;
            Pairing {
                position,
                seed: seed_of(self.contest, &players, leg),
                players,
                leg,
                ..Pairing::default()
            }
        })
    }

    fn group(&self, round: u64) -> &PerSeat<usize> {
        &self.groups[(round % self.groups.len() as u64) as usize]
    }

    fn seats(&self, position: u64) -> PerSeat<PlayerId> {
        let places = self.circle.len() as u64;
        let group = self.group(position / places).iter();
        let player = |&offset: &usize| self.circle[((position + offset as u64) % places) as usize];
        let mut players = Vec::from_iter(group.map(player));
        if let Some(challenger) = self.challenger {
            players.insert((position % self.contest.seats as u64) as usize, challenger);
        }
        players.into_iter().collect()
    }
}

pub(super) fn seed_of(contest: &Contest, players: &PerSeat<PlayerId>, leg: u32) -> u64 {
    let leg = leg.to_le_bytes();
    let names = (players.iter()).map(|&player| contest.entrants[player].name.as_bytes());
    seed::derive(contest.seed, &Vec::from_iter(names.chain([&leg[..]])))
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, HashSet};

    use super::*;
    use crate::Ruling;
    use crate::samples::field;

    /// Each match's names, leg and seed.
    fn matches(contest: &Contest) -> Vec<(Vec<&str>, u32, u64)> {
        let name = |&player: &PlayerId| &*contest.entrants[player].name;
        let rotation = Rotation::new(contest);
        let named = |it: Pairing| (it.players.iter().map(name).collect(), it.leg, it.seed);
        rotation.pairings().map(named).collect()
    }

    type Meetings = BTreeMap<(usize, usize), u64>;

    /// How often each entry has each seat, and how often each pair meets.
    fn tally(contest: &Contest) -> (Vec<Vec<u64>>, Meetings) {
        let rotation = Rotation::new(contest);
        let mut seats = vec![vec![0; contest.seats]; contest.entrants.len()];
        let mut meetings = BTreeMap::new();
        for Pairing { players, leg, .. } in rotation.pairings() {
            assert!(rotation.contains(&players, leg));
            assert_eq!(HashSet::<_>::from_iter(players.iter()).len(), contest.seats);
            for (seat, &player) in players.enumerate() {
                seats[player][seat.index()] += 1;
                for &other in players.iter().filter(|&&other| other > player) {
                    *meetings.entry((player, other)).or_default() += 1;
                }
            }
        }
        (seats, meetings)
    }

    fn spread<'a>(counts: impl Iterator<Item = &'a u64> + Clone) -> u64 {
        counts.clone().max().unwrap() - counts.min().unwrap()
    }

    #[test]
    fn every_entry_has_every_seat_equally_and_every_pair_meets_about_as_often_as_asked() {
        let sizes = (3..=8).flat_map(|seats| (seats + 1..=20).map(move |entries| (entries, seats)));
        for (entries, seats) in sizes.chain([(57, 3), (64, 4), (200, 8)]) {
            for games in [1, 10] {
                let case = format!("{entries} entries, {seats} seats, {games} games");
                let (taken, meetings) = tally(&field(entries, seats, games));
                assert_eq!(spread(taken.iter().flatten()), 0, "{case}");
                assert_eq!(meetings.len(), entries * (entries - 1) / 2, "{case}");
                assert!(spread(meetings.values()) <= 3, "{case}: {meetings:?}");
                let mean = meetings.values().sum::<u64>() as f64 / meetings.len() as f64;
                let in_a_round = (seats * (seats - 1)) as f64 / (entries - 1) as f64;
                let slack = if games == 1 {
                    in_a_round + 1.0
                } else {
                    in_a_round / 2.0 + 1e-9
                };
                assert!((mean - f64::from(games)).abs() <= slack, "{case}: {mean}");
            }
        }
    }

    #[test]
    fn entries_that_just_fill_the_seats_play_exactly_as_often_as_asked() {
        let contest = field(4, 4, 10);
        let (taken, meetings) = tally(&contest);
        assert!(meetings.values().all(|&met| met == 10));
        assert_eq!(spread(taken.iter().flatten()), 1);
        let longer = field(4, 4, 12);
        let last = Rotation::new(&longer).pairings().last().unwrap();
        assert!(!Rotation::new(&contest).contains(&last.players, last.leg));
    }

    #[test]
    fn more_games_go_on_from_fewer_and_the_order_of_the_list_changes_nothing() {
        for (entries, seats) in [(4, 4), (7, 3), (30, 5)] {
            let fewer = field(entries, seats, 3);
            let mut more = field(entries, seats, 9);
            more.entrants.reverse();
            assert!(matches(&more).len() > matches(&fewer).len());
            assert!(matches(&more).starts_with(&matches(&fewer)));
        }
    }

    #[test]
    fn a_match_with_other_seats_or_another_leg_is_not_part_of_it() {
        let contest = field(9, 3, 4);
        let rotation = Rotation::new(&contest);
        let scheduled = HashSet::<_>::from_iter(rotation.pairings().map(|it| (it.players, it.leg)));
        for number in 0..9 * 9 * 9 * 8 {
            let players = PerSeat::from([number % 9, number / 9 % 9, number / 81 % 9]);
            let key = (players, number as u32 / 729);
            assert_eq!(rotation.contains(&key.0, key.1), scheduled.contains(&key));
        }
    }

    #[test]
    fn an_entry_that_does_not_play_is_as_if_it_were_not_listed() {
        let mut contest = field(6, 5, 2);
        let refusal = Ruling {
            admit: false,
            reason: "late".into(),
        };
        contest.entrants[5].ruling = Some(refusal.clone());
        assert_eq!(matches(&contest), matches(&field(5, 5, 2)));
        contest.entrants[0].ruling = Some(refusal);
        assert_eq!(matches(&contest), []);
    }

    #[test]
    fn a_gauntlets_first_entry_plays_every_match_and_meets_each_other_as_often() {
        let contest = Contest {
            format: crate::Format::Gauntlet,
            ..field(9, 4, 12)
        };
        let (taken, meetings) = tally(&contest);
        assert_eq!(taken[0], [8; 4]);
        assert!((1..9).all(|other| meetings[&(0, other)] == 12));
        assert_eq!(Rotation::new(&contest).meetings_with_first(), 12);
    }

    #[test]
    fn the_schedule_never_changes() {
        let all = format!("{:?}", matches(&field(23, 5, 6)));
        assert_eq!(seed::derive(0, &[all.as_bytes()]), 3_758_188_619_423_284);
    }
}
