//! The matches in `results.db`.

use joute_game::{BySide, End, FaultKind, Record, Side};
use rusqlite::{OptionalExtension, Row, params};

use super::{EntryId, PackedMatch, PackedRecord, Store, StoreError, damaged};
use crate::SeatSummary;

const RESULTS: [(&str, End); 4] = [
    ("first", End::Win(Side::First.seat())),
    ("second", End::Win(Side::Second.seat())),
    ("draw", End::Draw),
    ("void", End::Void),
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct MatchKey {
    pub entries: BySide<EntryId>,
    pub number: u32,
}

impl Store {
    pub(super) fn find_match(&self, key: MatchKey) -> Result<Option<u64>, StoreError> {
        let select = "SELECT id FROM matches WHERE number = ? AND first = ? AND second = ?";
        let [first, second] = Side::BOTH.map(|side| key.entries[side].0);
        let mut select = self.database.prepare_cached(select)?;
        Ok(select.query_row((key.number, first, second), |row| row.get(0)).optional()?)
    }

    /// The match is safe from the next [`Store::commit`] on.
    pub(crate) fn add_match(
        &mut self,
        key: MatchKey,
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

    fn insert(&self, key: MatchKey, packed: &PackedMatch) -> rusqlite::Result<()> {
        let outcome = &packed.record().outcome;
        let result = RESULTS.iter().find(|(_, end)| *end == outcome.end).map(|(word, _)| word);
        let [a, b] = Side::BOTH.map(|side| SeatSummary::of(packed.record(), side.seat()));
        let insert = "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        #[rustfmt::skip]
        let id = self.database.prepare_cached(insert)?.insert(params![
            key.entries[Side::First].0, key.entries[Side::Second].0, key.number,
            result, outcome.ending,
            a.score, a.fault.map(FaultKind::name), a.replies, a.reply_micros,
            b.score, b.fault.map(FaultKind::name), b.replies, b.reply_micros,
        ])?;
        self.database
            .prepare_cached("INSERT INTO records VALUES (?, ?)")?
            .execute((id, packed.bytes()))?;
        Ok(())
    }

    /// Of each pair's first `legs` matches.
    pub(crate) fn for_each_key(
        &self,
        legs: u32,
        mut visit: impl FnMut(MatchKey),
    ) -> Result<(), StoreError> {
        let select = "SELECT first, second, number FROM matches WHERE number < ?";
        let mut select = self.database.prepare(select)?;
        let mut rows = select.query([legs])?;
        while let Some(row) = rows.next()? {
            let entries = BySide::new(row.get(0)?, row.get(1)?).map(EntryId);
            visit(MatchKey { entries, number: row.get(2)? });
        }
        Ok(())
    }

    pub(crate) fn for_each_match(
        &self,
        mut visit: impl FnMut(u64, MatchKey, End, &str, BySide<SeatSummary>),
    ) -> Result<(), StoreError> {
        let mut select = self.database.prepare("SELECT * FROM matches")?;
        let mut rows = select.query([])?;
        while let Some(row) = rows.next()? {
            let entries = BySide::new(row.get(1)?, row.get(2)?).map(EntryId);
            let result = text(row, 4)?.unwrap_or_default();
            let end = RESULTS.iter().find(|(word, _)| *word == result).map(|&(_, end)| end);
            visit(
                row.get(0)?,
                MatchKey { entries, number: row.get(3)? },
                end.ok_or_else(|| damaged(format!("a match has the result {result:?}")))?,
                text(row, 5)?.unwrap_or_default(),
                BySide::try_from_fn(|side| read_seat(row, 6 + 4 * side.index()))?,
            );
        }
        Ok(())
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
        let mut select =
            self.database.prepare_cached("SELECT json_zlib FROM records WHERE match = ?")?;
        let id = i64::try_from(number).map_err(|_| StoreError::NoSuchMatch(number))?;
        let packed = select.query_row([id], |row| row.get(0)).optional()?;
        packed.map(PackedRecord).ok_or(StoreError::NoSuchMatch(number))
    }
}

fn text<'a>(row: &'a Row, column: usize) -> Result<Option<&'a str>, StoreError> {
    row.get_ref(column)?.as_str_or_null().map_err(damaged)
}

fn read_seat(row: &Row, column: usize) -> Result<SeatSummary, StoreError> {
    Ok(SeatSummary {
        score: row.get(column)?,
        fault: text(row, column + 1)?.and_then(FaultKind::from_name),
        replies: row.get(column + 2)?,
        reply_micros: row.get(column + 3)?,
    })
}
