//! Plays two versions of a bot until a sequential test says whether the new one is better.

mod evidence;
mod played;
mod schedule;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use joute_entry::Entry;
use joute_sandbox::ProcessPool;
use joute_stats::SequentialTest;
use joute_tournament::MatchRunner;

pub(crate) use evidence::{Evidence, Totals};
pub(crate) use played::Played;
pub(crate) use schedule::{Fixture, NEW, OLD, Schedule};

pub(crate) struct Comparison<'a> {
    pub runner: MatchRunner<'a>,
    /// The new version, the old one, and the field.
    pub entries: &'a [Entry],
    pub schedule: Schedule,
    pub test: SequentialTest,
    pub most_trials: usize,
    pub jobs: usize,
    /// Once this is set, the running games finish and no other starts.
    pub stop: &'a AtomicBool,
}

impl Comparison<'_> {
    /// Games count in the schedule's order, so neither their length nor `jobs` sways the result.
    pub(crate) fn play(&self, mut report: impl FnMut(&Evidence)) -> io::Result<Evidence> {
        let next_game = AtomicUsize::new(0);
        thread::scope(|scope| {
            let (results, finished) = mpsc::channel();
            for _ in 0..self.jobs {
                let (next_game, results) = (&next_game, results.clone());
                thread::Builder::new().spawn_scoped(scope, move || {
                    let _cores = self.runner.supervisor.claim_cores();
                    self.work(next_game, results);
                })?;
            }
            drop(results);

            let mut evidence = Evidence::new(self.test, self.schedule.field > 0);
            let (mut early, mut trial) = (BTreeMap::new(), Vec::new());
            for (number, game) in finished {
                early.insert(number, game?);
                while let Some(game) = early.remove(&(evidence.games + trial.len())) {
                    trial.push(game);
                    if trial.len() == self.schedule.games_per_trial() {
                        evidence.add(&std::mem::take(&mut trial));
                        if evidence.is_final() {
                            return Ok(evidence);
                        }
                        report(&evidence);
                    }
                }
            }
            Ok(evidence)
        })
    }

    /// Plays until the schedule ends, or nobody takes the results any more.
    fn work(&self, next_game: &AtomicUsize, results: Sender<(usize, io::Result<Played>)>) {
        let mut pool = ProcessPool::default();
        loop {
            let number = next_game.fetch_add(1, Relaxed);
            if self.stop.load(Relaxed)
                || number / self.schedule.games_per_trial() >= self.most_trials
            {
                return;
            }
            let fixture = self.schedule.fixture(number);
            let record = self.runner.play(
                fixture.seed,
                &fixture.seats.map(|entry| &self.entries[entry]).into(),
                &mut pool,
            );
            let played = record.map(|record| Played::new(fixture, &record, self.runner.rules));
            if results.send((number, played)).is_err() {
                return;
            }
        }
    }
}
