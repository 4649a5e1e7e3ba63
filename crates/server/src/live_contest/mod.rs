//! A contest from the call for entries to the final: who may do what, and when.
//!
//! A request changes the [`State`] and returns. Threads wait for the state to give them work: the
//! examiners, those that play practice matches, and the one that amends and plays the tournament.

mod amendments;
mod call;
mod contest_file;
mod controls;
mod deadline;
mod entrants;
mod examiners;
mod knockout;
mod ladder;
mod links;
mod log;
mod practice;
mod refusal;
mod registry;
mod standing;
mod stored;
mod token;
mod tournament;
mod uploads;
pub(crate) mod views;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex};
use std::{fs, io, thread};

use joute_game::Message;
use joute_sandbox::Cancellation;

use crate::contest_runner::Submission;
use crate::{ContestRunner, Error, lock};
use contest_file::ContestFile;
pub use deadline::Deadline;
use examiners::Examination;
pub(crate) use links::Holder;
use links::Links;
use log::{Log, Order};
pub(crate) use refusal::Refusal;
pub use registry::require_unserved;
use registry::{Entrant, Registry, Upload};
use stored::Stored;
pub use token::Token;
pub(crate) use tournament::{Moment, Phase};
pub(crate) use uploads::Incoming;

/// The terms of the call for entries.
pub struct UploadTerms {
    /// The contest file's, which the organiser can move.
    pub deadline: Option<Deadline>,
    pub largest_upload: u64,
    /// For each entrant.
    pub uploads_per_hour: u32,
    /// For each entrant. With none, there is no practice.
    pub practices_per_hour: u32,
    /// Uploads examined at once.
    pub examiners: usize,
}

pub struct LiveContest {
    terms: UploadTerms,
    out: PathBuf,
    links: Mutex<Links>,
    /// The entrants that have an upload on its way.
    receiving: Mutex<HashSet<i64>>,
    runner: ContestRunner,
    /// Held while the disk is written, so the thread that reads uploads must never wait for it.
    state: Mutex<State>,
    /// Wakes the threads that wait for the state to give them work.
    changed: Condvar,
}

struct State {
    registry: Registry,
    log: Log,
    file: ContestFile,
    is_ladder: bool,
    phase: Phase,
    /// Stops the running tournament. Each run has its own.
    stop: Cancellation,
    /// Why the tournament stopped by itself.
    failure: Option<Message>,
    /// How many changes the results have been asked to follow.
    changes: u64,
    /// How many of those they have followed.
    changes_followed: u64,
    stored: Stored,
    /// By upload.
    examining: HashMap<i64, Examination>,
    /// By upload, why joute failed to examine it. A restart tries again.
    unexamined: HashMap<i64, Message>,
    /// The entrants whose tests a paused tournament is to be given.
    tested_in_pause: HashSet<i64>,
    /// The practice matches that are being played, or whose results could not be stored.
    practising: HashSet<i64>,
}

impl LiveContest {
    /// Takes up where an earlier server left the folder. The organiser's earlier tokens still work.
    pub fn open(
        out: &Path,
        terms: UploadTerms,
        organiser: &Token,
        runner: ContestRunner,
    ) -> Result<LiveContest, Error> {
        fs::create_dir_all(out)?;
        let out = out.canonicalize()?;
        let registry = Registry::open(&out)?;
        registry.add_organiser_token(organiser)?;
        let links = Links(registry.token_holders()?);
        let mut state = State {
            phase: Phase::after_restart(registry.is_running()?),
            is_ladder: runner.contest().is_ladder(),
            log: Log(registry.orders()?),
            registry,
            file: ContestFile {
                deadline: terms.deadline.clone(),
                amendments: runner.amendments().into(),
            },
            stop: Cancellation::default(),
            failure: None,
            // The file may have changed, or a crash have come between an order and its amendment.
            changes: 1,
            changes_followed: 0,
            stored: Stored::default(),
            examining: HashMap::new(),
            unexamined: HashMap::new(),
            tested_in_pause: HashSet::new(),
            practising: HashSet::new(),
        };
        state.follow_file(&runner)?;
        Ok(LiveContest {
            terms,
            out,
            links: Mutex::new(links),
            receiving: Mutex::default(),
            runner,
            state: Mutex::new(state),
            changed: Condvar::new(),
        })
    }

    pub(crate) fn begin_work(self: &Arc<Self>) -> io::Result<()> {
        let jobs = self.terms.examiners;
        self.spawn(jobs, LiveContest::examine_uploads)?;
        // The other half is left for the admission tests.
        self.spawn(jobs.div_ceil(2), LiveContest::play_practices)?;
        self.spawn(1, LiveContest::obey_orders)
    }

    fn spawn(self: &Arc<Self>, threads: usize, work: fn(&LiveContest)) -> io::Result<()> {
        for _ in 0..threads {
            let contest = Arc::clone(self);
            thread::Builder::new().spawn(move || work(&contest))?;
        }
        Ok(())
    }

    fn tidy(&self) {
        let current = lock(&self.state).submissions();
        if let Ok(current) = current {
            self.runner.tidy(&current);
        }
    }

    /// Changes the state, and lets the threads see whether that has given them work.
    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let changed = change(&mut lock(&self.state));
        self.changed.notify_all();
        changed
    }

    fn change_entrant<T>(
        &self,
        id: i64,
        change: impl FnOnce(&mut State, &Entrant) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.change(|state| change(state, &state.registry.entrant(id)?))
    }

    /// Waits until the state gives something to do, and takes it.
    fn wait_for<T>(&self, mut take: impl FnMut(&mut State) -> Option<T>) -> T {
        let mut state = lock(&self.state);
        loop {
            if let Some(work) = take(&mut state) {
                return work;
            }
            state = self
                .changed
                .wait(state)
                .unwrap_or_else(std::sync::PoisonError::into_inner);
        }
    }
}

impl State {
    fn give(&mut self, entrant: Option<&Entrant>, order: Order) -> Result<(), Error> {
        self.give_with(entrant, order, |_| Ok(()))
    }

    /// Logs the order, in one transaction with what else it writes.
    fn give_with<T>(
        &mut self,
        entrant: Option<&Entrant>,
        order: Order,
        write: impl FnOnce(&Registry) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let in_file = self.overridden_by(entrant, &order);
        let (logged, written) = self.registry.atomically(|registry| {
            Ok((
                registry.add_order(entrant, &order, &in_file)?,
                write(registry)?,
            ))
        })?;
        self.log.0.push(logged);
        if order.changes_results() {
            self.note_change();
        }
        Ok(written)
    }

    /// The one that is the entrant's entry, whatever its tests say.
    fn playing_upload(&self, entrant: &Entrant) -> Result<Option<Upload>, Error> {
        if self.log.is_removed(entrant.id) {
            return Ok(None);
        } else if self.is_ladder {
            return self.playing_version(entrant);
        }
        Ok(self.registry.uploads(entrant, 1)?.pop())
    }

    fn playing_uploads(&self) -> Result<Vec<(Entrant, Upload)>, Error> {
        let mut playing = Vec::new();
        for entrant in self.registry.entrants()? {
            playing.extend(self.playing_upload(&entrant)?.map(|it| (entrant, it)));
        }
        Ok(playing)
    }

    fn submission(&self, entrant: &Entrant, upload: &Upload) -> Submission {
        Submission {
            name: entrant.name.clone(),
            number: upload.number,
            path: self.registry.path(upload),
            commands: self.commands(entrant),
            ruling: self.ruling(entrant).cloned(),
            checks: upload.checks.clone().filter(|_| self.is_ladder),
        }
    }

    fn submissions(&self) -> Result<Vec<Submission>, Error> {
        let playing = self.playing_uploads()?;
        Ok(playing
            .iter()
            .map(|(entrant, upload)| self.submission(entrant, upload))
            .collect())
    }
}
