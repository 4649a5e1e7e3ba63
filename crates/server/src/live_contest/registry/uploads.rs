//! The uploads: their rows, their files and their tests.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use jiff::Timestamp;
use joute_game::Check;
use rusqlite::Row;
use tempfile::NamedTempFile;

use super::{Entrant, INCOMING, Registry, empty_folder, read_json, read_time};
use crate::Error;

/// An upload may be a program, and a browser sends no mode.
const UPLOAD_MODE: u32 = 0o755;
const LONGEST_FILE_NAME: usize = 60;
const LATEST_FIRST: &str = "SELECT number, file, bytes, received, checks_json FROM uploads
                            WHERE entrant = ? ORDER BY number DESC LIMIT ?";

#[derive(Clone, Debug)]
pub(crate) struct Upload {
    pub number: i64,
    pub file: String,
    pub bytes: u64,
    pub received: Timestamp,
    pub checks: Option<Vec<Check>>,
}

impl Upload {
    /// Unknown until it has had its tests.
    pub(crate) fn is_refused(&self) -> Option<bool> {
        Some(self.checks.as_ref()?.iter().any(Check::refuses))
    }
}

impl Registry {
    /// A copy of the folder may have lost them, and an upload's is part of its entry's hash.
    pub(super) fn restore_run_bits(&self) -> Result<(), Error> {
        for entrant in self.entrants()? {
            for upload in self.uploads(&entrant, u32::MAX)? {
                let path = self.path(&upload);
                if path
                    .metadata()
                    .is_ok_and(|file| file.permissions().mode() & 0o100 == 0)
                {
                    fs::set_permissions(path, Permissions::from_mode(UPLOAD_MODE))?;
                }
            }
        }
        Ok(())
    }

    /// The latest first.
    pub(crate) fn uploads(&self, entrant: &Entrant, most: u32) -> Result<Vec<Upload>, Error> {
        let mut select = self.database.prepare_cached(LATEST_FIRST)?;
        Ok(select
            .query_map((entrant.id, most), read_upload)?
            .collect::<Result<_, _>>()?)
    }

    /// It reads no more of them than it must.
    pub(crate) fn latest_upload_that(
        &self,
        entrant: &Entrant,
        is_wanted: impl Fn(&Upload) -> bool,
    ) -> Result<Option<Upload>, Error> {
        let mut select = self.database.prepare_cached(LATEST_FIRST)?;
        let mut uploads = select.query_map((entrant.id, u32::MAX), read_upload)?;
        let found = uploads.find(|upload| upload.as_ref().map_or(true, &is_wanted));
        Ok(found.transpose()?)
    }

    pub(crate) fn upload(&self, entrant: &Entrant, number: i64) -> Result<Option<Upload>, Error> {
        self.latest_upload_that(entrant, |upload| upload.number == number)
    }

    pub(crate) fn upload_numbers(&self, entrant: i64) -> Result<Vec<i64>, Error> {
        let mut select = self
            .database
            .prepare_cached("SELECT number FROM uploads WHERE entrant = ?")?;
        let numbers = select.query_map([entrant], |row| row.get(0))?;
        Ok(numbers.collect::<Result<_, _>>()?)
    }

    /// The size of all the entrant's uploads, each counted as `least` bytes or more.
    pub(crate) fn total_bytes(&self, entrant: &Entrant, least: u64) -> Result<u64, Error> {
        let select = "SELECT coalesce(sum(max(bytes, ?)), 0) FROM uploads WHERE entrant = ?";
        Ok(self
            .database
            .query_row(select, (least, entrant.id), |row| row.get(0))?)
    }

    pub(crate) fn path(&self, upload: &Upload) -> PathBuf {
        self.folder
            .join(upload.number.to_string())
            .join(&upload.file)
    }

    pub(crate) fn draft(&self) -> Result<NamedTempFile, Error> {
        Ok(tempfile::Builder::new()
            .permissions(Permissions::from_mode(UPLOAD_MODE))
            .tempfile_in(self.folder.join(INCOMING))?)
    }

    /// The draft must be on the disk already. The row is committed last, so every row has its file.
    pub(crate) fn add_upload(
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

    pub(crate) fn set_checks(
        &self,
        number: i64,
        checks: &[Check],
        terms: &str,
    ) -> Result<(), Error> {
        self.database.execute(
            "UPDATE uploads SET checks_json = ?, tested_under = ? WHERE number = ?",
            (Check::to_stored_json(checks), terms, number),
        )?;
        Ok(())
    }

    pub(crate) fn forget_checks(&self, number: i64) -> Result<(), Error> {
        let update = "UPDATE uploads SET checks_json = NULL WHERE number = ?";
        self.database.execute(update, [number])?;
        Ok(())
    }

    /// Format 1 did not note the terms, so its checks are taken to hold under these.
    pub(crate) fn forget_checks_unless_under(&self, number: i64, terms: &str) -> Result<(), Error> {
        self.database.execute(
            "UPDATE uploads
             SET checks_json = iif(tested_under IS NULL, checks_json, NULL), tested_under = ?1
             WHERE number = ?2 AND tested_under IS NOT ?1",
            (terms, number),
        )?;
        Ok(())
    }
}

fn read_upload(row: &Row) -> rusqlite::Result<Upload> {
    Ok(Upload {
        number: row.get(0)?,
        file: row.get(1)?,
        bytes: row.get(2)?,
        received: read_time(row, 3)?,
        checks: read_json(row, 4)?,
    })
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
