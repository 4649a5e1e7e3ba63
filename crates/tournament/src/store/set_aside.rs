//! Results that the organiser wants made again. They stay stored, and count for nothing.

use serde::Serialize;

use super::{Store, StoreError};
use crate::Entrant;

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
        let player = self.player(entrant)?;
        self.begin()?;
        let insert = "INSERT OR IGNORE INTO set_aside_matches
                      SELECT ?1, matches.id FROM matches, json_each(players_json) AS seat
                      WHERE seat.value = ?1 AND seats_json -> seat.key ->> 2 IS NOT NULL
                          AND stage <> 'retired'
                      RETURNING match";
        let mut numbers = (self.database.prepare(insert)?)
            .query_map([player.0], |row| row.get(0))?
            .collect::<Result<Vec<u64>, _>>()?;
        let update = "UPDATE matches SET is_set_aside = TRUE
                      WHERE id IN (SELECT match FROM set_aside_matches WHERE player = ?)";
        self.database.execute(update, [player.0])?;
        self.commit()?;
        numbers.sort_unstable();
        Ok(numbers)
    }

    /// Says whether it had any.
    pub fn set_aside_admission(&mut self, entrant: &Entrant) -> Result<bool, StoreError> {
        let player = self.player(entrant)?;
        self.begin()?;
        let update =
            "UPDATE admissions SET is_set_aside = TRUE WHERE player = ? AND NOT is_set_aside";
        let changed = self.database.execute(update, [player.0])?;
        self.commit()?;
        Ok(changed > 0)
    }

    pub fn set_aside_of(&self, entrant: &Entrant) -> Result<SetAside, StoreError> {
        self.across_upgrade(|| {
            let player = self.player(entrant)?;
            let select = "SELECT match FROM set_aside_matches WHERE player = ? ORDER BY match";
            let matches = (self.database.prepare_cached(select)?)
                .query_map([player.0], |row| row.get(0))?
                .collect::<Result<_, _>>()?;
            let count = "SELECT count(*) FROM admissions WHERE player = ? AND is_set_aside";
            let admissions = self
                .database
                .prepare_cached(count)?
                .query_row([player.0], |row| row.get(0))?;
            Ok(SetAside {
                matches,
                admissions,
            })
        })
    }
}
