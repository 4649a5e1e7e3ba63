//! An entry's faults in words, and whether they are too many.

use joute_game::text::count;
use joute_game::{FaultKind, Rules, Side};
use serde::Serialize;

use super::ledger::{Sighting, Sightings};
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
    sightings: &Sightings,
) -> Result<Vec<Faults>, StoreError> {
    let describe = |(&kind, sighting): (_, &Sighting)| {
        let example = example(store, sighting)?;
        Ok(Faults { name: name.into(), kind, matches: sighting.matches, example })
    };
    sightings.0.iter().map(describe).collect()
}

fn example(
    store: &Store,
    &Sighting { example, side, .. }: &Sighting,
) -> Result<String, StoreError> {
    let record = store.record(example)?;
    let detail = record.fault(side).map(|fault| fault.detail).unwrap_or_default();
    let seat = if side == Side::First { "first" } else { "second" };
    Ok(format!(
        "against {} (seed {}, {seat} seat): {detail}",
        record.seats[!side].name, record.seed
    ))
}

/// The reason for a disqualification, if too many matches had a fault that counts towards one.
pub(super) fn excess(
    store: &Store,
    sightings: &Sightings,
    matches: u64,
    contest: &Contest,
    rules: &dyn Rules,
) -> Result<Option<String>, StoreError> {
    let disqualifying = rules.conventions().disqualifying;
    let grave = sightings.0.iter().filter(|(kind, _)| disqualifying.contains(kind));
    let total = grave.clone().map(|(_, sighting)| sighting.matches).sum();
    let commonest = grave.max_by_key(|(_, sighting)| sighting.matches);
    let reason = |(kind, sighting)| {
        let (limit, matches) = (contest.max_faults, count(matches, "match", "matches"));
        let example = example(store, sighting)?;
        Ok(format!(
            "faults in {total} of {matches}, past the limit of {limit}. One {kind}, {example}"
        ))
    };
    commonest.filter(|_| contest.max_faults.is_exceeded_by(total, matches)).map(reason).transpose()
}
