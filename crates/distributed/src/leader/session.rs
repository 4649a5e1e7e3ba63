//! One round after another of the leader's work.

use std::time::{Duration, Instant};

use joute_entry::BundleCache;
use joute_game::Side;
use joute_game::text::count;
use joute_tournament::{Desk, Progress, Tournament};
use postgres::Client;
use rayon::prelude::*;

use super::Leader;
use super::pending_jobs::{FAILURES_TO_GIVE_UP, PendingJob, PendingJobs};
use super::tables::{Delivery, LeaderTables};
use super::worker_registry::{FAILURES_TO_DISMISS, WorkerRegistry};
use crate::{Error, Manifest};

/// The most matches on the board, whatever the size of the tournament.
const WINDOW: usize = 8192;
const RESULTS_AT_ONCE: usize = 512;
const INSPECT_EVERY: Duration = Duration::from_millis(500);

pub(super) struct Session<'a> {
    leader: &'a Leader<'a>,
    tournament: &'a Tournament<'a>,
    desk: Desk<'a>,
    tables: LeaderTables,
    pending: PendingJobs,
    workers: WorkerRegistry<'a>,
    /// When the board was opened on the present connection.
    opened: Option<Instant>,
    inspected: Instant,
}

pub(super) enum Pace {
    Busy,
    Idle,
    Done,
}

impl<'a> Session<'a> {
    pub(super) fn new(
        leader: &'a Leader,
        tournament: &'a Tournament,
        desk: Desk<'a>,
        tables: LeaderTables,
    ) -> Session<'a> {
        let (pending, workers) = (PendingJobs::default(), WorkerRegistry::new(leader.note));
        let inspected = Instant::now();
        Session { leader, tournament, desk, tables, pending, workers, opened: None, inspected }
    }

    pub(super) fn progress(&self) -> Progress {
        self.desk.progress()
    }

    pub(super) fn is_finished(&self) -> bool {
        let Progress { played, found, given_up, scheduled } = self.progress();
        played + found + given_up == scheduled
    }

    pub(super) fn top_up(&mut self) -> Result<(), Error> {
        while self.pending.len() < WINDOW
            && let Some(ticket) = self.desk.next_unplayed()?
        {
            self.pending.open(PendingJob { ticket, failures: 0 });
        }
        Ok(())
    }

    /// Does nothing if it is open already.
    pub(super) fn open_tables(
        &mut self,
        database: &mut Client,
        manifest: &Manifest,
        bundles: &BundleCache,
    ) -> Result<(), Error> {
        if self.opened.is_none() {
            self.tables.open(database, manifest, bundles)?;
            self.pending.mark_all_unposted();
            self.opened = Some(Instant::now());
        }
        Ok(())
    }

    /// Nothing is assumed of what the database has kept.
    pub(super) fn forget_tables(&mut self) {
        self.opened = None;
    }

    pub(super) fn round(
        &mut self,
        database: &mut Client,
        is_stopping: bool,
    ) -> Result<Pace, Error> {
        let collected = self.collect(database)?;
        if self.is_finished() || is_stopping && self.tables.drain(database)? {
            self.tables.clear(database)?;
            return Ok(Pace::Done);
        }
        if !is_stopping {
            self.top_up()?;
            self.tables.post(database, &self.pending.take_unposted())?;
        }
        if self.inspected.elapsed() > INSPECT_EVERY {
            if !is_stopping {
                self.audit(database)?;
                self.workers.update(self.tables.workers(database, self.leader.lease)?);
            }
            self.reap(database)?;
            self.inspected = Instant::now();
        }
        Ok(if collected == RESULTS_AT_ONCE { Pace::Busy } else { Pace::Idle })
    }

    /// A result leaves the database only after it is in the store.
    fn collect(&mut self, database: &mut Client) -> Result<usize, Error> {
        let mut transaction = database.transaction()?;
        let deliveries = self.tables.collect(&mut transaction, RESULTS_AT_ONCE)?;
        let collected = deliveries.len();
        let awaited = |delivery: Delivery| Some((self.pending.take(delivery.position)?, delivery));
        let awaited = Vec::from_iter(deliveries.into_iter().filter_map(awaited));
        let tournament = self.tournament;
        let verify = |(job, Delivery { worker, played, .. }): (PendingJob, Delivery)| {
            let checked = |record| {
                let verdict = tournament.verify(job.ticket, record);
                verdict.map_err(|flaw| format!("its record was rejected, as {flaw}"))
            };
            (job, worker, played.and_then(checked))
        };
        let verdicts: Vec<_> =
            self.leader.pool.install(|| awaited.into_par_iter().map(verify).collect());

        let mut dismissals = Vec::new();
        for (job, worker, verdict) in verdicts {
            match verdict {
                Ok(packed) => {
                    self.desk.keep(job.ticket, &packed)?;
                    self.workers.credit(worker);
                }
                Err(cause) => {
                    self.retry(job, worker, &cause);
                    // A match that has failed before says little about this worker.
                    if job.failures == 0 && self.workers.blame(worker) {
                        dismissals.push((worker, cause));
                    }
                }
            }
        }
        self.desk.commit()?;
        transaction.commit()?;
        for (worker, cause) in dismissals {
            let reason =
                format!("{FAILURES_TO_DISMISS} matches in a row failed, the last because {cause}");
            self.tables.dismiss(database, worker, &reason)?;
        }
        Ok(collected)
    }

    /// Puts the board right if it has other matches than the pending jobs.
    fn audit(&mut self, database: &mut Client) -> Result<(), Error> {
        if !self.tables.keep_open(database)? {
            self.forget_tables();
        } else if self.tables.count(database)? != self.pending.len() {
            self.tables.retain(database, &self.pending.positions())?;
            self.pending.mark_all_unposted();
        }
        Ok(())
    }

    fn reap(&mut self, database: &mut Client) -> Result<(), Error> {
        // After an outage every worker looks dead, until it too has connected again.
        if self.opened.is_none_or(|opened| opened.elapsed() < self.leader.lease) {
            return Ok(());
        }
        let mut lapsed = self.tables.reap(database, self.leader.lease)?;
        lapsed.sort_by_key(|&(_, worker)| worker);
        for lease in lapsed.chunk_by(|a, b| a.1 == b.1) {
            let (name, held) = (self.workers.name(lease[0].1), lease.len() as u64);
            (self.leader.note)(&format!("lost {name}, with {}", count(held, "match", "matches")));
            for &(position, worker) in lease {
                if let Some(job) = self.pending.take(position) {
                    self.retry(job, worker, "the worker died or fell silent");
                }
            }
        }
        Ok(())
    }

    fn retry(&mut self, PendingJob { ticket, failures }: PendingJob, worker: i64, cause: &str) {
        if failures + 1 < FAILURES_TO_GIVE_UP {
            return self.pending.open(PendingJob { ticket, failures: failures + 1 });
        }
        let [first, second] =
            Side::BOTH.map(|side| &self.tournament.entries[ticket.seats[side]].name);
        (self.leader.note)(&format!(
            "gave up on {first} against {second}, seed {}. It failed {FAILURES_TO_GIVE_UP} times, \
             last on {}: {cause}",
            ticket.seed,
            self.workers.name(worker)
        ));
        self.desk.give_up(ticket);
    }
}
