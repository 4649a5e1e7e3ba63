//! A contest from the call for entries to the final: who may do what, and when.

mod deadline;
mod entrants;
mod examiners;
mod refusal;
mod registry;
mod token;
mod tournament;
mod uploads;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Condvar, Mutex};
use std::{fs, io, thread};

use joute_game::Check;

use crate::{Error, lock};
pub use deadline::Deadline;
pub(crate) use refusal::Refusal;
pub(crate) use registry::Entrant;
use registry::{Registry, Upload};
pub use token::Token;
pub(crate) use tournament::Phase;

/// Whoever builds and plays the bots. An error is joute's own, in words for the organiser.
pub trait Backstage: Send + Sync {
    fn examine(&self, submission: &Submission) -> Result<Vec<Check>, String>;

    /// Plays what is not stored yet until `stop` is set, and says whether nothing is left. It calls
    /// `ready` once the entries are built and admitted.
    fn play(
        &self,
        submissions: &[Submission],
        stop: &AtomicBool,
        ready: &dyn Fn(),
    ) -> Result<bool, String>;
}

/// An entrant's upload, as a bot.
pub struct Submission {
    pub name: String,
    pub path: PathBuf,
}

/// The terms of the call for entries.
pub struct Call {
    pub deadline: Option<Deadline>,
    pub largest_upload: u64,
    /// For each entrant.
    pub uploads_per_hour: u32,
    /// Uploads examined at once.
    pub examiners: usize,
}

pub struct Night {
    call: Call,
    out: PathBuf,
    organiser: blake3::Hash,
    backstage: Box<dyn Backstage>,
    state: Mutex<State>,
    /// Wakes the examiners and the tournament, which wait for the state to give them work.
    changed: Condvar,
    stop: AtomicBool,
}

struct State {
    registry: Registry,
    phase: Phase,
    /// Why the tournament stopped by itself.
    failure: Option<String>,
    /// Entrants, each of which may have one upload on its way and one being examined.
    receiving: HashSet<i64>,
    examining: HashSet<i64>,
    /// By upload, why joute failed to examine it. A restart tries again.
    unexamined: HashMap<i64, String>,
}

impl Night {
    /// Takes up where an earlier server left the folder.
    pub fn open(
        out: &Path,
        call: Call,
        organiser: &Token,
        backstage: Box<dyn Backstage>,
    ) -> Result<Night, Error> {
        fs::create_dir_all(out)?;
        let out = out.canonicalize()?;
        let registry = Registry::open(&out)?;
        let state = Mutex::new(State {
            phase: Phase::after_restart(registry.is_running()?),
            registry,
            failure: None,
            receiving: HashSet::new(),
            examining: HashSet::new(),
            unexamined: HashMap::new(),
        });
        let (changed, stop) = Default::default();
        Ok(Night { call, out, organiser: organiser.hash(), backstage, state, changed, stop })
    }

    pub(crate) fn begin_work(self: &Arc<Self>) -> io::Result<()> {
        let examiners =
            std::iter::repeat_n(Night::examine_uploads as fn(&Night), self.call.examiners);
        for work in examiners.chain([Night::obey_orders as fn(&Night)]) {
            let night = Arc::clone(self);
            thread::Builder::new().spawn(move || work(&night))?;
        }
        Ok(())
    }

    pub(crate) fn require_organiser(&self, token: &Token) -> Result<(), Refusal> {
        if token.hash() == self.organiser {
            return Ok(());
        }
        let holder = lock(&self.state).registry.holder_of(token)?;
        Err(holder.map_or(Refusal::UnknownToken, |_| Refusal::Forbidden))
    }

    /// The organiser may act for any entrant.
    pub(crate) fn require_entrant(&self, token: &Token, id: i64) -> Result<Entrant, Refusal> {
        let holder = lock(&self.state).registry.holder_of(token)?;
        if holder != Some(id) {
            self.require_organiser(token)?;
        }
        lock(&self.state).registry.entrant(id)?.ok_or(Refusal::NotFound)
    }

    /// Waits until the state gives something to do, and takes it.
    fn wait_for<T>(&self, mut take: impl FnMut(&mut State) -> Option<T>) -> T {
        let mut state = lock(&self.state);
        loop {
            if let Some(work) = take(&mut state) {
                return work;
            }
            state = self.changed.wait(state).unwrap_or_else(std::sync::PoisonError::into_inner);
        }
    }
}

impl State {
    fn submission(&self, entrant: &Entrant, upload: &Upload) -> Submission {
        Submission { name: entrant.name.clone(), path: self.registry.path(upload) }
    }
}
