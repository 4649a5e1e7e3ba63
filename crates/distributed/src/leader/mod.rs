//! Posts the unplayed matches, and stores what comes back.

mod pending_jobs;
mod session;
mod tables;
mod worker_registry;

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{io, thread};

use joute_entry::{BundleCache, EntryBuilder};
use joute_tournament::{Contest, Progress, Store, Tournament};
use rayon::ThreadPool;

use crate::link::Link;
use crate::{Address, Error, Manifest, Note, VERSION, machine_name};
use session::{Pace, Session};
use tables::LeaderTables;

const POLL_EVERY: Duration = Duration::from_millis(25);

pub struct Leader<'a> {
    pub address: &'a Address,
    /// How long a worker may stay silent before its matches go to others.
    pub lease: Duration,
    /// The tournament's folder.
    pub out: &'a Path,
    /// For checking records.
    pub pool: &'a ThreadPool,
    pub note: Note<'a>,
}

impl Leader<'_> {
    /// As [`Tournament::play`], but on the workers' machines.
    pub fn play(
        &self,
        tournament: &Tournament,
        store: &mut Store,
        mut report: impl FnMut(Progress),
    ) -> Result<Progress, Error> {
        let bundles = BundleCache::open(&self.out.join(EntryBuilder::FOLDER))?;
        let manifest = Manifest::of(tournament, &bundles)?;
        let tables = self.tables(&manifest, tournament.contest)?;
        tournament.at_desk(store, |desk| {
            let mut session = Session::new(self, tournament, desk, tables);
            session.top_up()?;
            if session.is_finished() {
                return Ok(session.progress());
            }
            let mut link = Link::open(self.address, self.note)?;
            loop {
                let is_stopping = tournament.stop.load(Relaxed);
                let pace = link.attempt(|database| {
                    session.open_tables(database, &manifest, &bundles)?;
                    session.round(database, is_stopping)
                })?;
                report(session.progress());
                match pace {
                    Some(Pace::Busy) => {}
                    Some(Pace::Idle) => thread::sleep(POLL_EVERY),
                    Some(Pace::Done) => break,
                    None if is_stopping || session.is_finished() => break,
                    None => session.forget_tables(),
                }
            }
            Ok(session.progress())
        })
    }

    /// The same for a leader that is started again, which so finds the results that were waiting.
    fn tables(&self, manifest: &Manifest, contest: &Contest) -> Result<LeaderTables, Error> {
        let place = format!("{}:{}", machine_name(), self.out.canonicalize()?.display());
        let contest = serde_json::to_string(contest).map_err(io::Error::from)?;
        let identity = [VERSION, &place, &contest, &manifest.to_json()].join("\0");
        let mut id = [0; 8];
        blake3::Hasher::new().update(identity.as_bytes()).finalize_xof().fill(&mut id);
        Ok(LeaderTables(i64::from_le_bytes(id)))
    }
}
