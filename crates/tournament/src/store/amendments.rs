//! What an organiser may change in a stored contest without playing anything.

use joute_game::{Check, PerSeat};

use super::{PackedMatch, Store, StoreError, StoredPlayer, seats};
use crate::{Contest, Entrant, Ruling};

impl Store {
    /// Every version of the entry keeps its matches, whose replays take the new name too.
    pub fn rename(&mut self, from: &str, to: &str) -> Result<(), StoreError> {
        let players = self.players_named(from)?;
        if players.is_empty() || from == to {
            return Ok(());
        }
        self.begin()?;
        // An entry that is no longer listed may have had that name, and even the same files.
        self.database.execute(
            "UPDATE players SET name = name || ' #' || id WHERE name = ?",
            [to],
        )?;
        self.database
            .execute("UPDATE players SET name = ? WHERE name = ?", [to, from])?;
        self.rename_in_records(&players, to)?;
        self.amend(|contest| {
            for entrant in contest.entrants.iter_mut().filter(|it| it.name == from) {
                entrant.name = to.into();
            }
            for student in contest.students.iter_mut().filter(|it| it.name == from) {
                student.name = to.into();
            }
        })
    }

    /// Its matches stay stored, and count again if it is listed again.
    pub fn remove_entrant(&mut self, name: &str) -> Result<(), StoreError> {
        self.amend(|contest| {
            contest.entrants.retain(|entrant| entrant.name != name);
            contest.students.retain(|student| student.name != name);
        })
    }

    pub fn set_ruling(&mut self, name: &str, ruling: Option<&Ruling>) -> Result<(), StoreError> {
        self.amend(|contest| {
            for entrant in contest.entrants.iter_mut().filter(|it| it.name == name) {
                entrant.ruling = ruling.cloned();
            }
        })
    }

    /// For tests that were made outside a run.
    pub fn set_admission(&mut self, entrant: &Entrant, checks: &[Check]) -> Result<(), StoreError> {
        self.add_admission(&Entrant {
            checks: checks.into(),
            ..entrant.clone()
        })
    }

    /// Goes back to before the start, with that seed. The terms are free to change again, so no
    /// match or test that was made under them may ever count.
    pub fn take_back_start(&mut self, seed: u64) -> Result<(), StoreError> {
        self.begin()?;
        self.database.execute_batch(
            "UPDATE matches SET is_set_aside = TRUE;
             DELETE FROM set_aside_matches;
             DELETE FROM admissions;
             DELETE FROM priors;
             DELETE FROM ratings;",
        )?;
        self.amend(|contest| {
            contest.entrants.clear();
            contest.students.clear();
            contest.seed = seed;
        })
    }

    /// Even of entries that are no longer listed.
    pub fn has_matches(&self) -> Result<bool, StoreError> {
        let select = "SELECT EXISTS (SELECT * FROM matches WHERE NOT is_set_aside)";
        Ok(self.database.query_row(select, [], |row| row.get(0))?)
    }

    /// Commits the change together with what was written before it.
    fn amend(&mut self, change: impl FnOnce(&mut Contest)) -> Result<(), StoreError> {
        let mut contest = self.contest()?.ok_or(StoreError::Missing)?;
        change(&mut contest);
        let json = serde_json::to_string(&contest).map_err(super::damaged)?;
        self.begin()?;
        self.database
            .execute("UPDATE contest SET json = ?", [json])?;
        self.commit()
    }

    fn players_named(&self, name: &str) -> Result<Vec<StoredPlayer>, StoreError> {
        let mut select = self
            .database
            .prepare("SELECT id FROM players WHERE name = ?")?;
        let players = select.query_map([name], |row| row.get(0).map(StoredPlayer))?;
        Ok(players.collect::<Result<_, _>>()?)
    }

    fn rename_in_records(&self, players: &[StoredPlayer], name: &str) -> Result<(), StoreError> {
        for (number, seated) in self.matches_of(players)? {
            let mut record = self.record(number)?;
            for (seat, player) in record.seats.iter_mut().zip(seated.iter()) {
                if players.contains(player) {
                    seat.name = name.into();
                }
            }
            // A match of format 1 has no seed in its row, and the names no longer give it.
            self.database.execute(
                "UPDATE matches SET seed = ? WHERE id = ?",
                (record.seed.cast_signed(), number),
            )?;
            self.database.execute(
                "UPDATE records SET json_zlib = ? WHERE match = ?",
                (PackedMatch::new(record).bytes(), number),
            )?;
        }
        Ok(())
    }

    fn matches_of(
        &self,
        players: &[StoredPlayer],
    ) -> Result<Vec<(u64, PerSeat<StoredPlayer>)>, StoreError> {
        let mut select = self
            .database
            .prepare("SELECT id, players_json FROM matches WHERE stage <> 'retired'")?;
        let mut matches = Vec::new();
        for row in select.query_map([], |row| row.try_into())? {
            let (number, json): (u64, String) = row?;
            let seated: PerSeat<StoredPlayer> = seats::from_json(&json)?;
            if seated.iter().any(|player| players.contains(player)) {
                matches.push((number, seated));
            }
        }
        Ok(matches)
    }
}
