//! A worker's stretch of play for one tournament.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use joute_game::text::escape;
use joute_tournament::{Completion, Executor, LocalExecutor, Pairing};
use postgres::Client;

use super::tables::{Columns, Finished, WorkerStatus, WorkerTables};
use crate::{Error, cause, position};

/// The longest between two renewals of the lease.
pub(super) const TICK: Duration = Duration::from_millis(200);

pub(super) struct WorkerSession<'a> {
    tables: WorkerTables<'a>,
    executor: LocalExecutor,
    columns: Columns,
    /// The positions that were claimed and are not yet handed in.
    held: HashSet<i64>,
    unsent: Vec<Finished>,
    /// Whether the database may have other matches down for this worker than those it holds.
    is_out_of_step: bool,
    holds_suspect: bool,
    /// Whether the last claim got less than it asked for.
    is_dry: bool,
    is_ending: bool,
    pub played: u64,
    pub dismissal: Option<String>,
}

impl<'a> WorkerSession<'a> {
    pub(super) fn new(
        tables: WorkerTables<'a>,
        executor: LocalExecutor,
        columns: Columns,
    ) -> WorkerSession<'a> {
        WorkerSession {
            tables,
            executor,
            columns,
            held: HashSet::new(),
            unsent: Vec::new(),
            is_out_of_step: true,
            holds_suspect: false,
            is_dry: false,
            is_ending: false,
            played: 0,
            dismissal: None,
        }
    }

    /// The running matches finish, and no other starts.
    pub(super) fn end(&mut self) {
        self.is_ending = true;
        let unstarted = self.executor.take_back_unstarted();
        self.give_back(unstarted);
    }

    pub(super) fn is_idle(&self) -> bool {
        self.is_dry && self.held.is_empty()
    }

    /// A claim may have gone through although its answer was lost.
    pub(super) fn note_outage(&mut self) {
        self.is_out_of_step = true;
    }

    /// Talks to the database once, and tells whether the session is over.
    pub(super) fn round(&mut self, database: &mut Client) -> Result<bool, Error> {
        match self.tables.renew_lease(database, None)? {
            WorkerStatus::Welcome => {}
            WorkerStatus::Closed => self.end(),
            WorkerStatus::Dismissed(reason) => {
                self.dismissal = Some(reason);
                self.end();
            }
        }
        if !self.unsent.is_empty() {
            self.tables.hand_in(database, &self.unsent)?;
            for finished in self.unsent.drain(..) {
                self.held.remove(&finished.position);
            }
        }
        let surplus = self.executor.take_back_surplus();
        self.give_back(surplus);
        if self.is_out_of_step {
            self.tables
                .keep_only(database, &Vec::from_iter(self.held.iter().copied()))?;
            self.is_out_of_step = false;
        }
        if !self.is_ending {
            self.claim(database)?;
        } else if self.held.is_empty() {
            self.tables.leave(database)?;
            return Ok(true);
        }
        Ok(false)
    }

    /// Returns when there is reason for another round.
    pub(super) fn wait(&mut self) {
        for (pairing, completion) in self.executor.gather(TICK) {
            let played = match completion {
                Completion::Played(packed) => Ok(packed.bytes().to_vec()),
                Completion::Failed(cause) => Err(escape(cause.as_bytes())),
                Completion::RefereeFailed(failure) => Err(cause::of_referee(&failure)),
                Completion::GivenUp => Err("it was given up".into()),
            };
            self.played += u64::from(played.is_ok());
            self.unsent.push(Finished {
                position: position::of(&pairing),
                played,
            });
        }
    }

    fn give_back(&mut self, unstarted: VecDeque<Pairing>) {
        for pairing in unstarted {
            self.held.remove(&position::of(&pairing));
            self.is_out_of_step = true;
        }
    }

    /// A suspect is taken only when there is nothing else to play, and is held alone.
    fn claim(&mut self, database: &mut Client) -> Result<(), Error> {
        self.holds_suspect &= !self.held.is_empty();
        let wanted = self.executor.room();
        if self.holds_suspect || wanted == 0 {
            return Ok(());
        }
        let mut jobs = self.tables.claim(database, wanted, false, self.columns)?;
        self.is_dry = jobs.len() < wanted;
        if jobs.is_empty() && self.held.is_empty() {
            jobs = self.tables.claim(database, 1, true, self.columns)?;
            self.holds_suspect = !jobs.is_empty();
        }
        // One that lapsed while it was being played here can come round again.
        jobs.retain(|job| self.held.insert(position::of(job)));
        jobs.into_iter().for_each(|job| self.executor.submit(job));
        Ok(())
    }
}
