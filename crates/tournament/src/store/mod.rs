//! `results.db`: opening it, and the contest that it belongs to.

mod admissions;
mod amendments;
mod format_1;
mod ladder;
mod log;
mod matches;
mod network;
mod packed;
mod players;
mod rules;
mod seats;
mod set_aside;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use joute_game::Seat;
use joute_runner::Failure;
use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension};

use crate::{Contest, MOST_VARIANTS};
pub use ladder::RatingPoint;
pub(crate) use log::ContestLog;
pub(crate) use matches::{MatchKey, StoredMatch};
pub use network::storage_limitation;
pub use packed::{PackedMatch, PackedRecord};
pub(crate) use players::StoredPlayer;
pub(crate) use rules::StoredRules;
pub use seats::SeatSummary;
pub use set_aside::SetAside;

const FORMAT: u32 = 2;
const SCHEMA: &str = include_str!("schema.sql");
const APPLICATION_ID: u32 = u32::from_be_bytes(*b"jout");

/// A tournament's database.
pub struct Store {
    database: Connection,
    /// A writer's. While it is held, no other joute can write to the folder.
    lock: Option<File>,
    /// Whether the file had format 1, and is read through views.
    has_views: Cell<bool>,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot use that folder: {0}")]
    Folder(io::Error),
    #[error("another joute is running a tournament there; wait for it, or choose another --out")]
    Busy,
    #[error(
        "another joute is using results.db, which is on a network file system, where only one can \
         at a time; wait for it, or keep results on a local disk with --out"
    )]
    BusyOnNetwork,
    #[error("no tournament is stored there; name the folder that holds results.db")]
    Missing,
    #[error("there is no match number {0}")]
    NoSuchMatch(u64),
    #[error("results.db has format {0}, from a later joute; this one reads up to format {FORMAT}")]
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
    #[error(
        "the matches there were played under revision {stored} of the game's rules, and this \
         joute has revision {current}; go on with the joute that played them, or choose another --out"
    )]
    OtherRevision { stored: u32, current: u32 },
    #[error(
        "results.db or its folder may not be written, or read; change their permissions, \
         or work on a copy of the folder"
    )]
    Forbidden,
    #[error("cannot use results.db ({0}); see that its disk has room")]
    Disk(rusqlite::Error),
    #[error("cannot use results.db: {0}")]
    Database(rusqlite::Error),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        use ErrorCode::*;
        use rusqlite::Error::*;
        match error.sqlite_error_code() {
            Some(NotADatabase | DatabaseCorrupt) => damaged(error),
            Some(ReadOnly | PermissionDenied) => StoreError::Forbidden,
            Some(DiskFull | SystemIoFailure) => StoreError::Disk(error),
            // joute's statements are fixed, so it is the tables that are not as they were.
            Some(Unknown) => damaged(error),
            _ if matches!(
                error,
                FromSqlConversionFailure(..)
                    | IntegralValueOutOfRange(..)
                    | InvalidColumnIndex(_)
                    | InvalidColumnType(..)
                    | QueryReturnedNoRows
                    | SqlInputError { .. }
                    | Utf8Error(..)
            ) =>
            {
                damaged(error)
            }
            _ => StoreError::Database(error),
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Failure {
        match &error {
            StoreError::Folder(cause) => Failure::of_path(cause.kind(), error.to_string()),
            StoreError::Disk(_) | StoreError::Database(_) => Failure::Internal(error.to_string()),
            _ => Failure::BadInput(error.to_string()),
        }
    }
}

fn damaged(cause: impl ToString) -> StoreError {
    StoreError::Damaged(cause.to_string())
}

impl Store {
    pub fn path(folder: &Path) -> PathBuf {
        folder.join("results.db")
    }

    /// Creates the folder and the database if need be. One of format 1 is upgraded by the first
    /// write, so a command that is refused before then leaves it in that format.
    pub fn open(folder: &Path) -> Result<Store, StoreError> {
        let lock = lock(folder)?;
        let database = connect(folder, OpenFlags::SQLITE_OPEN_CREATE)?;
        let format = stored_format(&database)?;
        if format.is_none() {
            database.execute_batch(&format!(
                "BEGIN; PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT};
                 {SCHEMA} COMMIT"
            ))?;
        }
        check_pages(&database)?;
        // A commit then costs no wait for the disk, and still survives joute's death.
        database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")?;
        let store = Store {
            database,
            lock: Some(lock),
            has_views: Cell::new(false),
        };
        if format == Some(1) {
            store.view_format_1()?;
        }
        Ok(store)
    }

    /// The tournament as it is at this moment, even while another joute goes on playing it.
    pub fn read(folder: &Path) -> Result<(Store, Contest), StoreError> {
        if !Store::path(folder).exists() {
            return Err(StoreError::Missing);
        }
        let database = connect(folder, OpenFlags::empty())?;
        database.execute_batch("BEGIN")?;
        let format = stored_format(&database)?.ok_or(StoreError::Missing)?;
        let store = Store {
            database,
            lock: None,
            has_views: Cell::new(false),
        };
        if format == 1 {
            store.view_format_1()?;
        }
        store.database.execute_batch("PRAGMA query_only = ON")?;
        let contest = store.contest()?.ok_or(StoreError::Missing)?;
        Ok((store, contest))
    }

    /// Lets a reader see later matches, and the writer reuse its log.
    pub fn end_snapshot(&mut self) -> Result<(), StoreError> {
        self.commit()
    }

    /// Changes whenever another connection has written.
    pub fn revision(&self) -> Result<i64, StoreError> {
        Ok(self
            .database
            .query_row("PRAGMA data_version", [], |row| row.get(0))?)
    }

    /// Whether some joute has the folder open for writing.
    pub fn is_busy(folder: &Path) -> bool {
        File::open(folder)
            .is_ok_and(|it| matches!(it.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    pub fn contest(&self) -> Result<Option<Contest>, StoreError> {
        let json: Option<String> = self
            .database
            .query_row("SELECT json FROM contest", [], |row| row.get(0))
            .optional()?;
        let Some(json) = json else { return Ok(None) };
        let mut contest: Contest = serde_json::from_str(&json).map_err(damaged)?;
        if !(2..=Seat::MOST).contains(&contest.seats) {
            return Err(damaged(format!("its matches have {} seats", contest.seats)));
        }
        if contest.variants.len() > MOST_VARIANTS {
            return Err(damaged("it has too many maps"));
        }
        if contest.admission {
            for entrant in &mut contest.entrants {
                entrant.checks = self
                    .admission(&entrant.name, &entrant.hash)?
                    .unwrap_or_default();
            }
        }
        Ok(Some(contest))
    }

    pub fn has_entrants(&self) -> Result<bool, StoreError> {
        Ok(self
            .contest()?
            .is_some_and(|stored| !stored.entrants.is_empty()))
    }

    /// Refuses a contest whose matches would not be comparable with those already stored.
    pub fn check_terms(&self, contest: &Contest) -> Result<(), StoreError> {
        let Some(stored) = self.contest()?.filter(|stored| !stored.entrants.is_empty()) else {
            return Ok(());
        };
        if let Some(clash) = contest.clash_with(&stored) {
            return Err(StoreError::OtherTerms(clash));
        }
        let revision = match stored.revision {
            None => self.latest_record()?.map(|record| record.revision),
            known => known,
        };
        match revision.zip(contest.revision) {
            Some((stored, current)) if stored != current => {
                Err(StoreError::OtherRevision { stored, current })
            }
            _ => Ok(()),
        }
    }

    pub fn set_contest(&mut self, contest: &Contest) -> Result<(), StoreError> {
        self.check_terms(contest)?;
        self.begin()?;
        let json = serde_json::to_string(contest).map_err(damaged)?;
        self.database
            .execute("REPLACE INTO contest VALUES (1, ?)", [json])?;
        self.add_rules(contest)?;
        for entrant in &contest.entrants {
            self.add_player(entrant)?;
        }
        self.commit()
    }

    /// Every write starts here.
    fn begin(&mut self) -> Result<(), StoreError> {
        if self.has_views.get() && self.lock.is_some() {
            self.upgrade()?;
        }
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
        if self.lock.is_some() {
            let _ = self.database.busy_timeout(Duration::ZERO);
            // A reader keeps the log in being, but even then the database should hold it all.
            let _ = self
                .database
                .execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
            let _ = self.database.execute_batch("PRAGMA journal_mode = DELETE");
        }
    }
}

fn lock(folder: &Path) -> Result<File, StoreError> {
    let lock = fs::create_dir_all(folder)
        .and_then(|()| File::open(folder))
        .map_err(StoreError::Folder)?;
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

/// Even a reader asks to write, so that the last one to leave can fold the log into the database.
fn connect(folder: &Path, flags: OpenFlags) -> Result<Connection, StoreError> {
    // An absolute path, since SQLite reads one that starts with `file:` as a URI.
    let path = std::path::absolute(Store::path(folder)).map_err(StoreError::Folder)?;
    let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let database = if network::is_on_network(folder) {
        connect_alone(&path, flags)?
    } else {
        Connection::open_with_flags(path, flags)?
    };
    // The views of format 1 are temporary, and there may be no folder for a temporary file.
    database.execute_batch("PRAGMA temp_store = MEMORY")?;
    Ok(database)
}

/// The first read takes the lock, which this process's connections then share.
fn connect_alone(path: &Path, flags: OpenFlags) -> Result<Connection, StoreError> {
    let database = Connection::open_with_flags_and_vfs(path, flags, network::ONE_PROCESS)?;
    match database.execute_batch("SELECT 1 FROM sqlite_schema WHERE false") {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
            Err(StoreError::BusyOnNetwork)
        }
        read => Ok(read.map(|()| database)?),
    }
}

/// Writing to a damaged database could destroy what can still be recovered from it.
fn check_pages(database: &Connection) -> Result<(), StoreError> {
    let verdict: String = database.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" {
        Ok(())
    } else {
        Err(damaged(verdict.lines().last().unwrap_or_default()))
    }
}

/// A blank database has none. One that this joute cannot read is an error.
fn stored_format(database: &Connection) -> Result<Option<u32>, StoreError> {
    let number =
        |query| database.query_row(query, [], |row| row.get::<_, i64>(0).map(|n| n as u32));
    let is_empty = number("SELECT count(*) FROM sqlite_schema")? == 0;
    match (
        number("PRAGMA application_id")?,
        number("PRAGMA user_version")?,
    ) {
        (APPLICATION_ID, format @ 1..=FORMAT) => Ok(Some(format)),
        (APPLICATION_ID, newer) if newer > FORMAT => Err(StoreError::Newer(newer)),
        (0, 0) if is_empty => Ok(None),
        _ => Err(StoreError::Foreign),
    }
}
