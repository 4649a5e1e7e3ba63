//! Posts the unplayed matches, and stores what comes back.

mod board;
mod crew;
mod docket;
mod session;

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{io, thread};

use joute_arena::{Contest, Progress, Store, Tournament};
use joute_entry::{Depot, Workshop};
use rayon::ThreadPool;

use crate::link::Link;
use crate::{Address, Brief, Error, Note, VERSION, machine_name};
use board::Board;
use session::{Pace, Session};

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
        let depot = Depot::open(&self.out.join(Workshop::FOLDER))?;
        let brief = Brief::of(tournament, &depot)?;
        let board = self.board(&brief, tournament.contest)?;
        tournament.at_desk(store, |desk| {
            let mut session = Session::new(self, tournament, desk, board);
            session.top_up()?;
            if session.is_finished() {
                return Ok(session.progress());
            }
            let mut link = Link::open(self.address, self.note)?;
            loop {
                let is_stopping = tournament.stop.load(Relaxed);
                let pace = link.attempt(|database| {
                    session.open_board(database, &brief, &depot)?;
                    session.round(database, is_stopping)
                })?;
                report(session.progress());
                match pace {
                    Some(Pace::Busy) => {}
                    Some(Pace::Idle) => thread::sleep(POLL_EVERY),
                    Some(Pace::Done) => break,
                    None if is_stopping || session.is_finished() => break,
                    None => session.forget_board(),
                }
            }
            Ok(session.progress())
        })
    }

    /// The same for a leader that is started again, which so finds the results that were waiting.
    fn board(&self, brief: &Brief, contest: &Contest) -> Result<Board, Error> {
        let place = format!("{}:{}", machine_name(), self.out.canonicalize()?.display());
        let contest = serde_json::to_string(contest).map_err(io::Error::from)?;
        let identity = [VERSION, &place, &contest, &brief.to_json()].join("\0");
        let mut id = [0; 8];
        blake3::Hasher::new().update(identity.as_bytes()).finalize_xof().fill(&mut id);
        Ok(Board(i64::from_le_bytes(id)))
    }
}
