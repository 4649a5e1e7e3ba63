//! `.submissions`: the entrants, all that they have uploaded, and the organiser's orders. Every
//! change is on the disk before it is acknowledged.

mod entrants;
mod orders;
mod practices;
mod uploads;

use std::fs::{self, DirBuilder, File, TryLockError};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::types::Type;
use rusqlite::{Connection, Row};
use serde::de::DeserializeOwned;

use crate::Error;
pub(crate) use entrants::Entrant;
pub(crate) use practices::Practice;
pub(crate) use uploads::Upload;

pub(super) const FOLDER: &str = ".submissions";
/// Uploads on their way in. What a crash leaves there was never acknowledged.
const INCOMING: &str = "incoming";
/// Each makes its format of the one before.
const FORMATS: [&str; 2] = [include_str!("format_1.sql"), include_str!("format_2.sql")];

pub(super) struct Registry {
    database: Connection,
    folder: PathBuf,
    /// The folder, locked against a second server.
    handle: File,
}

impl Registry {
    /// `out` is absolute.
    pub(super) fn open(out: &Path) -> Result<Registry, Error> {
        let folder = out.join(FOLDER);
        DirBuilder::new()
            .recursive(true)
            .mode(0o700)
            .create(&folder)?;
        let handle = File::open(&folder)?;
        lock_against_servers(&handle)?;
        let database = Connection::open(folder.join("submissions.db"))?;
        database.execute_batch("PRAGMA synchronous = EXTRA")?;
        upgrade(&database)?;
        empty_folder(&folder.join(INCOMING))?;
        File::open(out)?.sync_all()?;
        let registry = Registry {
            database,
            folder,
            handle,
        };
        registry.restore_run_bits()?;
        Ok(registry)
    }

    /// All of these writes or none.
    pub(super) fn atomically<T>(
        &self,
        write: impl FnOnce(&Registry) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let transaction = self.database.unchecked_transaction()?;
        let written = write(self)?;
        transaction.commit()?;
        Ok(written)
    }
}

fn upgrade(database: &Connection) -> Result<(), Error> {
    let format: u32 = database.query_row("PRAGMA user_version", [], |row| row.get(0))?;
    match FORMATS.get(format as usize..) {
        None => Err(Error::NewerSubmissions(format)),
        Some([]) => Ok(()),
        Some(steps) => Ok(database.execute_batch(&format!(
            "BEGIN; PRAGMA user_version = {}; {} COMMIT",
            FORMATS.len(),
            steps.concat()
        ))?),
    }
}

/// Refuses the folder of a running server, whether it is taking uploads, playing or paused.
pub fn require_unserved(out: &Path) -> Result<(), Error> {
    File::open(out.join(FOLDER)).map_or(Ok(()), |handle| lock_against_servers(&handle))
}

fn lock_against_servers(folder: &File) -> Result<(), Error> {
    // The half-started child of a server that was killed holds its lock for a moment.
    for _ in 0..20 {
        if !matches!(folder.try_lock(), Err(TryLockError::WouldBlock)) {
            return Ok(());
        }
        thread::sleep(Duration::from_millis(10));
    }
    Err(Error::AlreadyServed)
}

fn read_time(row: &Row, column: usize) -> rusqlite::Result<Timestamp> {
    Timestamp::from_second(row.get(column)?).map_err(|cause| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Integer, cause.into())
    })
}

/// SQL's null is read as JSON's.
fn read_json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    let json = row.get_ref(column)?.as_str_or_null()?.unwrap_or("null");
    serde_json::from_str(json).map_err(|cause| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, cause.into())
    })
}

fn empty_folder(path: &Path) -> std::io::Result<()> {
    if path.exists() {
        fs::remove_dir_all(path)?;
    }
    fs::create_dir(path)
}
