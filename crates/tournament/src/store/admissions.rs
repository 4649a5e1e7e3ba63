//! The results of the admission tests in `results.db`.

use std::collections::HashMap;

use joute_game::Check;
use rusqlite::OptionalExtension;

use super::{Store, StoreError, damaged};
use crate::Entrant;

impl Store {
    /// Those of this very version of the entry.
    pub(crate) fn admission(
        &self,
        name: &str,
        hash: &str,
    ) -> Result<Option<Vec<Check>>, StoreError> {
        let select = "SELECT checks_json FROM admissions JOIN players ON players.id = player
                      WHERE name = ? AND hash = ? AND NOT is_set_aside";
        let json: Option<String> = self
            .database
            .query_row(select, [name, hash], |row| row.get(0))
            .optional()?;
        json.map(|json| serde_json::from_str(&json).map_err(damaged))
            .transpose()
    }

    /// Those of every version of every entry, by its name and its hash.
    pub(crate) fn admissions(&self) -> Result<HashMap<(String, String), Vec<Check>>, StoreError> {
        let mut select = self.database.prepare(
            "SELECT name, hash, checks_json FROM admissions JOIN players ON players.id = player
             WHERE NOT is_set_aside",
        )?;
        let mut admissions = HashMap::new();
        for row in select.query_map([], |row| row.try_into())? {
            let (name, hash, json): (String, String, String) = row?;
            admissions.insert((name, hash), serde_json::from_str(&json).map_err(damaged)?);
        }
        Ok(admissions)
    }

    pub(crate) fn add_admission(&mut self, entrant: &Entrant) -> Result<(), StoreError> {
        self.begin()?;
        let player = self.add_player(entrant)?;
        let json = Check::to_stored_json(&entrant.checks);
        let replace = "REPLACE INTO admissions (player, checks_json) VALUES (?, ?)";
        self.database.execute(replace, (player.0, json))?;
        self.commit()
    }
}
