//! What the matches in `results.db` were played under.

use super::{Store, StoreError, damaged};
use crate::{Contest, Variant};

/// The id of a row of `rules`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StoredRules(pub(super) i64);

/// The contest's own terms.
const OWN: StoredRules = StoredRules(1);

impl Store {
    pub(super) fn add_rules(&self, contest: &Contest) -> Result<(), StoreError> {
        self.database.execute(
            "INSERT INTO rules (id, game, revision) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET game = ?2, revision = ?3",
            (OWN.0, &contest.game, contest.revision),
        )?;
        for variant in &contest.variants {
            self.database.execute(
                "INSERT INTO rules (game, revision, settings_json) SELECT ?1, ?2, ?3
                 WHERE ?3 NOT IN (SELECT settings_json FROM rules)",
                (&contest.game, contest.revision, settings_json(variant)?),
            )?;
        }
        Ok(())
    }

    /// For each variant of the contest that is stored, or for its terms if it has none.
    pub(crate) fn rules(&self, contest: &Contest) -> Result<Vec<StoredRules>, StoreError> {
        if contest.variants.is_empty() {
            return Ok(vec![OWN]);
        }
        let find = |variant| {
            let select = "SELECT id FROM rules WHERE settings_json = ?";
            let id = (self.database).query_row(select, [settings_json(variant)?], |row| row.get(0));
            Ok(StoredRules(id?))
        };
        contest.variants.iter().map(find).collect()
    }
}

fn settings_json(variant: &Variant) -> Result<String, StoreError> {
    serde_json::to_string(&variant.settings).map_err(damaged)
}
