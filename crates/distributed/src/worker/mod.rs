//! Plays the matches of whichever tournaments the database has, over one connection.

mod prepared_entries;
mod session;
mod tables;

use std::collections::{HashMap, HashSet};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{process, thread};

use joute_entry::{BundleCache, Policy};
use joute_game::FindGame;
use joute_game::text::escape;
use joute_runner::Runtime;
use joute_sandbox::Cancellation;
use joute_tournament::{LocalExecutor, PackedMatch};
use postgres::Client;

use crate::link::Link;
use crate::{Address, Error, Manifest, machine_name};
use prepared_entries::PreparedEntries;
use session::{TICK, WorkerSession};
use tables::{Columns, OpenTournament, WorkerTables, open_tournaments};

/// How long a worker stays with one tournament while another waits.
const TURN: Duration = Duration::from_secs(60);

pub struct Worker<'a> {
    pub address: &'a Address,
    pub runtime: &'a Runtime,
    pub find_game: FindGame,
    /// How this machine makes entries ready. A tournament brings its own limits.
    pub policy: Policy,
    pub bundles: BundleCache,
    /// How long it waits while no tournament is open; for ever if this is not set.
    pub patience: Option<Duration>,
    /// Once this is set, the running matches finish and no other starts.
    pub stop: &'a Cancellation,
}

/// What a worker remembers from one session to the next.
struct WorkerState<'a> {
    worker: &'a Worker<'a>,
    link: Link<'a>,
    /// By tournament.
    refusals: HashMap<i64, String>,
    proven: HashSet<String>,
    played: u64,
}

impl Worker<'_> {
    /// Gives the number of matches played. It is an error to be refused by every open tournament.
    pub fn work(&self) -> joute_runner::Result<u64> {
        let id = rand::random();
        let name = format!("{} (process {})", machine_name(), process::id());
        let link = Link::open(self.address, self.runtime)?;
        let mut state = WorkerState {
            worker: self,
            link,
            refusals: HashMap::new(),
            proven: HashSet::new(),
            played: 0,
        };
        let mut served = HashMap::new();
        let mut last_needed = Instant::now();
        while !self.stop.is_cancelled() {
            let open = state.link.attempt(open_tournaments)?.unwrap_or_default();
            let refusal = |open: &OpenTournament| state.refusals.get(&open.tournament);
            if let Some([reason, ..]) =
                Option::<Vec<_>>::from_iter(open.iter().map(refusal)).as_deref()
            {
                return Err(Error::Refused(reason.to_string()).into());
            }
            let waiting = open
                .iter()
                .filter(|open| open.has_matches && refusal(open).is_none());
            match waiting
                .map(|open| open.tournament)
                .min_by_key(|it| served.get(it).copied())
            {
                Some(tournament) => {
                    let is_new = served.insert(tournament, Instant::now()).is_none();
                    state.serve(
                        WorkerTables {
                            tournament,
                            worker: id,
                            name: &name,
                        },
                        is_new,
                    )?;
                }
                None => thread::sleep(TICK),
            }
            if !open.is_empty() {
                last_needed = Instant::now();
            } else if self
                .patience
                .is_some_and(|patience| last_needed.elapsed() > patience)
            {
                break;
            }
        }
        Ok(state.played)
    }

    /// Gives nothing if the tournament has ended meanwhile.
    fn fetch(
        &self,
        database: &mut Client,
        tables: WorkerTables,
    ) -> Result<Option<Manifest>, Error> {
        let Some((version, json)) = tables.manifest(database)? else {
            return Ok(None);
        };
        let manifest = Manifest::read(&version, &json).map_err(Error::Refused)?;
        for hash in manifest.bundles().filter(|hash| !self.bundles.has(hash)) {
            tables.renew_lease(database, None)?;
            let Some(archive) = tables.bundle(database, hash)? else {
                return Ok(None);
            };
            self.bundles
                .unpack(hash, &archive)
                .map_err(|error| Error::Refused(error.to_string()))?;
        }
        Ok(Some(manifest))
    }
}

impl WorkerState<'_> {
    fn serve(&mut self, tables: WorkerTables, is_new: bool) -> Result<(), Error> {
        match self.take_part(tables, is_new) {
            Err(Error::Refused(reason)) => {
                let reason = escape(reason.as_bytes());
                self.link
                    .attempt(|database| tables.renew_lease(database, Some(&reason)))?;
                self.refusals.insert(tables.tournament, reason);
                Ok(())
            }
            other => other,
        }
    }

    fn take_part(&mut self, tables: WorkerTables, is_new: bool) -> Result<(), Error> {
        let worker = self.worker;
        let fetched = self
            .link
            .attempt(|database| worker.fetch(database, tables))?;
        let Some(manifest) = fetched.flatten() else {
            return Ok(());
        };
        let entries = self.prepare(tables, &manifest)?;
        if is_new {
            worker
                .runtime
                .note(&format!("playing for {:?}", manifest.title));
        }
        let lineup = entries.lineup(worker, &manifest);
        thread::scope(|scope| {
            let executor =
                LocalExecutor::start(scope, &lineup, worker.runtime.jobs, PackedMatch::new)?;
            let columns = Columns {
                has_others: lineup.runner.rules.seats() > 2,
                has_arguments: manifest.has_trials,
            };
            self.run_session(tables, executor, columns)
        })
    }

    /// Builds can take minutes, in which the leader should know that the worker is there.
    fn prepare(
        &mut self,
        tables: WorkerTables,
        manifest: &Manifest,
    ) -> Result<PreparedEntries, Error> {
        let WorkerState {
            worker,
            link,
            proven,
            ..
        } = self;
        thread::scope(|scope| {
            let (ready, prepared) = mpsc::channel();
            let prepare = move || {
                ready
                    .send(PreparedEntries::prepare(worker, manifest, proven))
                    .is_ok()
            };
            thread::Builder::new().spawn_scoped(scope, prepare)?;
            loop {
                match prepared.recv_timeout(TICK) {
                    Ok(entries) => return entries.map_err(Error::Refused),
                    Err(RecvTimeoutError::Timeout) => {
                        link.attempt(|database| tables.renew_lease(database, None))?;
                    }
                    Err(ended) => return Err(Error::Refused(ended.to_string())),
                }
            }
        })
    }

    fn run_session(
        &mut self,
        tables: WorkerTables,
        executor: LocalExecutor,
        columns: Columns,
    ) -> Result<(), Error> {
        let mut session = WorkerSession::new(tables, executor, columns);
        let started = Instant::now();
        let is_rival = |open: &OpenTournament| {
            open.has_matches
                && open.tournament != tables.tournament
                && !self.refusals.contains_key(&open.tournament)
        };
        loop {
            let is_stopping = self.worker.stop.is_cancelled();
            if is_stopping {
                session.end();
            }
            let is_over = self.link.attempt(|database| {
                let may_move = session.is_idle() || started.elapsed() > TURN;
                if may_move && open_tournaments(database)?.iter().any(is_rival) {
                    session.end();
                }
                session.round(database)
            })?;
            match is_over {
                Some(true) => break,
                Some(false) => {}
                None if is_stopping => break,
                None => session.note_outage(),
            }
            session.wait();
        }
        self.played += session.played;
        session
            .dismissal
            .map_or(Ok(()), |reason| Err(Error::Refused(reason)))
    }
}
