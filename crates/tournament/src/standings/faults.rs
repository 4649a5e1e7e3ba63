//! An entry's faults in words, and whether they are too many.

use joute_game::text::count;
use joute_game::{FaultKind, Rules};
use serde::Serialize;

use super::totals::{FaultCount, FaultCounts};
use crate::{Contest, Store, StoreError};

/// One entry's faults of one kind.
#[derive(Clone, Debug, Serialize)]
pub struct Faults {
    pub name: String,
    pub kind: FaultKind,
    pub matches: u64,
    /// The earliest of them, in the schedule's order.
    pub example: String,
}

pub(super) fn describe(
    store: &Store,
    name: &str,
    counts: &FaultCounts,
) -> Result<Vec<Faults>, StoreError> {
    let describe = |(&kind, seen): (_, &FaultCount)| {
        let example = example(store, seen)?;
        Ok(Faults { name: name.into(), kind, matches: seen.matches, example })
    };
    counts.0.iter().map(describe).collect()
}

fn example(
    store: &Store,
    &FaultCount { example, side, .. }: &FaultCount,
) -> Result<String, StoreError> {
    let seat = side.seat();
    let record = store.record(example)?;
    let detail = record.fault(seat).map(|fault| fault.detail).unwrap_or_default();
    Ok(format!(
        "against {} (seed {}, {seat} seat): {detail}",
        record.seats[!side].name, record.seed
    ))
}

/// The reason for a disqualification, if too many matches had a fault that counts towards one.
pub(super) fn excess(
    store: &Store,
    counts: &FaultCounts,
    matches: u64,
    contest: &Contest,
    rules: &dyn Rules,
) -> Result<Option<String>, StoreError> {
    let disqualifying = rules.conventions().disqualifying;
    let grave = counts.0.iter().filter(|(kind, _)| disqualifying.contains(kind));
    let total = grave.clone().map(|(_, seen)| seen.matches).sum();
    let commonest = grave.max_by_key(|(_, seen)| seen.matches);
    let reason = |(kind, seen)| {
        let (limit, matches) = (contest.max_faults, count(matches, "match", "matches"));
        let example = example(store, seen)?;
        Ok(format!(
            "faults in {total} of {matches}, past the limit of {limit}. One {kind}, {example}"
        ))
    };
    commonest.filter(|_| contest.max_faults.is_exceeded_by(total, matches)).map(reason).transpose()
}
