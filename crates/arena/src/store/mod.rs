//! `results.db`: opening it, and the contest that it belongs to.

mod admissions;
mod matches;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use rusqlite::{Connection, ErrorCode, OptionalExtension};

use crate::Contest;
pub use matches::Packed;
pub(crate) use matches::{MatchId, MatchKey, Summary};

const FORMAT: u32 = 1;
const APPLICATION_ID: u32 = u32::from_be_bytes(*b"jout");

/// A tournament's database. While it is open, no other joute can write to its folder.
pub struct Store {
    database: Connection,
    _lock: File,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot use that folder: {0}")]
    Folder(io::Error),
    #[error("another joute is running a tournament there; wait for it, or choose another --out")]
    Busy,
    #[error("results.db has format {0}, from a later joute; this one reads format {FORMAT}")]
    Newer(u32),
    #[error("results.db is not joute's; move it away, or choose another --out")]
    Foreign,
    #[error("results.db is damaged ({0}); restore a copy, or choose another --out")]
    Damaged(String),
    #[error(
        "the matches there were played with {0}; repeat the earlier setting to go on, \
         or choose another --out"
    )]
    OtherTerms(String),
    #[error("cannot use results.db: {0}")]
    Database(rusqlite::Error),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => damaged(error),
            _ => StoreError::Database(error),
        }
    }
}

fn damaged(cause: impl ToString) -> StoreError {
    StoreError::Damaged(cause.to_string())
}

/// A row of the table `entries`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct EntryId(i64);

impl Store {
    pub fn path(folder: &Path) -> PathBuf {
        folder.join("results.db")
    }

    /// Creates the folder and the database if need be.
    pub fn open(folder: &Path) -> Result<Store, StoreError> {
        let lock = lock(folder)?;
        // An absolute path, since SQLite reads one that starts with `file:` as a URI.
        let path = std::path::absolute(Store::path(folder)).map_err(StoreError::Folder)?;
        let database = Connection::open(path)?;
        check_or_create(&database)?;
        // A commit then costs no wait for the disk, and still survives joute's death.
        database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")?;
        Ok(Store { database, _lock: lock })
    }

    pub fn contest(&self) -> Result<Option<Contest>, StoreError> {
        let json: Option<String> =
            self.database.query_row("SELECT json FROM contest", [], |row| row.get(0)).optional()?;
        json.map(|json| serde_json::from_str(&json).map_err(damaged)).transpose()
    }

    /// Refuses a contest whose matches would not be comparable with those already stored.
    pub fn check_terms(&self, contest: &Contest) -> Result<(), StoreError> {
        let clash = self.contest()?.and_then(|stored| contest.clash_with(&stored));
        clash.map_or(Ok(()), |clash| Err(StoreError::OtherTerms(clash)))
    }

    pub(crate) fn set_contest(&mut self, contest: &Contest) -> Result<(), StoreError> {
        self.check_terms(contest)?;
        self.begin()?;
        let json = serde_json::to_string(contest).map_err(damaged)?;
        self.database.execute("REPLACE INTO contest VALUES (1, ?)", [json])?;
        for entrant in &contest.entrants {
            let insert = "INSERT OR IGNORE INTO entries (name, hash) VALUES (?, ?)";
            self.database.execute(insert, [&entrant.name, &entrant.hash])?;
        }
        self.commit()
    }

    pub(crate) fn entry_ids(&self, contest: &Contest) -> Result<Vec<EntryId>, StoreError> {
        let mut select =
            self.database.prepare("SELECT id FROM entries WHERE name = ? AND hash = ?")?;
        let ids = (contest.entrants.iter()).map(|entrant| {
            select.query_row([&entrant.name, &entrant.hash], |row| row.get(0).map(EntryId))
        });
        Ok(ids.collect::<Result<_, _>>()?)
    }

    fn begin(&mut self) -> Result<(), StoreError> {
        if self.database.is_autocommit() {
            self.database.execute_batch("BEGIN IMMEDIATE")?;
        }
        Ok(())
    }

    pub(crate) fn commit(&mut self) -> Result<(), StoreError> {
        if !self.database.is_autocommit() {
            self.database.execute_batch("COMMIT")?;
        }
        Ok(())
    }
}

impl Drop for Store {
    /// Leaves one plain file, which can be copied or read from a read-only folder.
    fn drop(&mut self) {
        let _ = self.database.busy_timeout(Duration::ZERO);
        let _ = self.database.execute_batch("PRAGMA journal_mode = DELETE");
    }
}

fn lock(folder: &Path) -> Result<File, StoreError> {
    let lock =
        fs::create_dir_all(folder).and_then(|()| File::open(folder)).map_err(StoreError::Folder)?;
    // The half-started child of a joute that was killed holds its lock for a moment.
    for _ in 0..20 {
        match lock.try_lock() {
            Ok(()) => return Ok(lock),
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(10)),
            // Some network file systems cannot lock a folder; SQLite's own locks still hold there.
            Err(TryLockError::Error(_)) => return Ok(lock),
        }
    }
    Err(StoreError::Busy)
}

fn check_or_create(database: &Connection) -> Result<(), StoreError> {
    let number =
        |query| database.query_row(query, [], |row| row.get::<_, i64>(0).map(|n| n as u32));
    let is_empty = number("SELECT count(*) FROM sqlite_schema")? == 0;
    match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (APPLICATION_ID, FORMAT) => Ok(()),
        (APPLICATION_ID, newer) if newer > FORMAT => Err(StoreError::Newer(newer)),
        (0, 0) if is_empty => Ok(database.execute_batch(&format!(
            "BEGIN; PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT}; {} COMMIT",
            include_str!("schema.sql")
        ))?),
        _ => Err(StoreError::Foreign),
    }
}
