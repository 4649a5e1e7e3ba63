//! A contest's matches, whatever its number of seats.

use joute_game::{PerSeat, Record};

use super::rotation::{self, Rotation};
use super::round_robin::{self, RoundRobin};
use super::{Next, Pairing, PlayerId, Scheduler};
use crate::Contest;

pub(crate) enum League<'a> {
    Pairs(RoundRobin<'a>),
    Groups(Rotation<'a>),
}

impl<'a> League<'a> {
    pub(crate) fn new(contest: &'a Contest) -> League<'a> {
        if contest.has_groups() {
            League::Groups(Rotation::new(contest))
        } else {
            League::Pairs(RoundRobin::new(contest))
        }
    }

    /// Who sits with whom in a group depends on which entries are admitted, so groups wait for all.
    pub(crate) fn only_among(self, is_ready: impl Fn(PlayerId) -> bool) -> Self {
        match self {
            League::Pairs(pairs) => League::Pairs(pairs.only_among(is_ready)),
            League::Groups(groups) if groups.players().all(is_ready) => League::Groups(groups),
            League::Groups(groups) => League::Groups(groups.emptied()),
        }
    }

    pub(crate) fn len(&self) -> u64 {
        match self {
            League::Pairs(pairs) => pairs.len(),
            League::Groups(groups) => groups.len(),
        }
    }

    /// How often a gauntlet's first entry meets each of the others.
    pub(crate) fn meetings_with_first(&self) -> u32 {
        match self {
            League::Pairs(pairs) => pairs.games_per_pair(),
            League::Groups(groups) => groups.meetings_with_first().try_into().unwrap_or(u32::MAX),
        }
    }

    pub(crate) fn contains(&self, players: &PerSeat<PlayerId>, leg: u32) -> bool {
        match self {
            League::Pairs(pairs) => {
                players.count() == 2 && pairs.contains(players.duel().copied(), leg)
            }
            League::Groups(groups) => groups.contains(players, leg),
        }
    }

    pub(crate) fn scheduler(&self, paired_seeds: bool) -> impl Scheduler {
        let pairings: Box<dyn Iterator<Item = Pairing>> = match self {
            League::Pairs(pairs) => Box::new(pairs.pairings(paired_seeds)),
            League::Groups(groups) => Box::new(groups.pairings()),
        };
        InOrder {
            pairings,
            planned: self.len(),
        }
    }
}

/// A group seldom meets twice, so it has no paired seeds.
pub(crate) fn seed_of(
    contest: &Contest,
    players: &PerSeat<PlayerId>,
    leg: u32,
    paired_seeds: bool,
) -> u64 {
    if contest.has_groups() {
        rotation::seed_of(contest, players, leg)
    } else {
        round_robin::seed_of(contest, players.duel().copied(), leg, paired_seeds)
    }
}

struct InOrder<I> {
    pairings: I,
    planned: u64,
}

impl<I: Iterator<Item = Pairing>> Scheduler for InOrder<I> {
    fn next(&mut self) -> Next {
        self.pairings.next().map_or(Next::Done, Next::Play)
    }

    fn planned(&self) -> u64 {
        self.planned
    }

    fn needs_results(&self) -> bool {
        false
    }

    fn on_result(&mut self, _: &Pairing, _: &Record) {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{contest, drain};

    #[test]
    fn groups_wait_until_every_entry_is_ready() {
        let contest = Contest {
            seats: 3,
            ..contest(&["a", "b", "c", "d"], 2)
        };
        let matches = |ready| {
            let league = League::new(&contest).only_among(|player| player < ready);
            drain(&mut league.scheduler(false)).len()
        };
        assert_eq!([matches(3), matches(4)], [0, 4]);
    }
}
