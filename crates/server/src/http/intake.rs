//! Takes uploads off the network without waiting for the disk, and holds the start or the freeze back
//! until those that came before it are stored.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::{BodyDataStream, Bytes};
use futures_util::StreamExt;
use futures_util::future::try_join;
use jiff::Timestamp;
use joute_game::message;
use tokio::io::AsyncWriteExt;
use tokio::sync::{RwLock, RwLockReadGuard, Semaphore, SemaphorePermit, mpsc};
use tokio::time::{sleep, timeout};

use super::blocking;
use super::connection::Arrival;
use crate::live_contest::{Holder, Incoming, Refusal};
use crate::{LiveContest, lock};

/// An upload that sends nothing for this long has lost its connection.
pub(super) const LONGEST_SILENCE: Duration = Duration::from_secs(30);
/// How often a silent upload is noted to be still incomplete.
const TICK: Duration = Duration::from_millis(100);
/// What may be read but not yet written, of all uploads together.
const MOST_BYTES_IN_MEMORY: usize = 256 << 20;
/// Uploads that wait for the disk at once. The other blocking threads stay free for writing.
const MOST_SYNCING: usize = 4;

pub(super) struct Intake {
    contest: Arc<LiveContest>,
    /// When the start that is waiting for uploads was ordered.
    start: Mutex<Option<Timestamp>>,
    one_start: tokio::sync::Mutex<()>,
    /// Each upload holds this for reading, until it is stored or refused.
    uploads: RwLock<()>,
    memory: Semaphore,
    syncing: Semaphore,
}

pub(super) struct Upload {
    pub entrant: i64,
    pub sender: Holder,
    pub file: String,
    pub arrival: Arrival,
}

/// An upload that is being read.
struct Reading<'a> {
    entrant: i64,
    arrival: Arrival,
    /// Keeps the start waiting. An entrant with an extension gives it up, and goes on.
    hold: Option<RwLockReadGuard<'a, ()>>,
}

type Piece<'a> = (Bytes, SemaphorePermit<'a>);

impl Intake {
    pub(super) fn new(contest: Arc<LiveContest>) -> Intake {
        Intake {
            contest,
            start: Mutex::default(),
            one_start: tokio::sync::Mutex::default(),
            uploads: RwLock::default(),
            memory: Semaphore::new(MOST_BYTES_IN_MEMORY),
            syncing: Semaphore::new(MOST_SYNCING),
        }
    }

    /// Gives the upload's number, once it is on the disk.
    pub(super) async fn take(
        &self,
        upload: Upload,
        body: &mut BodyDataStream,
    ) -> Result<i64, Refusal> {
        let Upload {
            entrant,
            sender,
            file,
            arrival,
        } = upload;
        let mut reading = Reading {
            entrant,
            arrival,
            hold: Some(self.uploads.read().await),
        };
        let (to_write, pieces) = mpsc::unbounded_channel();
        let writing = self.write(entrant, reading.arrival.time(), pieces);
        let (received, incoming) =
            try_join(self.read(body, &mut reading, to_write), writing).await?;
        let _turn = self.syncing.acquire().await;
        blocking(move || incoming.hand_in(&file, sender, received)).await
    }

    /// Gives an order that closes the uploads, once all that had arrived by then are stored.
    pub(super) async fn close(
        &self,
        ordered: Timestamp,
        order: fn(&LiveContest) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let _one = self.one_start.lock().await;
        *lock(&self.start) = Some(ordered);
        // Some may be on connections that the server has yet to look at.
        sleep(TICK).await;
        let _settled = self.uploads.write().await;
        *lock(&self.start) = None;
        let contest = Arc::clone(&self.contest);
        blocking(move || order(&contest)).await
    }

    /// Says when the last byte arrived.
    async fn read<'a>(
        &'a self,
        body: &mut BodyDataStream,
        reading: &mut Reading<'_>,
        to_write: mpsc::UnboundedSender<Piece<'a>>,
    ) -> Result<Timestamp, Refusal> {
        let limit = self.contest.largest_upload();
        let mut length = 0;
        while let Some(piece) = self.next_piece(body, reading).await? {
            length += piece.len() as u64;
            if length > limit {
                return Err(Refusal::TooLarge(limit));
            }
            let room = self.memory.acquire_many(piece.len() as u32).await;
            // Nobody takes it only if the writing has failed, which has its own refusal.
            let _ = to_write.send((piece, room.map_err(std::io::Error::other)?));
        }
        if length == 0 {
            return Err(Refusal::BadRequest(message!("server-empty-file")));
        }
        Ok(reading.arrival.time())
    }

    async fn next_piece(
        &self,
        body: &mut BodyDataStream,
        reading: &mut Reading<'_>,
    ) -> Result<Option<Bytes>, Refusal> {
        let cut_short = || Refusal::BadRequest(message!("server-cut-short"));
        for _ in 0..LONGEST_SILENCE.as_millis() / TICK.as_millis() {
            let asked = Timestamp::now();
            let piece = timeout(TICK, body.next()).await;
            // This also keeps a last packet that was sent out of order from dating the whole upload.
            if piece.is_err() {
                reading.arrival.not_before(asked);
            }
            self.let_start_pass(reading).await?;
            if let Ok(piece) = piece {
                return piece.transpose().map_err(|_| cut_short());
            }
        }
        Err(cut_short())
    }

    /// Refuses an upload that goes on after the start was ordered, unless its entrant may.
    async fn let_start_pass(&self, reading: &mut Reading<'_>) -> Result<(), Refusal> {
        let time = reading.arrival.time();
        let is_late = lock(&self.start).is_some_and(|start| time > start);
        if is_late && reading.hold.take().is_some() {
            let contest = Arc::clone(&self.contest);
            let entrant = reading.entrant;
            blocking(move || contest.require_open_after_start(entrant, time)).await?;
        }
        Ok(())
    }

    async fn write(
        &self,
        entrant: i64,
        begun: Timestamp,
        mut pieces: mpsc::UnboundedReceiver<Piece<'_>>,
    ) -> Result<Incoming, Refusal> {
        let contest = Arc::clone(&self.contest);
        let incoming = blocking(move || contest.receive(entrant, begun)).await?;
        let mut file = tokio::fs::File::from(incoming.file()?);
        while let Some((piece, _room)) = pieces.recv().await {
            file.write_all(&piece).await?;
        }
        file.flush().await?;
        Ok(incoming)
    }
}
