//! Plays the matches that are not stored yet, several at a time.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use joute_entry::Entry;

use crate::schedule::{Fixture, Schedule};
use crate::store::{EntryId, MatchKey, Packed};
use crate::{Contest, Stage, Store, StoreError};

/// Quick matches share a commit. A kill loses at most this much, and a resume plays it again.
const COMMIT_EVERY: Duration = Duration::from_millis(50);

pub struct Tournament<'a> {
    pub stage: Stage<'a>,
    pub contest: &'a Contest,
    /// One for each of the contest's entrants.
    pub entries: &'a [Entry],
    pub jobs: usize,
    /// Once this is set, the running matches finish and no other starts.
    pub stop: &'a AtomicBool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub played: u64,
    /// Matches that an earlier run had stored.
    pub found: u64,
    pub scheduled: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("a match could not be played, and was not counted: {0}")]
    Host(#[from] io::Error),
}

/// What the workers share.
struct Desk<'a> {
    store: &'a mut Store,
    ids: Vec<EntryId>,
    fixtures: Box<dyn Iterator<Item = Fixture> + Send + 'a>,
    progress: Progress,
    failure: Option<PlayError>,
}

impl Tournament<'_> {
    pub fn play(
        &self,
        store: &mut Store,
        mut report: impl FnMut(Progress),
    ) -> Result<Progress, PlayError> {
        store.set_contest(self.contest)?;
        let schedule = Schedule::new(self.contest);
        let desk = Mutex::new(Desk {
            ids: store.entry_ids(self.contest)?,
            store,
            fixtures: Box::new(schedule.fixtures()),
            progress: Progress { scheduled: schedule.len(), ..Progress::default() },
            failure: None,
        });
        thread::scope(|scope| {
            // Nothing is sent: the channel closes when the last worker has ended.
            let (working, all_done) = mpsc::channel::<()>();
            for _ in 0..schedule.len().min(self.jobs as u64) {
                let (working, schedule, desk) = (working.clone(), &schedule, &desk);
                let worker = move || {
                    let worked = self.work(schedule, desk);
                    lock(desk).note(worked);
                    drop(working);
                };
                let spawned = thread::Builder::new().spawn_scoped(scope, worker);
                lock(desk).note(spawned.map(drop));
            }
            drop(working);
            while all_done.recv_timeout(COMMIT_EVERY) == Err(RecvTimeoutError::Timeout) {
                let progress = lock(&desk).commit();
                report(progress);
            }
        });
        let mut desk = lock(&desk);
        let progress = desk.commit();
        desk.failure.take().map_or(Ok(progress), Err)
    }

    fn work(&self, schedule: &Schedule, desk: &Mutex<Desk>) -> Result<(), PlayError> {
        let paired_seeds = self.stage.rules.conventions().paired_seeds;
        while !self.stop.load(Relaxed) {
            let Some(fixture) = lock(desk).next_unplayed()? else { break };
            let entries = fixture.seats.map(|place| &self.entries[place]);
            let packed =
                Packed::new(self.stage.play(schedule.seed(fixture, paired_seeds), entries)?);
            lock(desk).keep(fixture, &packed)?;
        }
        Ok(())
    }
}

impl Desk<'_> {
    fn next_unplayed(&mut self) -> Result<Option<Fixture>, StoreError> {
        while self.failure.is_none()
            && let Some(fixture) = self.fixtures.next()
        {
            if !self.store.has_match(self.key(fixture))? {
                return Ok(Some(fixture));
            }
            self.progress.found += 1;
        }
        Ok(None)
    }

    fn keep(&mut self, fixture: Fixture, packed: &Packed) -> Result<(), StoreError> {
        self.store.add_match(self.key(fixture), packed)?;
        self.progress.played += 1;
        Ok(())
    }

    fn commit(&mut self) -> Progress {
        let committed = self.store.commit();
        self.note(committed);
        self.progress
    }

    /// The first failure is the cause; it also stops the other workers.
    fn note(&mut self, result: Result<(), impl Into<PlayError>>) {
        if let Err(error) = result {
            self.failure.get_or_insert(error.into());
        }
    }

    fn key(&self, fixture: Fixture) -> MatchKey {
        MatchKey { entries: fixture.seats.map(|place| self.ids[place]), number: fixture.number }
    }
}

fn lock<'a, 'b>(desk: &'a Mutex<Desk<'b>>) -> MutexGuard<'a, Desk<'b>> {
    desk.lock().unwrap_or_else(PoisonError::into_inner)
}
