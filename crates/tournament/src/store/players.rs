//! The players in `results.db`: every version of every entry.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Store, StoreError};
use crate::{Contest, Entrant};

/// The id of a row of `players`. A [`crate::PlayerId`] is a place in one list of entrants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct StoredPlayer(pub(super) i64);

impl Store {
    pub(super) fn add_player(&self, entrant: &Entrant) -> Result<StoredPlayer, StoreError> {
        let insert = "INSERT OR IGNORE INTO players (name, hash) VALUES (?, ?)";
        self.database
            .prepare_cached(insert)?
            .execute([&entrant.name, &entrant.hash])?;
        self.player(entrant)
    }

    pub(super) fn player(&self, entrant: &Entrant) -> Result<StoredPlayer, StoreError> {
        let select = "SELECT id FROM players WHERE name = ? AND hash = ?";
        let mut select = self.database.prepare_cached(select)?;
        Ok(StoredPlayer(
            select.query_row([&entrant.name, &entrant.hash], |row| row.get(0))?,
        ))
    }

    /// In the order of the list of entrants.
    pub(super) fn players(&self, contest: &Contest) -> Result<Vec<StoredPlayer>, StoreError> {
        contest
            .entrants
            .iter()
            .map(|entrant| self.player(entrant))
            .collect()
    }

    /// Where each entrant is in the list.
    pub(crate) fn places(
        &self,
        contest: &Contest,
    ) -> Result<HashMap<StoredPlayer, usize>, StoreError> {
        Ok(self.players(contest)?.into_iter().zip(0..).collect())
    }
}
