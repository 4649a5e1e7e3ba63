//! Plays the matches that are not stored yet, several at a time, on this machine.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use joute_entry::Entry;
use joute_sandbox::ProcessPool;

use crate::{Contest, Desk, MatchRunner, Packed, Progress, Store, StoreError, Ticket};

/// Quick matches share a commit. A kill loses at most this much, and a resume plays it again.
const COMMIT_EVERY: Duration = Duration::from_millis(50);

pub struct Tournament<'a> {
    pub runner: MatchRunner<'a>,
    pub contest: &'a Contest,
    /// One for each of the contest's entrants.
    pub entries: &'a [Entry],
    pub jobs: usize,
    /// Once this is set, the running matches finish and no other starts.
    pub stop: &'a AtomicBool,
}

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("a match could not be played, and was not counted: {0}")]
    Supervisor(#[from] io::Error),
}

/// What the threads share.
struct Shared<'a> {
    desk: Desk<'a>,
    failure: Option<PlayError>,
}

impl Tournament<'_> {
    pub fn play(
        &self,
        store: &mut Store,
        report: impl FnMut(Progress),
    ) -> Result<Progress, PlayError> {
        self.at_desk(store, |desk| self.play_from(desk, report))
    }

    /// The entries that were not left out, by their places in the list.
    pub fn players(&self) -> impl Iterator<Item = (usize, &Entry)> {
        let is_playing = |place: usize| self.contest.entrants[place].exclusion().is_none();
        self.entries.iter().enumerate().filter(move |&(place, _)| is_playing(place))
    }

    fn play_from(
        &self,
        desk: Desk,
        mut report: impl FnMut(Progress),
    ) -> Result<Progress, PlayError> {
        let threads = desk.progress().scheduled.min(self.jobs as u64) as usize;
        let shared = &Mutex::new(Shared { desk, failure: None });
        thread::scope(|scope| {
            // Nothing is sent: the channel closes when the last thread has ended.
            let (working, all_done) = mpsc::channel::<()>();
            for _ in 0..threads {
                let working = working.clone();
                let work = move || {
                    let _cores = self.runner.supervisor.claim_cores();
                    let worked = self.work(shared);
                    lock(shared).note(worked);
                    drop(working);
                };
                let spawned = thread::Builder::new().spawn_scoped(scope, work);
                lock(shared).note(spawned.map(drop));
            }
            drop(working);
            while all_done.recv_timeout(COMMIT_EVERY) == Err(RecvTimeoutError::Timeout) {
                let progress = lock(shared).commit();
                report(progress);
            }
        });
        let mut shared = lock(shared);
        let progress = shared.commit();
        shared.failure.take().map_or(Ok(progress), Err)
    }

    fn work(&self, shared: &Mutex<Shared>) -> Result<(), PlayError> {
        let mut pool = ProcessPool::default();
        while !self.stop.load(Relaxed) {
            let Some(ticket) = lock(shared).next_unplayed()? else { break };
            let entries = &ticket.seats.map(|place| &self.entries[place]).into();
            let packed = Packed::new(self.runner.play(ticket.seed, entries, &mut pool)?);
            lock(shared).desk.keep(ticket, &packed)?;
        }
        Ok(())
    }
}

impl Shared<'_> {
    fn next_unplayed(&mut self) -> Result<Option<Ticket>, StoreError> {
        if self.failure.is_some() { Ok(None) } else { self.desk.next_unplayed() }
    }

    fn commit(&mut self) -> Progress {
        let committed = self.desk.commit();
        self.note(committed);
        self.desk.progress()
    }

    /// The first failure is the cause; it also stops the other threads.
    fn note(&mut self, result: Result<(), impl Into<PlayError>>) {
        if let Err(error) = result {
            self.failure.get_or_insert(error.into());
        }
    }
}

fn lock<'a, 'b>(shared: &'a Mutex<Shared<'b>>) -> MutexGuard<'a, Shared<'b>> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
