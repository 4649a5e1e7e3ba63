//! Entries of like ratings meet, since such matches say most about the order.
//!
//! A ladder goes in rounds, and chooses each from the results of all those before. So neither the
//! order in which results come nor an interruption changes a pairing.

mod round;
#[cfg(test)]
mod simulation;
mod tally;

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use joute_game::{PerSeat, Record, Seat, seed};

use super::{Next, Pairing, PlayerId, Scheduler, Stage};
use crate::Contest;
use crate::placing::Placing;
use round::Round;
pub use tally::Rated;
pub(crate) use tally::Tally;

pub(crate) struct Ladder<'a> {
    contest: &'a Contest,
    paired_seeds: bool,
    /// In an order drawn from the seed and the names, so that the order of the list is of no weight.
    players: Vec<PlayerId>,
    tally: Tally,
    /// The number of the next round.
    round: u32,
    queue: VecDeque<Pairing>,
    /// The results that the round still lacks.
    awaited: usize,
    /// Those who have played since the ratings were last fitted.
    moved: BTreeSet<PlayerId>,
    changed_ratings: Vec<(PlayerId, Rated)>,
    planned: u64,
}

/// A ladder's stored results, of which the last round may be unfinished.
pub(crate) struct Results {
    earlier: Tally,
    round: u32,
    latest: Vec<(PerSeat<PlayerId>, u32, Placing)>,
}

impl Results {
    pub(crate) fn new(tally: Tally) -> Results {
        Results {
            earlier: tally,
            round: 0,
            latest: Vec::new(),
        }
    }

    /// In the order in which they were stored.
    pub(crate) fn add(
        &mut self,
        round: u32,
        players: PerSeat<PlayerId>,
        leg: u32,
        placing: Placing,
    ) {
        if round > self.round {
            self.close_round();
            self.round = round;
        }
        self.latest.push((players, leg, placing));
    }

    pub(crate) fn into_tally(mut self) -> Tally {
        self.close_round();
        self.earlier
    }

    fn close_round(&mut self) {
        for (players, leg, placing) in self.latest.drain(..) {
            self.earlier.add(&players, leg, &placing);
        }
    }
}

/// How many more matches a ladder is to play; without a budget, that is an estimate.
pub(crate) fn unplayed(contest: &Contest, tally: &Tally, ratings: &[Rated]) -> u64 {
    if contest.contenders().count() < contest.seats {
        return 0;
    }
    let to_settle = |player: PlayerId| ratings[player].matches_to_settle(contest.seats);
    let needs = Vec::from_iter(contest.contenders().map(to_settle));
    let shared = needs.iter().sum::<u64>().div_ceil(contest.seats as u64);
    match contest.budget {
        Some(budget) => budget.saturating_sub(tally.total()),
        None => needs.into_iter().fold(shared, u64::max),
    }
}

impl<'a> Ladder<'a> {
    /// It takes up the last round where that stopped, unless the entries have changed since.
    pub(crate) fn new(contest: &'a Contest, stored: Results, paired_seeds: bool) -> Ladder<'a> {
        let mut players = Vec::from_iter(contest.contenders());
        players.sort_by_cached_key(|&player| {
            let name = &contest.entrants[player].name;
            (
                seed::derive(contest.seed, &[b"ladder", name.as_bytes()]),
                name,
            )
        });
        let mut ladder = Ladder {
            contest,
            paired_seeds,
            players,
            tally: stored.earlier,
            round: stored.round,
            queue: VecDeque::new(),
            awaited: 0,
            moved: BTreeSet::new(),
            changed_ratings: Vec::new(),
            planned: 0,
        };
        ladder.plan_round();
        let mut played = HashSet::<_>::from_iter(
            stored
                .latest
                .iter()
                .map(|(players, leg, _)| (players.clone(), *leg)),
        );
        (ladder.queue).retain(|pairing| !played.remove(&(pairing.players.clone(), pairing.leg)));
        if !played.is_empty() {
            ladder.queue.clear();
        }
        ladder.awaited = ladder.queue.len();
        for (players, leg, placing) in &stored.latest {
            ladder.add(players, *leg, placing);
        }
        ladder.planned = unplayed(contest, &ladder.tally, &ladder.tally.ratings());
        ladder
    }

    fn add(&mut self, players: &PerSeat<PlayerId>, leg: u32, placing: &Placing) {
        self.tally.add(players, leg, placing);
        self.moved.extend(players.iter());
    }

    /// A budget only cuts a round short, so that a larger one goes on from there.
    fn plan_round(&mut self) {
        let Contest { seats, budget, .. } = *self.contest;
        let ratings = self.tally.ratings();
        let moved = std::mem::take(&mut self.moved).into_iter();
        (self.changed_ratings).extend(moved.map(|player| (player, ratings[player])));

        let round = Round::new(&self.tally, seats, &self.players, &ratings);
        let mut next_legs = HashMap::new();
        for group in round.groups(budget.is_none()) {
            let group = self.in_order_of_names(&group);
            let next_leg = next_legs
                .entry(group.clone())
                .or_insert_with(|| self.tally.next_leg(&group).next_multiple_of(seats as u32));
            for leg in *next_leg..*next_leg + seats as u32 {
                let position = self.tally.total() + self.queue.len() as u64;
                if budget.is_none_or(|budget| position < budget) {
                    self.queue.push_back(self.pairing(position, &group, leg));
                }
            }
            *next_leg += seats as u32;
        }
        self.awaited = self.queue.len();
        self.round += 1;
    }

    fn in_order_of_names(&self, group: &PerSeat<PlayerId>) -> PerSeat<PlayerId> {
        let mut group = group.clone();
        let players = group.iter_mut().into_slice();
        players.sort_by_key(|&player| &self.contest.entrants[player].name);
        group
    }

    /// A group's players move round the seats. Each version has seeds of its own, or a student could
    /// prepare for the very games that the last one lost.
    fn pairing(&self, position: u64, group: &PerSeat<PlayerId>, leg: u32) -> Pairing {
        let contest = self.contest;
        let group_seed = group.iter().fold(contest.seed, |seed, &player| {
            let entrant = &contest.entrants[player];
            let upload = entrant.upload.unwrap_or_default().to_le_bytes();
            seed::derive(seed, &[b"ladder", entrant.name.as_bytes(), &upload])
        });
        let turn = leg / contest.seats as u32;
        let number = if self.paired_seeds { turn } else { leg };
        let players = group.iter().as_slice();
        let player = |seat: Seat| players[(seat.index() + leg as usize) % contest.seats];
        Pairing {
            position,
            stage: Stage::Ladder { round: self.round },
            arguments: PerSeat::default(),
            variant: ((group_seed + u64::from(turn)) % contest.variant_count() as u64) as usize,
            players: PerSeat::from_fn(contest.seats, player),
            leg,
            seed: seed::derive(group_seed, &[&number.to_le_bytes()]),
        }
    }
}

impl Scheduler for Ladder<'_> {
    fn next(&mut self) -> Next {
        if self.awaited == 0 && !self.moved.is_empty() {
            self.plan_round();
        }
        match self.queue.pop_front() {
            Some(pairing) => Next::Play(pairing),
            None if self.awaited == 0 => Next::Done,
            None => Next::Wait,
        }
    }

    fn planned(&self) -> u64 {
        self.planned
    }

    fn on_result(&mut self, pairing: &Pairing, record: &Record) {
        self.add(&pairing.players, pairing.leg, &Placing::of_record(record));
        self.awaited -= 1;
    }

    fn take_ratings(&mut self) -> Vec<(PlayerId, Rated)> {
        std::mem::take(&mut self.changed_ratings)
    }
}
