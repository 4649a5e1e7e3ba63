//! The practice matches that were asked for, and the replay of each entrant's latest.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{OptionalExtension, Row};
use serde::Serialize;
use serde_json::json;

use super::{Registry, read_json, read_time};
use crate::Error;
use crate::contest_runner::{PracticeResult, Practised};

const COLUMNS: &str =
    "number, entrant, upload, opponent, asked, result_json, replay_gzip IS NOT NULL";

#[derive(Debug, Serialize)]
pub(crate) struct Practice {
    pub number: i64,
    #[serde(skip)]
    pub entrant: i64,
    pub upload: i64,
    pub opponent: String,
    pub asked: Timestamp,
    pub result: Option<PracticeResult>,
    pub has_replay: bool,
}

impl Registry {
    /// The latest first.
    pub(crate) fn practices(&self, entrant: i64, most: u32) -> Result<Vec<Practice>, Error> {
        let mut select = self.database.prepare_cached(&format!(
            "SELECT {COLUMNS} FROM practices WHERE entrant = ? ORDER BY number DESC LIMIT ?"
        ))?;
        let practices = select.query_map((entrant, most), read_practice)?;
        Ok(practices.collect::<Result<_, _>>()?)
    }

    /// The earliest first.
    pub(crate) fn unplayed_practices(&self) -> Result<Vec<Practice>, Error> {
        let mut select = self.database.prepare_cached(&format!(
            "SELECT {COLUMNS} FROM practices WHERE result_json IS NULL ORDER BY number"
        ))?;
        let practices = select.query_map([], read_practice)?;
        Ok(practices.collect::<Result<_, _>>()?)
    }

    /// Gives its number. The entrant's earlier replay goes.
    pub(crate) fn add_practice(
        &self,
        entrant: i64,
        upload: i64,
        opponent: &str,
    ) -> Result<i64, Error> {
        let now = Timestamp::now();
        let an_hour_ago = now - SignedDuration::from_hours(1);
        self.database.execute(
            "DELETE FROM practices WHERE entrant = ? AND asked < ?",
            (entrant, an_hour_ago.as_second()),
        )?;
        self.database.execute(
            "UPDATE practices SET replay_gzip = NULL WHERE entrant = ?",
            [entrant],
        )?;
        self.database.execute(
            "INSERT INTO practices (entrant, upload, opponent, asked) VALUES (?, ?, ?, ?)",
            (entrant, upload, opponent, now.as_second()),
        )?;
        Ok(self.database.last_insert_rowid())
    }

    pub(crate) fn finish_practice(&self, number: i64, practised: &Practised) -> Result<(), Error> {
        self.database.execute(
            "UPDATE practices SET result_json = ?, replay_gzip = ? WHERE number = ?",
            (
                json!(practised.result).to_string(),
                &practised.replay_gzip,
                number,
            ),
        )?;
        Ok(())
    }

    pub(crate) fn practice_replay(
        &self,
        entrant: i64,
        number: i64,
    ) -> Result<Option<Vec<u8>>, Error> {
        let select = "SELECT replay_gzip FROM practices WHERE entrant = ? AND number = ?";
        let replay = (self.database).query_row(select, (entrant, number), |row| row.get(0));
        Ok(replay.optional()?.flatten())
    }
}

fn read_practice(row: &Row) -> rusqlite::Result<Practice> {
    Ok(Practice {
        number: row.get(0)?,
        entrant: row.get(1)?,
        upload: row.get(2)?,
        opponent: row.get(3)?,
        asked: read_time(row, 4)?,
        result: read_json(row, 5)?,
        has_replay: row.get(6)?,
    })
}
