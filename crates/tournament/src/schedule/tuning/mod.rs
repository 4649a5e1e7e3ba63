//! Searches for a bot's strongest arguments, and then measures them on fresh seeds.
//!
//! Each trial of the search compares two sets of values, as a [comparison](super::comparison) does
//! two versions. The search goes in rounds, each drawn from the results of all those before, so the
//! order in which results come changes nothing.

mod parameter;
#[cfg(test)]
mod simulation;

use std::collections::{BTreeMap, VecDeque};

use joute_game::{Points, Record, Rules, seed};
use joute_stats::SequentialTest;
use joute_stats::tuning::{Duel, Effect, Region, effects};

use super::comparison::{ComparedGame, Evidence, NEW, OLD, Trials};
use super::{Next, Pairing, Scheduler};
pub use parameter::{Parameter, Value};

pub const MOST_PARAMETERS: usize = 12;
/// The measurement at the end has one game in so many.
const MEASURED_PART: usize = 5;
/// A round has this part of the trials so far.
const GROWTH: usize = 6;
const SHORTEST_ROUND: usize = 50;
const LONGEST_ROUND: usize = 5000;

/// A bot's arguments, in which `{NAME}` stands for each parameter.
pub struct Template {
    pub words: Vec<String>,
    pub parameters: Vec<Parameter>,
}

pub struct Tuning<'a> {
    rules: &'a dyn Rules,
    template: &'a Template,
    trials: Trials,
    /// Both count trials.
    to_search: usize,
    to_measure: usize,
    duels: Vec<Duel>,
    /// The two points of each trial of the round.
    round: Vec<[Vec<f64>; 2]>,
    queue: VecDeque<Pairing>,
    /// Of the round, by position.
    games: BTreeMap<u64, ComparedGame>,
    awaited: usize,
    next_position: u64,
    /// The best point so far.
    best: Vec<f64>,
    /// Of the best values against the middle of the ranges, once the search is over.
    pub measurement: Option<Evidence>,
    /// In how many games the bot had a fault, and the first of them with its arguments.
    pub faults: Option<(u64, ComparedGame, Vec<String>)>,
}

impl Template {
    pub fn values_at(&self, point: &[f64]) -> impl Iterator<Item = (&str, Value)> {
        let parameters = self.parameters.iter().zip(point.to_vec());
        parameters.map(|(parameter, at)| (&*parameter.name, parameter.value_at(at)))
    }

    pub fn arguments_at(&self, point: &[f64]) -> Vec<String> {
        let mut words = self.words.clone();
        for (name, value) in self.values_at(point) {
            for word in &mut words {
                *word = word.replace(&format!("{{{name}}}"), &value.to_string());
            }
        }
        words
    }

    pub fn middle(&self) -> Vec<f64> {
        vec![0.0; self.parameters.len()]
    }

    fn snap(&self, point: &[f64]) -> Vec<f64> {
        (self
            .parameters
            .iter()
            .zip(point)
            .map(|(parameter, &at)| parameter.snap(at)))
        .collect()
    }
}

impl<'a> Tuning<'a> {
    /// With fewer, the search could not fit its model even once.
    pub fn fewest_trials(template: &Template) -> usize {
        let parameters = template.parameters.len();
        SHORTEST_ROUND + 3 * parameters * (parameters + 3)
    }

    pub fn new(
        rules: &'a dyn Rules,
        template: &'a Template,
        trials: Trials,
        most_trials: usize,
    ) -> Tuning<'a> {
        let to_measure = most_trials / MEASURED_PART;
        let mut tuning = Tuning {
            rules,
            template,
            trials,
            to_search: most_trials - to_measure,
            to_measure,
            duels: Vec::new(),
            round: Vec::new(),
            queue: VecDeque::new(),
            games: BTreeMap::new(),
            awaited: 0,
            next_position: 0,
            best: template.middle(),
            measurement: None,
            faults: None,
        };
        tuning.plan_round();
        tuning
    }

    pub fn best(&self) -> &[f64] {
        &self.best
    }

    pub fn is_measuring(&self) -> bool {
        self.duels.len() == self.to_search
    }

    /// Those of the rounds that are over.
    pub fn games(&self) -> u64 {
        self.next_position - (self.awaited + self.games.len()) as u64
    }

    /// For each parameter and each of its [bands](Parameter::bands), in points a game.
    pub fn effects(&self) -> Vec<Vec<Option<Effect>>> {
        let bands = self.template.parameters.iter().map(|it| it.bands().len());
        effects(
            &self.duels,
            &Vec::from_iter(bands),
            &self.template.snap(&self.best),
        )
    }

    fn plan_round(&mut self) {
        let first_trial = self.duels.len();
        let region = Region::fit(self.best.len(), &self.duels);
        self.best = region.centre().into();
        self.round = if self.is_measuring() {
            let points = [self.best.clone(), self.template.middle()];
            let [best, middle] = points.each_ref().map(|it| self.template.arguments_at(it));
            vec![points; if best == middle { 0 } else { self.to_measure }]
        } else {
            self.draw(&region)
        };
        let games = self.trials.games_per_trial();
        for (trial, points) in (first_trial..).zip(&self.round) {
            let arguments = points.each_ref().map(|it| self.template.arguments_at(it));
            for position in trial * games..(trial + 1) * games {
                (self.queue).push_back(
                    self.trials
                        .seating(position)
                        .pairing(position as u64, Some(&arguments)),
                );
            }
        }
        self.awaited = self.queue.len();
        self.next_position += self.awaited as u64;
        if self.awaited == 0 {
            self.measure(&[]);
        }
    }

    /// The budget only cuts a round short, so that a larger one goes on from there.
    fn draw(&self, region: &Region) -> Vec<[Vec<f64>; 2]> {
        let done = self.duels.len();
        let size = (done / GROWTH).clamp(SHORTEST_ROUND, LONGEST_ROUND);
        let mut state = seed::derive(self.trials.seed, &[b"tune", &(done as u64).to_le_bytes()]);
        let uniform = || {
            state = seed::derive(state, &[]);
            state as f64 / seed::LIMIT as f64
        };
        let points = Vec::from_iter(
            region
                .draw(uniform)
                .take(2 * size)
                .map(|it| self.template.snap(&it)),
        );
        // Points that were drawn one after the other are somewhat alike, and would say less.
        let pairs = (0..size).map(|trial| [trial, trial + size].map(|it| points[it].clone()));
        pairs.take(self.to_search - done).collect()
    }

    fn close_round(&mut self) {
        let games = Vec::from_iter(std::mem::take(&mut self.games).into_values());
        let round = std::mem::take(&mut self.round);
        let trials = games.chunks(self.trials.games_per_trial());
        for (points, trial) in round.iter().zip(trials.clone()) {
            trial.iter().for_each(|game| self.note_faults(game, points));
        }
        if self.is_measuring() {
            return self.measure(&games);
        }
        let duel = |(points, trial): (_, &[ComparedGame])| {
            let leads = trial
                .iter()
                .map(|game| game.points_of(NEW) - game.points_of(OLD));
            let own_games = trial
                .iter()
                .filter(|it| it.seating.seats_of(NEW).next().is_some());
            let lead = leads.sum::<Points>().as_f64() / own_games.count() as f64;
            Duel { points, lead }
        };
        self.duels.extend(round.into_iter().zip(trials).map(duel));
        self.plan_round();
    }

    /// All its games are played, whatever they show, so that its estimate has no bias.
    fn measure(&mut self, games: &[ComparedGame]) {
        let test = SequentialTest {
            elo0: 0.0,
            elo1: SequentialTest::USUAL_MARGIN,
        };
        let mut evidence = Evidence::new(test, self.trials);
        (games.chunks(self.trials.games_per_trial())).for_each(|trial| evidence.add(trial));
        self.measurement = Some(evidence);
    }

    fn note_faults(&mut self, game: &ComparedGame, points: &[Vec<f64>; 2]) {
        let has_fault = |&version: &usize| game.faults_of(version).next().is_some();
        if let Some(version) = [NEW, OLD].into_iter().find(has_fault) {
            let first = || {
                (
                    0,
                    game.clone(),
                    self.template.arguments_at(&points[version]),
                )
            };
            self.faults.get_or_insert_with(first).0 += 1;
        }
    }

    /// Whether the best values are shown to be stronger than the middle of the ranges.
    pub fn has_gained(&self) -> bool {
        self.measurement.as_ref().is_some_and(|evidence| {
            evidence.estimate().interval[0] > 0.0 && evidence.points(NEW) > evidence.points(OLD)
        })
    }
}

impl Scheduler for Tuning<'_> {
    fn next(&mut self) -> Next {
        match self.queue.pop_front() {
            Some(pairing) => Next::Play(pairing),
            None if self.measurement.is_some() => Next::Done,
            None => Next::Wait,
        }
    }

    fn planned(&self) -> u64 {
        ((self.to_search + self.to_measure) * self.trials.games_per_trial()) as u64
    }

    fn on_result(&mut self, pairing: &Pairing, record: &Record) {
        let seating = self.trials.seating(pairing.position as usize);
        (self.games).insert(
            pairing.position,
            ComparedGame::new(seating, record, self.rules),
        );
        self.awaited -= 1;
        if self.awaited == 0 {
            self.close_round();
        }
    }
}
