//! Results that the organiser wants made again.
//!
//! They move to a version of the entry that no list can name, so they stay stored and count for
//! nothing, as those of any earlier version do.

use rusqlite::params;
use serde::Serialize;

use super::{Store, StoreError};
use crate::Entrant;

/// Comes between the entry's hash and a number, in the hash of such a version.
const MARK: &str = "/set-aside-";

/// What has been set aside of one version of an entry.
#[derive(Debug, Default, Serialize)]
pub struct SetAside {
    /// By the numbers that `joute replay` takes.
    pub matches: Vec<u64>,
    pub admissions: u32,
}

impl Store {
    /// Those in which the fault was its own. Gives their numbers.
    pub fn set_aside_faulty_matches(&mut self, entrant: &Entrant) -> Result<Vec<u64>, StoreError> {
        self.begin()?;
        let (id, _) = self.add_unlisted_version(entrant)?;
        let mut numbers = Vec::new();
        for seat in ["first", "second"] {
            let mut update = self.database.prepare(&format!(
                "UPDATE matches SET {seat} = ?
                 WHERE {seat} = (SELECT id FROM entries WHERE name = ? AND hash = ?)
                     AND {seat}_fault IS NOT NULL
                 RETURNING id"
            ))?;
            let moved =
                update.query_map(params![id, entrant.name, entrant.hash], |row| row.get(0))?;
            numbers.extend(moved.collect::<Result<Vec<u64>, _>>()?);
        }
        self.commit()?;
        numbers.sort_unstable();
        Ok(numbers)
    }

    /// Says whether it had any.
    pub fn set_aside_admission(&mut self, entrant: &Entrant) -> Result<bool, StoreError> {
        self.begin()?;
        let (_, hash) = self.add_unlisted_version(entrant)?;
        let update = "UPDATE admissions SET hash = ? WHERE name = ? AND hash = ?";
        let moved = self.database.execute(update, [&hash, &entrant.name, &entrant.hash])?;
        self.commit()?;
        Ok(moved > 0)
    }

    pub fn set_aside_of(&self, entrant: &Entrant) -> Result<SetAside, StoreError> {
        let mut select = self.database.prepare_cached(
            "SELECT id, EXISTS (SELECT 1 FROM admissions WHERE name = ?1 AND hash = entries.hash)
             FROM entries WHERE name = ?1 AND instr(hash, ?2) = 1",
        )?;
        let prefix = format!("{}{MARK}", entrant.hash);
        let versions = select.query_map([&entrant.name, &prefix], |row| row.try_into())?;
        let mut set_aside = SetAside::default();
        for version in versions {
            let (id, admissions): (i64, u32) = version?;
            let select = "SELECT id FROM matches WHERE ? IN (first, second) ORDER BY id";
            for number in self.database.prepare_cached(select)?.query_map([id], |row| row.get(0))? {
                set_aside.matches.push(number?);
            }
            set_aside.admissions += admissions;
        }
        Ok(set_aside)
    }

    /// Gives its id and its hash.
    fn add_unlisted_version(&self, entrant: &Entrant) -> Result<(i64, String), StoreError> {
        let insert = "INSERT INTO entries (name, hash) SELECT ?, ? || ? || count(*) FROM entries
                      RETURNING id, hash";
        let values = [&entrant.name, &entrant.hash, MARK];
        Ok(self.database.query_row(insert, values, |row| row.try_into())?)
    }
}
