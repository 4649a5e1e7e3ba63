//! What the trials so far add up to.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet};

use joute_game::{FaultKind, Points};
use joute_stats::{Estimate, SequentialTest, Verdict};

use super::{ComparedGame, NEW, OLD, Trials};
use crate::Breakdown;

/// Bots that play the same games for this many seeds are taken to ignore the seed.
const REPEATS_TO_STOP: usize = 20;
/// An equal version is this far behind on points about one time in 200.
const DEVIATIONS_BEHIND: f64 = 2.58;
const LOSSES_KEPT: usize = 3;

pub struct Evidence {
    pub test: SequentialTest,
    pub games: usize,
    /// How many trials had each outcome, from the new version's worst to its best.
    pub counts: Vec<u32>,
    /// Of the new and the old version, by opponent. When they play each other, that is under `OLD`.
    pub totals: BTreeMap<usize, [VersionTotals; 2]>,
    /// Of the new and the old version.
    pub breakdowns: [Breakdown; 2],
    /// By entry and kind: in how many games, and the first of them.
    pub faults: BTreeMap<(usize, FaultKind), (u32, ComparedGame)>,
    /// Whether the two versions have made the same moves wherever they were in the same place.
    pub alike: bool,
    losses: Vec<(Severity, ComparedGame)>,
    first_trial: Vec<u64>,
    varies: bool,
    /// The sum, over the trials, of the square of the gap between the two versions' points.
    squared_gaps: f64,
}

#[derive(Clone, Copy, Default)]
pub struct VersionTotals {
    /// Losses, draws and wins.
    pub results: [u32; 3],
    pub points: Points,
}

/// Whether it had a fault, then by how much it fell short.
type Severity = (bool, Points);

impl Evidence {
    pub(crate) fn new(test: SequentialTest, trials: Trials) -> Evidence {
        Evidence {
            test,
            games: 0,
            counts: vec![0; trials.outcomes()],
            totals: BTreeMap::new(),
            breakdowns: [NEW, OLD].map(|_| Breakdown::new(trials.seats)),
            faults: BTreeMap::new(),
            alike: true,
            losses: Vec::new(),
            first_trial: Vec::new(),
            varies: false,
            squared_gaps: 0.0,
        }
    }

    pub(crate) fn add(&mut self, trial: &[ComparedGame]) {
        let fingerprints: Vec<u64> = trial.iter().map(|game| game.fingerprint).collect();
        if self.games == 0 {
            self.first_trial = fingerprints;
        } else {
            self.varies |= fingerprints != self.first_trial;
        }
        self.games += trial.len();
        let (twins, _) = trial.as_chunks();
        self.alike &= twins
            .iter()
            .all(|[new, old]| new.fingerprint == old.fingerprint);
        trial.iter().for_each(|game| self.tally(game));
        let gaps = trial.iter().map(|it| it.points_of(NEW) - it.points_of(OLD));
        self.squared_gaps += gaps.sum::<Points>().as_f64().powi(2);

        let outcome = if self.is_against_field() {
            self.outcome_against_field(twins)
        } else {
            self.outcome_of_pair(trial)
        };
        self.counts[outcome] += 1;
    }

    pub fn is_against_field(&self) -> bool {
        self.counts.len() == 3
    }

    /// Whether every seed so far has given the same games.
    pub fn repeats(&self) -> bool {
        !self.varies && self.trials() > 1
    }

    pub fn verdict(&self) -> Verdict {
        let [lower, upper] = self.test.verdicts();
        let is_unchanged = self.alike && self.repeats() && self.trials() >= REPEATS_TO_STOP;
        match self.test.verdict(&self.counts) {
            _ if is_unchanged && upper == Verdict::NotWorse => upper,
            _ if !self.varies => Verdict::Undecided,
            _ if self.wins_trials_but_not_points() => lower,
            verdict => verdict,
        }
    }

    /// Whether the new version passes the test, which counts trials, but its points say otherwise.
    pub fn wins_trials_but_not_points(&self) -> bool {
        let lead = (self.points(NEW) - self.points(OLD)).as_f64();
        match self.test.verdict(&self.counts) {
            Verdict::Better => lead <= 0.0,
            // An equal version is a little behind every other time.
            Verdict::NotWorse => lead < -DEVIATIONS_BEHIND * self.squared_gaps.sqrt(),
            _ => false,
        }
    }

    pub fn is_final(&self) -> bool {
        self.verdict() != Verdict::Undecided || self.repeats() && self.trials() >= REPEATS_TO_STOP
    }

    pub fn estimate(&self) -> Estimate {
        let most = if self.repeats() { 1 } else { u32::MAX };
        Estimate::new(&Vec::from_iter(
            self.counts.iter().map(|&count| count.min(most)),
        ))
    }

    pub fn points(&self, version: usize) -> Points {
        let mut points = Points::default();
        self.totals
            .values()
            .for_each(|totals| points += totals[version].points);
        points
    }

    /// The worst first.
    pub fn worst_losses(&self) -> impl Iterator<Item = &ComparedGame> {
        self.losses.iter().map(|(_, game)| game)
    }

    fn trials(&self) -> usize {
        self.counts.iter().sum::<u32>() as usize
    }

    /// The outcome of a pair of games between the two versions, in half wins.
    fn outcome_of_pair(&mut self, pair: &[ComparedGame]) -> usize {
        for game in pair
            .iter()
            .filter(|game| game.result_of(NEW) < game.result_of(OLD))
        {
            self.note_loss(game, game.lead_of(OLD));
        }
        pair.iter().map(|game| game.result_of(NEW)).sum()
    }

    /// The outcome of a trial against the field, which goes to whichever took more points from it.
    fn outcome_against_field(&mut self, twins: &[[ComparedGame; 2]]) -> usize {
        let [mut new_points, mut old_points] = [Points::default(); 2];
        for [new, old] in twins {
            new_points += new.points_of(NEW);
            old_points += old.points_of(OLD);
            if new.points_of(NEW) < old.points_of(OLD) {
                self.note_loss(new, old.lead_of(OLD) - new.lead_of(NEW));
            }
        }
        match new_points.cmp(&old_points) {
            Ordering::Less => 0,
            Ordering::Equal => 1,
            Ordering::Greater => 2,
        }
    }

    fn tally(&mut self, game: &ComparedGame) {
        for duel in &game.duels {
            let by_version = self.totals.entry(duel.opponent.max(OLD)).or_default();
            by_version[duel.version].results[duel.result] += 1;
            by_version[duel.version].points += duel.points;
            self.breakdowns[duel.version].add(
                game.seating.variant,
                duel.seat,
                duel.opponent,
                duel.result,
            );
        }
        let seats = game.seating.seats.iter().zip(game.faults.iter());
        let faults = seats.filter_map(|(&entry, fault)| Some((entry, fault.as_ref()?.kind)));
        for fault in BTreeSet::from_iter(faults) {
            let (games, _) = self
                .faults
                .entry(fault)
                .or_insert_with(|| (0, game.clone()));
            *games += 1;
        }
    }

    fn note_loss(&mut self, game: &ComparedGame, shortfall: Points) {
        if self
            .worst_losses()
            .all(|loss| loss.fingerprint != game.fingerprint)
        {
            let has_fault = game.faults_of(NEW).next().is_some();
            self.losses.push(((has_fault, shortfall), game.clone()));
            self.losses.sort_by_key(|&(severity, _)| Reverse(severity));
            self.losses.truncate(LOSSES_KEPT);
        }
    }
}
