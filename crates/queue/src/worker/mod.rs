//! Plays the matches of whichever tournaments the database has, over one connection.

mod appetite;
mod counter;
mod hand;
mod shift;
mod troupe;

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{process, thread};

use joute_entry::{Depot, Spec};
use joute_game::text::escape;
use joute_host::{Host, Wings};
use postgres::Client;
use rayon::ThreadPool;

use crate::link::Link;
use crate::{Address, Brief, Error, Note, machine_name};
use counter::{Call, Counter, calls};
use hand::Hand;
use shift::{Shift, TICK};
pub use troupe::Equipment;
use troupe::Troupe;

/// How long a worker stays with one tournament while another waits.
const TURN: Duration = Duration::from_secs(60);

/// Builds the entries under a brief's terms, or says why this machine cannot.
type Equip<'a> = &'a (dyn Fn(&Brief, &[Spec]) -> Result<Equipment, String> + Sync);

pub struct Worker<'a> {
    pub address: &'a Address,
    pub host: &'a Host,
    /// For trying entries out.
    pub pool: &'a ThreadPool,
    pub depot: &'a Depot,
    pub equip: Equip<'a>,
    pub jobs: usize,
    /// How long it waits while no tournament is open; for ever if this is not set.
    pub patience: Option<Duration>,
    /// Once this is set, the running matches finish and no other starts.
    pub stop: &'a AtomicBool,
    pub note: Note<'a>,
}

/// What a worker remembers from one shift to the next.
struct Career<'a> {
    worker: &'a Worker<'a>,
    link: Link<'a>,
    /// By tournament.
    refusals: HashMap<i64, String>,
    proven: HashSet<String>,
    played: u64,
}

impl Worker<'_> {
    /// Gives the number of matches played. It is an error to be refused by every open tournament.
    pub fn work(&self) -> Result<u64, Error> {
        let (id, name) =
            (rand::random(), format!("{} (process {})", machine_name(), process::id()));
        let link = Link::open(self.address, self.note)?;
        let mut career = Career {
            worker: self,
            link,
            refusals: HashMap::new(),
            proven: HashSet::new(),
            played: 0,
        };
        let (mut served, mut last_needed) = (HashMap::new(), Instant::now());
        while !self.stop.load(Relaxed) {
            let open = career.link.attempt(calls)?.unwrap_or_default();
            let refusal = |call: &Call| career.refusals.get(&call.tournament);
            if let Some([reason, ..]) =
                Option::<Vec<_>>::from_iter(open.iter().map(refusal)).as_deref()
            {
                return Err(Error::Refused(reason.to_string()));
            }
            let waiting = open.iter().filter(|call| call.has_matches && refusal(call).is_none());
            match waiting.map(|call| call.tournament).min_by_key(|it| served.get(it).copied()) {
                Some(tournament) => {
                    let is_new = served.insert(tournament, Instant::now()).is_none();
                    career.serve(Counter { tournament, worker: id, name: &name }, is_new)?;
                }
                None => thread::sleep(TICK),
            }
            if !open.is_empty() {
                last_needed = Instant::now();
            } else if self.patience.is_some_and(|patience| last_needed.elapsed() > patience) {
                break;
            }
        }
        Ok(career.played)
    }

    /// Gives nothing if the tournament has ended meanwhile.
    fn fetch(&self, database: &mut Client, counter: Counter) -> Result<Option<Brief>, Error> {
        let Some((version, json)) = counter.brief(database)? else { return Ok(None) };
        let brief = Brief::read(&version, &json).map_err(Error::Refused)?;
        for hash in brief.parcels().filter(|hash| !self.depot.has(hash)) {
            counter.sign(database, None)?;
            let Some(archive) = counter.parcel(database, hash)? else { return Ok(None) };
            self.depot.unpack(hash, &archive).map_err(|error| Error::Refused(error.to_string()))?;
        }
        Ok(Some(brief))
    }
}

impl<'a> Career<'a> {
    fn serve(&mut self, counter: Counter, is_new: bool) -> Result<(), Error> {
        match self.take_part(counter, is_new) {
            Err(Error::Refused(reason)) => {
                let reason = escape(reason.as_bytes());
                self.link.attempt(|database| counter.sign(database, Some(&reason)))?;
                self.refusals.insert(counter.tournament, reason);
                Ok(())
            }
            other => other,
        }
    }

    fn take_part(&mut self, counter: Counter, is_new: bool) -> Result<(), Error> {
        let worker = self.worker;
        let fetched = self.link.attempt(|database| worker.fetch(database, counter))?;
        let Some(brief) = fetched.flatten() else { return Ok(()) };
        let troupe = self.assemble(counter, &brief)?;
        if is_new {
            (worker.note)(&format!("playing for {:?}", brief.title));
        }
        let hand = Hand::default();
        let serve = || {
            let _cores = worker.host.claim_cores();
            let mut wings = Wings::default();
            hand.serve(|job| troupe.play(job, &mut wings));
        };
        thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, serve).map(drop);
            let spawned = (0..worker.jobs).try_for_each(spawn).map_err(Error::Host);
            let worked = spawned.and_then(|()| self.work_shift(counter, &hand));
            hand.close();
            worked
        })
    }

    /// Builds can take minutes, in which the leader should know that the worker is there.
    fn assemble(&mut self, counter: Counter, brief: &Brief) -> Result<Troupe<'a>, Error> {
        let Career { worker, link, proven, .. } = self;
        thread::scope(|scope| {
            let (ready, assembled) = mpsc::channel();
            let assemble = move || ready.send(Troupe::assemble(worker, brief, proven)).is_ok();
            thread::Builder::new().spawn_scoped(scope, assemble)?;
            loop {
                match assembled.recv_timeout(TICK) {
                    Ok(troupe) => return troupe.map_err(Error::Refused),
                    Err(RecvTimeoutError::Timeout) => {
                        link.attempt(|database| counter.sign(database, None))?;
                    }
                    Err(ended) => return Err(Error::Refused(ended.to_string())),
                }
            }
        })
    }

    fn work_shift(&mut self, counter: Counter, hand: &Hand) -> Result<(), Error> {
        let (mut shift, started) = (Shift::new(counter, hand, self.worker.jobs), Instant::now());
        let is_rival = |call: &Call| {
            call.has_matches
                && call.tournament != counter.tournament
                && !self.refusals.contains_key(&call.tournament)
        };
        loop {
            let is_stopping = self.worker.stop.load(Relaxed);
            if is_stopping {
                shift.end();
            }
            let is_over = self.link.attempt(|database| {
                let may_move = shift.is_idle() || started.elapsed() > TURN;
                if may_move && calls(database)?.iter().any(is_rival) {
                    shift.end();
                }
                shift.round(database)
            })?;
            match is_over {
                Some(true) => break,
                Some(false) => {}
                None if is_stopping => break,
                None => shift.note_outage(),
            }
            shift.wait();
        }
        self.played += shift.played;
        shift.dismissal.map_or(Ok(()), |reason| Err(Error::Refused(reason)))
    }
}
