//! The results of the admission tests in `results.db`.

use joute_game::Check;
use rusqlite::OptionalExtension;

use super::{Store, StoreError, damaged};
use crate::Entrant;

impl Store {
    /// Those of this very version of the entry.
    pub(crate) fn admission(&self, entrant: &Entrant) -> Result<Option<Vec<Check>>, StoreError> {
        let select = "SELECT checks_json FROM admissions WHERE name = ? AND hash = ?";
        let json: Option<String> = self
            .database
            .query_row(select, [&entrant.name, &entrant.hash], |row| row.get(0))
            .optional()?;
        json.map(|json| serde_json::from_str(&json).map_err(damaged)).transpose()
    }

    pub(crate) fn add_admission(&mut self, entrant: &Entrant) -> Result<(), StoreError> {
        let json = Check::to_stored_json(&entrant.checks);
        self.database.execute(
            "REPLACE INTO admissions VALUES (?, ?, ?)",
            [&entrant.name, &entrant.hash, &json],
        )?;
        Ok(())
    }
}
