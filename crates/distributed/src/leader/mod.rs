//! The executor that posts matches for workers, and checks what comes back.

mod pending_jobs;
mod session;
mod tables;
mod worker_registry;

use std::path::PathBuf;
use std::time::Duration;
use std::{io, thread};

use joute_entry::{BundleCache, EntryBuilder};
use joute_runner::{Result, Runtime};
use joute_tournament::{Completion, Contest, Executor, Lineup, Pairing, Remote};

use crate::link::Link;
use crate::{Address, Manifest, VERSION, machine_name};
use session::Session;
use tables::LeaderTables;

const POLL_EVERY: Duration = Duration::from_millis(25);

/// Where a tournament's workers are found.
pub struct Queue {
    pub address: Address,
    /// How long a worker may stay silent before its matches go to others.
    pub lease: Duration,
    /// The tournament's folder.
    pub out: PathBuf,
}

struct Leader<'a> {
    queue: &'a Queue,
    runtime: &'a Runtime,
    session: Session<'a>,
    /// Opened only once there is something to play.
    link: Option<Link<'a>>,
}

impl Remote for Queue {
    fn executor<'a>(
        &'a self,
        contest: &'a Contest,
        lineup: &'a Lineup<'a>,
        runtime: &'a Runtime,
    ) -> Result<Box<dyn Executor + 'a>> {
        let bundles = BundleCache::open(&self.out.join(EntryBuilder::FOLDER))?;
        let manifest = Manifest::of(contest, lineup, &bundles)?;
        let tables = self.tables(&manifest, contest)?;
        let session = Session::new(lineup, runtime, self.lease, tables, manifest, bundles);
        Ok(Box::new(Leader {
            queue: self,
            runtime,
            session,
            link: None,
        }))
    }
}

impl Queue {
    /// The same for a leader that is started again, which so finds the results that were waiting.
    fn tables(&self, manifest: &Manifest, contest: &Contest) -> io::Result<LeaderTables> {
        let place = format!("{}:{}", machine_name(), self.out.canonicalize()?.display());
        let contest = serde_json::to_string(contest)?;
        let identity = [VERSION, &place, &contest, &manifest.to_json()].join("\0");
        let mut id = [0; 8];
        blake3::Hasher::new()
            .update(identity.as_bytes())
            .finalize_xof()
            .fill(&mut id);
        Ok(LeaderTables(i64::from_le_bytes(id)))
    }
}

impl Executor for Leader<'_> {
    fn room(&self) -> usize {
        self.session.room()
    }

    fn submit(&mut self, pairing: Pairing) {
        self.session.submit(pairing);
    }

    fn completed(&mut self, wait: Duration) -> Result<Vec<(Pairing, Completion)>> {
        let link = match &mut self.link {
            Some(link) => link,
            unopened => unopened.insert(Link::open(&self.queue.address, self.runtime)?),
        };
        if !self.session.has_backlog {
            thread::sleep(wait.min(POLL_EVERY));
        }
        if link
            .attempt(|database| self.session.round(database))?
            .is_none()
        {
            self.session.note_outage();
        }
        Ok(std::mem::take(&mut self.session.completed))
    }

    fn is_idle(&self) -> bool {
        self.session.is_idle()
    }

    fn stop(&mut self) {
        self.session.is_stopping = true;
    }

    fn close(&mut self) -> Result<()> {
        if let Some(link) = &mut self.link {
            link.attempt(|database| self.session.clear(database))?;
        }
        Ok(())
    }
}
