//! A contest from the call for entries to the final: who may do what, and when.

mod deadline;
mod entrants;
mod examiners;
mod links;
mod refusal;
mod registry;
mod token;
mod tournament;
mod uploads;
pub(crate) mod views;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex};
use std::{fs, io, thread};

use joute_sandbox::Cancellation;

use crate::{ContestRunner, Error, lock};
pub use deadline::Deadline;
use examiners::{Admissions, Examination};
use links::Links;
pub(crate) use refusal::Refusal;
pub(crate) use registry::Entrant;
pub use registry::require_unserved;
use registry::{Registry, Upload};
pub use token::Token;
pub(crate) use tournament::Phase;
pub(crate) use uploads::{Incoming, Sender};

/// An entrant's upload, as a bot.
pub(crate) struct Submission {
    pub name: String,
    /// The upload's.
    pub number: i64,
    pub path: PathBuf,
}

/// The terms of the call for entries.
pub struct UploadTerms {
    pub deadline: Option<Deadline>,
    pub largest_upload: u64,
    /// For each entrant.
    pub uploads_per_hour: u32,
    /// Uploads examined at once.
    pub examiners: usize,
}

pub struct LiveContest {
    terms: UploadTerms,
    out: PathBuf,
    organiser: blake3::Hash,
    links: Mutex<Links>,
    /// The entrants that have an upload on its way.
    receiving: Mutex<HashSet<i64>>,
    runner: ContestRunner,
    /// Held while the disk is written, so the thread that reads uploads must never wait for it.
    state: Mutex<State>,
    /// Wakes the examiners and the tournament, which wait for the state to give them work.
    changed: Condvar,
}

struct State {
    registry: Registry,
    phase: Phase,
    /// Pauses the tournament. Each start has its own.
    stop: Cancellation,
    /// Why the tournament stopped by itself.
    failure: Option<String>,
    /// By upload.
    examining: HashMap<i64, Examination>,
    admissions: Admissions,
    /// By upload, why joute failed to examine it. A restart tries again.
    unexamined: HashMap<i64, String>,
}

impl LiveContest {
    /// Takes up where an earlier server left the folder.
    pub fn open(
        out: &Path,
        terms: UploadTerms,
        organiser: &Token,
        runner: ContestRunner,
    ) -> Result<LiveContest, Error> {
        fs::create_dir_all(out)?;
        let out = out.canonicalize()?;
        let registry = Registry::open(&out)?;
        let links = Mutex::new(Links::new(registry.token_hashes()?));
        let state = Mutex::new(State {
            phase: Phase::after_restart(registry.is_running()?),
            registry,
            stop: Cancellation::default(),
            failure: None,
            examining: HashMap::new(),
            admissions: Admissions::default(),
            unexamined: HashMap::new(),
        });
        Ok(LiveContest {
            terms,
            out,
            organiser: organiser.hash(),
            links,
            receiving: Mutex::default(),
            runner,
            state,
            changed: Condvar::new(),
        })
    }

    pub(crate) fn begin_work(self: &Arc<Self>) -> io::Result<()> {
        let examiners = std::iter::repeat_n(
            LiveContest::examine_uploads as fn(&LiveContest),
            self.terms.examiners,
        );
        for work in examiners.chain([LiveContest::obey_orders as fn(&LiveContest)]) {
            let contest = Arc::clone(self);
            thread::Builder::new().spawn(move || work(&contest))?;
        }
        Ok(())
    }

    pub(crate) fn require_organiser(&self, token: &Token) -> Result<(), Refusal> {
        if token.hash() == self.organiser {
            return Ok(());
        }
        Err(lock(&self.links)
            .holder_of(token)
            .map_or(Refusal::UnknownToken, |_| Refusal::Forbidden))
    }

    /// The organiser may act for any entrant.
    pub(crate) fn require_entrant(
        &self,
        token: &Token,
        id: i64,
    ) -> Result<(Entrant, Sender), Refusal> {
        let holder = lock(&self.links).holder_of(token);
        if let Some(entrant) = holder.filter(|holder| holder.id == id) {
            return Ok((entrant, Sender::Entrant));
        }
        self.require_organiser(token)?;
        let entrant = lock(&self.links).entrant(id).ok_or(Refusal::NotFound)?;
        Ok((entrant, Sender::Organiser))
    }

    fn tidy(&self) {
        let current = lock(&self.state).submissions();
        if let Ok(current) = current {
            self.runner.tidy(&current);
        }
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
    fn submission(&self, entrant: &Entrant, upload: &Upload) -> Submission {
        Submission {
            name: entrant.name.clone(),
            number: upload.number,
            path: self.registry.path(upload),
        }
    }

    fn submissions(&self) -> Result<Vec<Submission>, Error> {
        let latest = self.registry.latest_uploads()?;
        Ok(latest
            .iter()
            .map(|(entrant, upload)| self.submission(entrant, upload))
            .collect())
    }
}
