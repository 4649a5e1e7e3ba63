//! `.submissions`: the entrants and all that they have uploaded. Every change is on the disk before
//! it is acknowledged.

use std::collections::HashMap;
use std::fs::{self, DirBuilder, File, Permissions, TryLockError};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use jiff::Timestamp;
use joute_game::Check;
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Row};
use serde::Serialize;
use tempfile::NamedTempFile;

use super::Token;
use crate::Error;

const FOLDER: &str = ".submissions";
/// Uploads on their way in. What a crash leaves there was never acknowledged.
const INCOMING: &str = "incoming";
/// An upload may be a program, and a browser sends no mode.
const UPLOAD_MODE: u32 = 0o755;
const FORMAT: u32 = 1;
const LONGEST_FILE_NAME: usize = 60;

pub(super) struct Registry {
    database: Connection,
    folder: PathBuf,
    /// The folder, locked against a second server.
    handle: File,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Entrant {
    pub id: i64,
    pub name: String,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Upload {
    pub number: i64,
    pub file: String,
    pub bytes: u64,
    pub received: Timestamp,
    pub checks: Option<Vec<Check>>,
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
        match database.query_row("PRAGMA user_version", [], |row| row.get(0))? {
            0 => database.execute_batch(&format!(
                "BEGIN; PRAGMA user_version = {FORMAT}; {} COMMIT",
                include_str!("schema.sql")
            ))?,
            FORMAT => {}
            newer => return Err(Error::NewerSubmissions(newer)),
        }
        database.execute_batch("PRAGMA synchronous = EXTRA")?;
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

    /// A copy of the folder may have lost them, and an upload's is part of its entry's hash.
    fn restore_run_bits(&self) -> Result<(), Error> {
        for (_, upload) in self.latest_uploads()? {
            let path = self.path(&upload);
            if path
                .metadata()
                .is_ok_and(|file| file.permissions().mode() & 0o100 == 0)
            {
                fs::set_permissions(path, Permissions::from_mode(UPLOAD_MODE))?;
            }
        }
        Ok(())
    }

    pub(super) fn entrants(&self) -> Result<Vec<Entrant>, Error> {
        let mut select = self
            .database
            .prepare_cached("SELECT id, name FROM entrants ORDER BY id")?;
        let entrants = select.query_map([], |row| {
            Ok(Entrant {
                id: row.get(0)?,
                name: row.get(1)?,
            })
        })?;
        Ok(entrants.collect::<Result<_, _>>()?)
    }

    pub(super) fn token_hashes(&self) -> Result<HashMap<blake3::Hash, Entrant>, Error> {
        let mut select = self
            .database
            .prepare("SELECT token_hash, id, name FROM entrants")?;
        let rows = select.query_map([], |row| {
            let entrant = Entrant {
                id: row.get(1)?,
                name: row.get(2)?,
            };
            Ok((blake3::Hash::from_bytes(row.get(0)?), entrant))
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    /// All of them or none. A name that is known gets a new token, and its old one stops working.
    pub(super) fn issue_tokens(
        &mut self,
        names: Vec<String>,
    ) -> Result<Vec<(Entrant, Token)>, Error> {
        let upsert = "INSERT INTO entrants (name, token_hash) VALUES (?1, ?2)
                      ON CONFLICT (name) DO UPDATE SET token_hash = ?2 RETURNING id";
        let transaction = self.database.transaction()?;
        let issue = |name: String| {
            let token = Token::random();
            let id = transaction
                .query_row(upsert, (&name, token.hash().as_bytes()), |row| row.get(0))?;
            Ok((Entrant { id, name }, token))
        };
        let issued = names.into_iter().map(issue).collect::<Result<_, Error>>()?;
        transaction.commit()?;
        Ok(issued)
    }

    /// The latest first.
    pub(super) fn uploads(&self, entrant: &Entrant, most: u32) -> Result<Vec<Upload>, Error> {
        let mut select = self.database.prepare_cached(
            "SELECT number, file, bytes, received, checks_json FROM uploads
             WHERE entrant = ? ORDER BY number DESC LIMIT ?",
        )?;
        Ok(select
            .query_map((entrant.id, most), read_upload)?
            .collect::<Result<_, _>>()?)
    }

    /// The size of all the entrant's uploads, each counted as `least` bytes or more.
    pub(super) fn total_bytes(&self, entrant: &Entrant, least: u64) -> Result<u64, Error> {
        let select = "SELECT coalesce(sum(max(bytes, ?)), 0) FROM uploads WHERE entrant = ?";
        Ok(self
            .database
            .query_row(select, (least, entrant.id), |row| row.get(0))?)
    }

    /// Each entrant that has uploaded, with the upload that stands.
    pub(super) fn latest_uploads(&self) -> Result<Vec<(Entrant, Upload)>, Error> {
        let mut latest = Vec::new();
        for entrant in self.entrants()? {
            latest.extend(
                self.uploads(&entrant, 1)?
                    .pop()
                    .map(|upload| (entrant, upload)),
            );
        }
        Ok(latest)
    }

    pub(super) fn path(&self, upload: &Upload) -> PathBuf {
        self.folder
            .join(upload.number.to_string())
            .join(&upload.file)
    }

    pub(super) fn draft(&self) -> Result<NamedTempFile, Error> {
        Ok(tempfile::Builder::new()
            .permissions(Permissions::from_mode(UPLOAD_MODE))
            .tempfile_in(self.folder.join(INCOMING))?)
    }

    /// The draft must be on the disk already. The row is committed last, so every row has its file.
    pub(super) fn add_upload(
        &mut self,
        entrant: &Entrant,
        name: &str,
        draft: NamedTempFile,
        received: Timestamp,
    ) -> Result<Upload, Error> {
        let transaction = self.database.unchecked_transaction()?;
        let upload = transaction.query_row(
            "INSERT INTO uploads (entrant, file, bytes, received) VALUES (?, ?, ?, ?)
             RETURNING number, file, bytes, received, checks_json",
            (
                entrant.id,
                safe_file_name(name),
                draft.as_file().metadata()?.len(),
                received.as_second(),
            ),
            read_upload,
        )?;
        let path = self.path(&upload);
        let own_folder = path.with_file_name("");
        empty_folder(&own_folder)?;
        draft.persist(path).map_err(|failure| failure.error)?;
        File::open(own_folder)?.sync_all()?;
        self.handle.sync_all()?;
        transaction.commit()?;
        Ok(upload)
    }

    pub(super) fn set_checks(&mut self, number: i64, checks: &[Check]) -> Result<(), Error> {
        let update = "UPDATE uploads SET checks_json = ? WHERE number = ?";
        self.database
            .execute(update, (Check::to_stored_json(checks), number))?;
        Ok(())
    }

    /// `None` until the tournament is first started.
    pub(super) fn is_running(&self) -> Result<Option<bool>, Error> {
        let select = "SELECT is_running FROM tournament";
        Ok(self
            .database
            .query_row(select, [], |row| row.get(0))
            .optional()?)
    }

    pub(super) fn set_running(&mut self, is_running: Option<bool>) -> Result<(), Error> {
        match is_running {
            Some(order) => self
                .database
                .execute("REPLACE INTO tournament VALUES (1, ?)", [order])?,
            None => self.database.execute("DELETE FROM tournament", [])?,
        };
        Ok(())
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

fn read_upload(row: &Row) -> rusqlite::Result<Upload> {
    let damaged =
        |column, kind, cause| rusqlite::Error::FromSqlConversionFailure(column, kind, cause);
    let checks = row
        .get_ref(4)?
        .as_str_or_null()?
        .map(serde_json::from_str)
        .transpose();
    Ok(Upload {
        number: row.get(0)?,
        file: row.get(1)?,
        bytes: row.get(2)?,
        received: Timestamp::from_second(row.get(3)?)
            .map_err(|cause| damaged(3, Type::Integer, cause.into()))?,
        checks: checks.map_err(|cause| damaged(4, Type::Text, cause.into()))?,
    })
}

fn empty_folder(path: &Path) -> std::io::Result<()> {
    if path.exists() {
        fs::remove_dir_all(path)?;
    }
    fs::create_dir(path)
}

/// The end of a name says what kind of bot it is, so that is what is kept.
fn safe_file_name(name: &str) -> String {
    let base = name.rsplit(['/', '\\']).next().unwrap_or_default();
    let is_safe = |letter: char| letter.is_ascii_alphanumeric() || "._-".contains(letter);
    let safe = base.replace(|letter| !is_safe(letter), "_");
    match safe[safe.len().saturating_sub(LONGEST_FILE_NAME)..].trim_start_matches(['.', '-']) {
        "" => "bot".into(),
        name => name.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_files_name_stays_in_its_folder() {
        let long = format!("{}.py", "é".repeat(300));
        for (name, kept) in [
            ("AdaPlayer.php", "AdaPlayer.php"),
            ("../../results.db", "results.db"),
            (r"C:\Users\me\bot (1).zip", "bot__1_.zip"),
            ("..", "bot"),
            ("--help\n.py", "help_.py"),
            (&long, &format!("{}.py", "_".repeat(57))),
        ] {
            assert_eq!(safe_file_name(name), kept);
        }
    }
}
