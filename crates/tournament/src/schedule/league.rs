//! The formats whose matches are all known beforehand. Each match is played once in every variant.

use joute_game::{PerSeat, Record};

use super::panel::Panel;
use super::rotation::{self, Rotation};
use super::round_robin::{self, RoundRobin};
use super::{Next, Pairing, PlayerId, Scheduler};
use crate::Contest;

pub(crate) struct League<'a> {
    contest: &'a Contest,
    matches: Matches<'a>,
}

enum Matches<'a> {
    Pairs(RoundRobin<'a>),
    Groups(Rotation<'a>),
    Panel(Panel<'a>),
}

impl<'a> League<'a> {
    /// A round robin or a gauntlet, whatever its number of seats.
    pub(crate) fn new(contest: &'a Contest) -> League<'a> {
        let matches = if contest.has_groups() {
            Matches::Groups(Rotation::new(contest))
        } else {
            Matches::Pairs(RoundRobin::new(contest))
        };
        League { contest, matches }
    }

    pub(crate) fn of_panel(contest: &'a Contest) -> League<'a> {
        let matches = Matches::Panel(Panel::new(contest));
        League { contest, matches }
    }

    /// See [`RoundRobin::keep_seating`].
    pub(crate) fn keep_seating<E>(
        mut self,
        count_starts: impl Fn(u32) -> Result<round_robin::Starts, E>,
    ) -> Result<Self, E> {
        if let Matches::Pairs(pairs) = self.matches {
            self.matches = Matches::Pairs(pairs.keep_seating(count_starts)?);
        }
        Ok(self)
    }

    /// Who sits with whom in a group depends on which entries are admitted, so groups wait for all.
    pub(crate) fn only_among(mut self, is_ready: impl Fn(PlayerId) -> bool) -> Self {
        self.matches = match self.matches {
            Matches::Pairs(pairs) => Matches::Pairs(pairs.only_among(is_ready)),
            Matches::Groups(groups) if groups.players().all(&is_ready) => Matches::Groups(groups),
            Matches::Groups(groups) => Matches::Groups(groups.emptied()),
            Matches::Panel(panel) => Matches::Panel(panel.only_among(is_ready)),
        };
        self
    }

    pub(crate) fn len(&self) -> u64 {
        let in_each_variant = match &self.matches {
            Matches::Pairs(pairs) => pairs.len(),
            Matches::Groups(groups) => groups.len(),
            Matches::Panel(panel) => panel.len(),
        };
        in_each_variant * self.contest.variant_count() as u64
    }

    /// How often a gauntlet's first entry meets each of the others, in one variant.
    pub(crate) fn meetings_with_first(&self) -> u32 {
        match &self.matches {
            Matches::Groups(groups) => groups.meetings_with_first().try_into().unwrap_or(u32::MAX),
            Matches::Pairs(_) | Matches::Panel(_) => self.contest.games_per_pair,
        }
    }

    pub(crate) fn contains(&self, players: &PerSeat<PlayerId>, leg: u32) -> bool {
        match &self.matches {
            Matches::Pairs(pairs) => {
                players.count() == 2 && pairs.contains(players.duel().copied(), leg)
            }
            Matches::Groups(groups) => groups.contains(players, leg),
            Matches::Panel(panel) => panel.contains(players, leg),
        }
    }

    pub(crate) fn scheduler(&self, paired_seeds: bool) -> impl Scheduler {
        let pairings: Box<dyn Iterator<Item = Pairing>> = match &self.matches {
            Matches::Pairs(pairs) => Box::new(pairs.pairings(paired_seeds)),
            Matches::Groups(groups) => Box::new(groups.pairings()),
            Matches::Panel(panel) => Box::new(panel.pairings(paired_seeds)),
        };
        let variants = self.contest.variant_count();
        let in_each_variant = move |pairing: Pairing| {
            (0..variants).map(move |variant| Pairing {
                position: pairing.position * variants as u64 + variant as u64,
                variant,
                seed: self.contest.variant_seed(variant, pairing.seed),
                ..pairing.clone()
            })
        };
        InOrder {
            pairings: pairings.flat_map(in_each_variant),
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
