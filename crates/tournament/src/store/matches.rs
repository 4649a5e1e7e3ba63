//! The matches in `results.db`.

use joute_game::{End, PerSeat, Record};
use rusqlite::{OptionalExtension, Row, params};

use super::{PackedMatch, PackedRecord, SeatSummary, Store, StoreError, StoredPlayer};
use super::{StoredRules, damaged, seats};
use crate::{Entrant, Stage};

/// What identifies a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MatchKey {
    pub stage: Stage,
    pub rules: StoredRules,
    pub players: PerSeat<StoredPlayer>,
    pub leg: u32,
}

/// A match's row.
pub(crate) struct StoredMatch<'a> {
    pub number: u64,
    pub key: MatchKey,
    /// Format 1 has it only in the record.
    pub seed: Option<u64>,
    pub end: End,
    pub ending: &'a str,
    pub seats: PerSeat<SeatSummary>,
}

impl Store {
    pub(super) fn find_match(&self, key: &MatchKey) -> Result<Option<u64>, StoreError> {
        let mut select = self.database.prepare_cached(
            "SELECT id FROM matches
             WHERE stage = ? AND rules = ? AND leg = ? AND players_json = ? AND NOT is_set_aside",
        )?;
        let players = seats::to_json(&key.players);
        Ok(select
            .query_row(
                (stage_text(key.stage), key.rules.0, key.leg, players),
                |row| row.get(0),
            )
            .optional()?)
    }

    /// The match is safe from the next [`Store::commit`] on.
    pub(crate) fn add_match(
        &mut self,
        key: &MatchKey,
        packed: &PackedMatch,
    ) -> Result<(), StoreError> {
        self.begin()?;
        let added = self.insert(key, packed);
        if added.is_err() {
            // A match must never be committed without its record.
            let _ = self.database.execute_batch("ROLLBACK");
        }
        Ok(added?)
    }

    fn insert(&self, key: &MatchKey, packed: &PackedMatch) -> rusqlite::Result<()> {
        let record = packed.record();
        let mut insert = self.database.prepare_cached(
            "INSERT INTO matches (stage, rules, leg, players_json, seed, is_void, ending, seats_json)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        )?;
        let id = insert.insert(params![
            stage_text(key.stage),
            key.rules.0,
            key.leg,
            seats::to_json(&key.players),
            record.seed.cast_signed(),
            record.outcome.end == End::Void,
            record.outcome.ending,
            seats::summaries_json(record),
        ])?;
        self.database
            .prepare_cached("INSERT INTO records VALUES (?, ?)")?
            .execute((id, packed.bytes()))?;
        Ok(())
    }

    /// Of the league's matches whose leg is below `legs`.
    pub(crate) fn for_each_key(
        &self,
        legs: u32,
        mut visit: impl FnMut(MatchKey),
    ) -> Result<(), StoreError> {
        let mut select = self.database.prepare(
            "SELECT stage, rules, players_json, leg FROM matches
             WHERE stage = 'league' AND leg < ? AND NOT is_set_aside",
        )?;
        let mut rows = select.query([legs])?;
        while let Some(row) = rows.next()? {
            visit(read_key(row)?);
        }
        Ok(())
    }

    /// Those of the stage of that name, in the order of their numbers.
    pub(crate) fn for_each_match(
        &self,
        stage: &str,
        mut visit: impl FnMut(StoredMatch),
    ) -> Result<(), StoreError> {
        // The plus keeps SQLite from going through the index and then sorting every row.
        let mut select = self.database.prepare(
            "SELECT stage, rules, players_json, leg, id, is_void, ending, seats_json, seed
             FROM matches WHERE +stage BETWEEN ?1 AND ?1 || ' z' AND NOT is_set_aside ORDER BY id",
        )?;
        let mut rows = select.query([stage])?;
        while let Some(row) = rows.next()? {
            visit(read_match(row)?);
        }
        Ok(())
    }

    /// Whether that match is one of a final's, even if it is set aside.
    pub fn is_in_final(&self, number: u64) -> Result<bool, StoreError> {
        let select = "SELECT 1 FROM matches WHERE id = ? AND stage = 'final'";
        self.across_upgrade(|| {
            let mut select = self.database.prepare_cached(select)?;
            Ok(select.exists([number.cast_signed()])?)
        })
    }

    /// The indices of the seats that this version of the entrant had in that match.
    pub fn seats_of(&self, entrant: &Entrant, number: u64) -> Result<Vec<usize>, StoreError> {
        self.across_upgrade(|| {
            let mut select = self.database.prepare_cached(
                "SELECT seat.key FROM matches, json_each(players_json) AS seat
                 JOIN players ON players.id = seat.value
                 WHERE matches.id = ? AND name = ? AND hash = ?",
            )?;
            let key = (number.cast_signed(), &entrant.name, &entrant.hash);
            let seats = select.query_map(key, |row| row.get(0))?;
            Ok(seats.collect::<Result<_, _>>()?)
        })
    }

    pub fn record(&self, number: u64) -> Result<Record, StoreError> {
        self.packed_record(number)?.unpack()
    }

    pub(super) fn latest_record(&self) -> Result<Option<Record>, StoreError> {
        let select = "SELECT max(match) FROM records";
        let number: Option<u64> = self.database.query_row(select, [], |row| row.get(0))?;
        number.map(|number| self.record(number)).transpose()
    }

    /// Unpacking is most of the work, and needs no lock on the store.
    pub fn packed_record(&self, number: u64) -> Result<PackedRecord, StoreError> {
        let mut select = self
            .database
            .prepare_cached("SELECT json_zlib FROM records WHERE match = ?")?;
        let id = i64::try_from(number).map_err(|_| StoreError::NoSuchMatch(number))?;
        let packed = select.query_row([id], |row| row.get(0)).optional()?;
        packed
            .map(PackedRecord)
            .ok_or(StoreError::NoSuchMatch(number))
    }
}

fn text<'a>(row: &'a Row, column: usize) -> Result<&'a str, StoreError> {
    row.get_ref(column)?.as_str().map_err(damaged)
}

fn stage_text(stage: Stage) -> String {
    match stage {
        Stage::Ladder { round } => format!("{} {round}", stage.name()),
        Stage::Trial { key } => format!("{} {key}", stage.name()),
        _ => stage.name().into(),
    }
}

fn read_stage(text: &str) -> Option<Stage> {
    Some(match text.split_once(' ') {
        Some(("ladder", round)) => Stage::Ladder {
            round: round.parse().ok().filter(|&round| round < u32::MAX / 2)?,
        },
        Some(("trial", key)) => Stage::Trial {
            key: key.parse().ok()?,
        },
        _ => [Stage::League, Stage::Panel, Stage::Final]
            .into_iter()
            .find(|it| it.name() == text)?,
    })
}

fn read_key(row: &Row) -> Result<MatchKey, StoreError> {
    Ok(MatchKey {
        stage: read_stage(text(row, 0)?).ok_or_else(|| damaged("a match has an unknown stage"))?,
        rules: StoredRules(row.get(1)?),
        players: seats::from_json(text(row, 2)?)?,
        leg: row.get(3)?,
    })
}

fn read_match<'a>(row: &'a Row) -> Result<StoredMatch<'a>, StoreError> {
    let key = read_key(row)?;
    let number = row.get(4)?;
    let seats = seats::read_summaries(text(row, 7)?)?;
    let end = match row.get(5)? {
        Some(true) => End::Void,
        Some(false) => seats::end(&seats),
        None => return Err(damaged(format!("match {number} has no result"))),
    };
    if seats.count() != key.players.count() {
        return Err(damaged(format!(
            "match {number} has not one result for each player"
        )));
    }
    Ok(StoredMatch {
        number,
        key,
        end,
        seed: row.get::<_, Option<i64>>(8)?.map(i64::cast_unsigned),
        ending: text(row, 6)?,
        seats,
    })
}
