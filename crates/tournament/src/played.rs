//! The stored matches that belong to a contest as it now stands.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap};

use joute_game::{End, PerSeat, Rules, Seat, SeatRecord};

use crate::schedule::{League, seed_of};
use crate::store::{MatchKey, StoredMatch, StoredPlayer};
use crate::{Contest, Format, SeatSummary, Stage, Store, StoreError};

/// Some of a contest's matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    League,
    Panel,
    Ladder,
    /// With those of any earlier final among the same entries.
    Final,
    Trials,
}

/// What is known of a match without unpacking its record.
#[derive(Clone, Debug)]
pub struct Played<'a> {
    /// The number that the page shows and `joute replay` takes.
    pub number: u64,
    pub stage: Stage,
    pub variant: usize,
    /// Among the matches of its pair, from 0. With more than two seats, it is the round.
    pub leg: u32,
    /// Places in the list of entrants.
    pub places: PerSeat<usize>,
    /// Unknown for a match of format 1, whose names give it.
    pub(crate) stored_seed: Option<u64>,
    pub end: End,
    pub ending: &'a str,
    pub seats: PerSeat<SeatSummary>,
}

impl Played<'_> {
    pub fn seed(&self, contest: &Contest, rules: &dyn Rules) -> u64 {
        let paired_seeds = rules.conventions().paired_seeds;
        (self.stored_seed).unwrap_or_else(|| seed_of(contest, &self.places, self.leg, paired_seeds))
    }

    /// What the match is worth between two of its seats, as if they were the first and the second.
    pub fn end_between(&self, first: Seat, second: Seat) -> End {
        match self.seats[first].rank.cmp(&self.seats[second].rank) {
            _ if self.end == End::Void => End::Void,
            Ordering::Less => End::Win(Seat::FIRST),
            Ordering::Equal => End::Draw,
            Ordering::Greater => End::Win(Seat::SECOND),
        }
    }
}

impl Contest {
    /// The matches that decide the ranking.
    pub fn ranked_part(&self) -> Part {
        match self.format {
            _ if self.has_trials => Part::Trials,
            Format::RoundRobin | Format::Gauntlet => Part::League,
            Format::Panel => Part::Panel,
            Format::Ladder => Part::Ladder,
        }
    }
}

/// Whether the entry could not be made ready, which is the only way to have no command.
pub fn cannot_run(seat: &SeatRecord) -> bool {
    seat.command.is_empty()
}

impl Store {
    /// The round robin or the gauntlet, seated as its stored matches are.
    pub(crate) fn league<'a>(&self, contest: &'a Contest) -> Result<League<'a>, StoreError> {
        let places = self.places(contest)?;
        League::new(contest).keep_seating(|legs| {
            let mut starts = HashMap::new();
            self.for_each_key(legs, |MatchKey { players, leg, .. }| {
                if let Some(pair) = places_of(&players, &places).filter(|it| it.count() == 2) {
                    let pair = pair.duel().copied();
                    let [starter, other] = if leg % 2 == 0 { pair } else { pair.swapped() }.into();
                    *starts.entry((starter, other)).or_default() += 1;
                }
            })?;
            Ok(starts)
        })
    }

    /// Those that decide the ranking.
    pub fn for_each_played(
        &self,
        contest: &Contest,
        visit: impl FnMut(Played),
    ) -> Result<(), StoreError> {
        self.for_each_in(contest, contest.ranked_part(), visit)
    }

    /// Visits them one at a time, so that memory does not grow with their number.
    pub fn for_each_in(
        &self,
        contest: &Contest,
        part: Part,
        mut visit: impl FnMut(Played),
    ) -> Result<(), StoreError> {
        let (stage, schedule) = match part {
            Part::League => (Stage::League, Some(self.league(contest)?)),
            Part::Panel => (Stage::Panel, Some(League::of_panel(contest))),
            Part::Ladder => (Stage::Ladder { round: 0 }, None),
            Part::Final => (Stage::Final, None),
            Part::Trials => (Stage::Trial { key: 0 }, None),
        };
        if schedule
            .as_ref()
            .is_some_and(|schedule| schedule.len() == 0)
        {
            return Ok(());
        }
        let panel = contest.panel().filter(|_| part == Part::Trials);
        let players = BTreeSet::from_iter(contest.contenders().chain(panel));
        let belongs = |places: &PerSeat<usize>, leg| match &schedule {
            Some(schedule) => schedule.contains(places, leg),
            None => places.count() == contest.seats && places.iter().all(|it| players.contains(it)),
        };
        let places = self.places(contest)?;
        let rules = self.rules(contest)?;
        self.for_each_match(stage.name(), |stored: StoredMatch| {
            if let Some(variant) = rules.iter().position(|&it| it == stored.key.rules)
                && let Some(places) = places_of(&stored.key.players, &places)
                && belongs(&places, stored.key.leg)
            {
                visit(Played {
                    number: stored.number,
                    stage: stored.key.stage,
                    variant,
                    leg: stored.key.leg,
                    places,
                    stored_seed: stored.seed,
                    end: stored.end,
                    ending: stored.ending,
                    seats: stored.seats,
                });
            }
        })
    }
}

/// Their places, if all are listed.
fn places_of(
    players: &PerSeat<StoredPlayer>,
    places: &HashMap<StoredPlayer, usize>,
) -> Option<PerSeat<usize>> {
    (players.iter())
        .map(|player| places.get(player).copied())
        .collect()
}
