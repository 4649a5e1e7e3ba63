//! One round after another of the leader's work.

use std::time::{Duration, Instant};

use joute_entry::BundleCache;
use joute_game::text::count;
use joute_runner::Runtime;
use joute_tournament::{Completion, Lineup, Pairing};
use postgres::Client;
use rayon::prelude::*;

use super::pending_jobs::{FAILURES_TO_GIVE_UP, PendingJob, PendingJobs};
use super::tables::{Delivery, LeaderTables};
use super::worker_registry::{FAILURES_TO_DISMISS, WorkerRegistry};
use crate::{Error, Manifest, cause};

/// The most matches in the database, whatever the size of the tournament.
const WINDOW: usize = 8192;
const RESULTS_AT_ONCE: usize = 512;
const INSPECT_EVERY: Duration = Duration::from_millis(500);

pub(super) struct Session<'a> {
    lineup: &'a Lineup<'a>,
    runtime: &'a Runtime,
    lease: Duration,
    tables: LeaderTables,
    manifest: Manifest,
    bundles: BundleCache,
    pending: PendingJobs,
    workers: WorkerRegistry<'a>,
    /// When the tournament was posted on the present connection.
    opened: Option<Instant>,
    inspected: Instant,
    /// The positions of the results that the last round read. They are stored before the next.
    unacknowledged: Vec<i64>,
    is_drained: bool,
    pub completed: Vec<(Pairing, Completion)>,
    pub has_backlog: bool,
    pub is_stopping: bool,
}

impl<'a> Session<'a> {
    pub(super) fn new(
        lineup: &'a Lineup<'a>,
        runtime: &'a Runtime,
        lease: Duration,
        tables: LeaderTables,
        manifest: Manifest,
        bundles: BundleCache,
    ) -> Session<'a> {
        Session {
            lineup,
            runtime,
            lease,
            tables,
            manifest,
            bundles,
            pending: PendingJobs::default(),
            workers: WorkerRegistry::new(runtime),
            opened: None,
            inspected: Instant::now(),
            unacknowledged: Vec::new(),
            is_drained: false,
            completed: Vec::new(),
            has_backlog: false,
            is_stopping: false,
        }
    }

    pub(super) fn room(&self) -> usize {
        WINDOW - self.pending.len()
    }

    pub(super) fn submit(&mut self, pairing: Pairing) {
        self.pending.open(PendingJob {
            pairing,
            failures: 0,
        });
    }

    pub(super) fn is_idle(&self) -> bool {
        self.is_drained || self.pending.len() == 0
    }

    /// Nothing is assumed of what the database has kept, and a stop does not wait for it.
    pub(super) fn note_outage(&mut self) {
        self.opened = None;
        self.is_drained = self.is_stopping;
    }

    pub(super) fn round(&mut self, database: &mut Client) -> Result<(), Error> {
        if self.opened.is_none() {
            let seats = self.lineup.runner.rules.seats();
            self.tables
                .open(database, &self.manifest, &self.bundles, seats)?;
            self.pending.mark_all_unposted();
            self.opened = Some(Instant::now());
        }
        self.tables.acknowledge(database, &self.unacknowledged)?;
        self.unacknowledged.clear();
        if self.is_stopping {
            self.is_drained = self.tables.drain(database)?;
        } else {
            self.tables.post(database, &self.pending.take_unposted())?;
        }
        if self.inspected.elapsed() > INSPECT_EVERY {
            if !self.is_stopping {
                self.audit(database)?;
                self.workers
                    .update(self.tables.workers(database, self.lease)?);
            }
            self.reap(database)?;
            self.inspected = Instant::now();
        }
        self.collect(database)
    }

    pub(super) fn clear(&self, database: &mut Client) -> Result<(), Error> {
        self.tables.clear(database)
    }

    fn collect(&mut self, database: &mut Client) -> Result<(), Error> {
        let deliveries = self.tables.results(database, RESULTS_AT_ONCE)?;
        self.has_backlog = deliveries.len() == RESULTS_AT_ONCE;
        self.unacknowledged
            .extend(deliveries.iter().map(|delivery| delivery.position));
        let awaited = |delivery: Delivery| Some((self.pending.take(delivery.position)?, delivery));
        let awaited = Vec::from_iter(deliveries.into_iter().filter_map(awaited));
        let lineup = self.lineup;
        let verify = |(job, Delivery { worker, played, .. }): (PendingJob, Delivery)| {
            let verdict = played.and_then(|record| {
                let verdict = lineup.verify(&job.pairing, record);
                verdict.map_err(|flaw| format!("its record was rejected, as {flaw}"))
            });
            (job, worker, verdict)
        };
        let verdicts: Vec<_> = self
            .runtime
            .pool
            .install(|| awaited.into_par_iter().map(verify).collect());

        let mut dismissals = Vec::new();
        for (job, worker, verdict) in verdicts {
            match verdict {
                Ok(packed) => {
                    self.completed
                        .push((job.pairing, Completion::Played(Box::new(packed))));
                    self.workers.credit(worker);
                }
                Err(cause) => {
                    if let Some(failure) = cause::referee_failure(&cause) {
                        self.completed
                            .push((job.pairing, Completion::RefereeFailed(failure)));
                        continue;
                    }
                    // A match that has failed before says little about this worker.
                    if job.failures == 0 && self.workers.blame(worker) {
                        dismissals.push((worker, cause.clone()));
                    }
                    self.retry(job, worker, &cause);
                }
            }
        }
        dismissals.into_iter().try_for_each(|(worker, cause)| {
            let reason =
                format!("{FAILURES_TO_DISMISS} matches in a row failed, the last because {cause}");
            self.tables.dismiss(database, worker, &reason)
        })
    }

    /// Puts the database right if it has other matches than those that are pending.
    fn audit(&mut self, database: &mut Client) -> Result<(), Error> {
        if !self.tables.keep_open(database)? {
            self.opened = None;
        } else if self.tables.count(database)? != self.pending.len() {
            self.tables.retain(database, &self.pending.positions())?;
            self.pending.mark_all_unposted();
        }
        Ok(())
    }

    fn reap(&mut self, database: &mut Client) -> Result<(), Error> {
        // After an outage every worker looks dead, until it too has connected again.
        if self
            .opened
            .is_none_or(|opened| opened.elapsed() < self.lease)
        {
            return Ok(());
        }
        let mut lapsed = self.tables.reap(database, self.lease)?;
        lapsed.sort_by_key(|&(_, worker)| worker);
        for lease in lapsed.chunk_by(|a, b| a.1 == b.1) {
            let held = count(lease.len() as u64, "match", "matches");
            self.runtime.note(&format!(
                "lost {}, with {held}",
                self.workers.name(lease[0].1)
            ));
            for &(position, worker) in lease {
                if let Some(job) = self.pending.take(position) {
                    self.retry(job, worker, "the worker died or fell silent");
                }
            }
        }
        Ok(())
    }

    fn retry(&mut self, PendingJob { pairing, failures }: PendingJob, worker: i64, cause: &str) {
        if failures + 1 < FAILURES_TO_GIVE_UP {
            return self.pending.open(PendingJob {
                pairing,
                failures: failures + 1,
            });
        }
        let names = pairing
            .players
            .iter()
            .map(|player| &*self.lineup.entries[player].name);
        self.runtime.note(&format!(
            "gave up on {}, seed {}. It failed {FAILURES_TO_GIVE_UP} times, last on {}: {cause}",
            Vec::from_iter(names).join(" against "),
            pairing.seed,
            self.workers.name(worker)
        ));
        self.completed.push((pairing, Completion::GivenUp));
    }
}
