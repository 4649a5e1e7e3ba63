//! Every entry plays each member of the panel, from the same seats and on the same seeds.

use joute_game::{PerSeat, Seat, seed};

use super::{Pairing, PlayerId, Stage};
use crate::Contest;

pub(crate) struct Panel<'a> {
    contest: &'a Contest,
    /// Both in the order of the list.
    entries: Vec<PlayerId>,
    members: Vec<PlayerId>,
}

impl<'a> Panel<'a> {
    pub(crate) fn new(contest: &'a Contest) -> Panel<'a> {
        Panel {
            contest,
            entries: contest.contenders().collect(),
            members: contest.panel().collect(),
        }
    }

    pub(crate) fn only_among(mut self, is_ready: impl Fn(PlayerId) -> bool) -> Self {
        self.entries.retain(|&player| is_ready(player));
        self.members.retain(|&player| is_ready(player));
        self
    }

    pub(crate) fn len(&self) -> u64 {
        (self.entries.len() * self.members.len()) as u64 * u64::from(self.contest.games_per_pair)
    }

    pub(crate) fn contains(&self, players: &PerSeat<PlayerId>, leg: u32) -> bool {
        let among = |list: &[PlayerId]| {
            let mut players = players.iter().copied();
            players.find(|player| list.binary_search(player).is_ok())
        };
        let pair = among(&self.entries).zip(among(&self.members));
        leg < self.contest.games_per_pair
            && pair.is_some_and(|(entry, member)| self.seats(entry, member, leg) == *players)
    }

    pub(crate) fn pairings(&self, paired_seeds: bool) -> impl Iterator<Item = Pairing> {
        let legs = 0..self.contest.games_per_pair;
        let rounds = legs.flat_map(|leg| self.members.iter().map(move |&member| (leg, member)));
        let matches = rounds.flat_map(|(leg, member)| {
            (self.entries.iter()).map(move |&entry| (entry, member, leg))
        });
        matches
            .zip(0..)
            .map(move |((entry, member, leg), position)| {
                let number = if paired_seeds {
                    leg / self.contest.seats as u32
                } else {
                    leg
                };
                let name = self.contest.entrants[member].name.as_bytes();
                Pairing {
                    position,
                    stage: Stage::Panel,
                    variant: 0,
                    arguments: PerSeat::default(),
                    players: self.seats(entry, member, leg),
                    leg,
                    seed: seed::derive(self.contest.seed, &[b"panel", name, &number.to_le_bytes()]),
                }
            })
    }

    /// The entry has each seat in turn, and the member all the others.
    fn seats(&self, entry: PlayerId, member: PlayerId, leg: u32) -> PerSeat<PlayerId> {
        let seats = self.contest.seats;
        let is_own = |seat: Seat| seat.index() == leg as usize % seats;
        PerSeat::from_fn(seats, |seat| if is_own(seat) { entry } else { member })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{contest, with_panel};

    /// Each match's seed and names, with `_` for the entry's own.
    fn matches_of(name: &str, contest: &Contest) -> Vec<(u64, String)> {
        let panel = Panel::new(contest);
        let pairings = Vec::from_iter(panel.pairings(true));
        assert_eq!(pairings.len() as u64, panel.len());
        assert!(
            pairings
                .iter()
                .all(|it| panel.contains(&it.players, it.leg))
        );
        assert!(
            pairings
                .iter()
                .all(|it| !panel.contains(&it.players, it.leg + 1))
        );
        let named = pairings.iter().map(|pairing| {
            let names = pairing
                .players
                .iter()
                .map(|&it| &*contest.entrants[it].name);
            (pairing.seed, names.collect::<String>().replace(name, "_"))
        });
        named.filter(|(_, names)| names.contains('_')).collect()
    }

    #[test]
    fn every_entry_has_the_same_matches_whoever_else_is_listed() {
        let class = with_panel(contest(&["a", "b", "x", "y"], 3), 2);
        let alone = with_panel(contest(&["c", "x", "y"], 3), 2);
        let matches = matches_of("a", &class);
        assert_eq!(matches, matches_of("b", &class));
        assert_eq!(matches, matches_of("c", &alone));
        assert!(
            matches
                .iter()
                .map(|it| &it.1)
                .eq(["_x", "_y", "x_", "y_", "_x", "_y"])
        );
        assert!(matches[0].0 == matches[2].0 && matches[0].0 != matches[4].0);
    }

    #[test]
    fn a_member_fills_all_the_other_seats() {
        let contest = Contest {
            seats: 3,
            ..with_panel(contest(&["a", "x"], 3), 1)
        };
        assert!(
            matches_of("a", &contest)
                .iter()
                .map(|it| &it.1)
                .eq(["_xx", "x_x", "xx_"])
        );
    }
}
