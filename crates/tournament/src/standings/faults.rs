//! An entry's faults in words, and whether they are too many.

use joute_game::{FaultKind, Message, Rules, message, private};
use serde::Serialize;

use super::disqualification::Reason;
use super::totals::{FaultCount, FaultCounts};
use crate::{Contest, Store, StoreError, cannot_run};

/// One entry's faults of one kind.
#[derive(Clone, Debug, Serialize)]
pub struct Faults {
    pub name: String,
    pub kind: FaultKind,
    pub matches: u64,
    /// The earliest of them, in the schedule's order.
    pub example: Message,
}

pub(super) fn describe(
    store: &Store,
    name: &str,
    counts: &FaultCounts,
) -> Result<Vec<Faults>, StoreError> {
    let describe = |(&kind, seen): (_, &FaultCount)| {
        let example = example(store, seen)?;
        Ok(Faults {
            name: name.into(),
            kind,
            matches: seen.matches,
            example,
        })
    };
    counts.0.iter().map(describe).collect()
}

fn example(
    store: &Store,
    &FaultCount { example, seat, .. }: &FaultCount,
) -> Result<Message, StoreError> {
    let record = store.record(example)?;
    let detail = record
        .fault(seat)
        .map_or_else(|| Message::plain(""), |fault| fault.detail);
    let others = record.seats.enumerate().filter(|&(other, _)| other != seat);
    let opponents = Vec::from_iter(others.map(|(_, other)| other.name.as_str()));
    Ok(message!(
        "tournament-example",
        opponent = opponents.join(", "),
        seed = private(record.seed),
        seat = seat.to_string(),
        // The first release stored a compiler's output there, with no mark.
        detail = if cannot_run(&record.seats[seat]) {
            private(detail)
        } else {
            detail.into()
        },
    ))
}

/// The reason for a disqualification, if too many matches had a fault that counts towards one.
pub(super) fn excess(
    store: &Store,
    counts: &FaultCounts,
    matches: u64,
    contest: &Contest,
    rules: &dyn Rules,
) -> Result<Option<Reason>, StoreError> {
    let disqualifying = rules.conventions().disqualifying;
    let grave = counts
        .0
        .iter()
        .filter(|(kind, _)| disqualifying.contains(kind));
    let faults: u64 = grave.clone().map(|(_, seen)| seen.matches).sum();
    let commonest = grave.clone().max_by_key(|(_, seen)| seen.matches);
    let kinds = grave.map(|(kind, seen)| {
        message!(
            "tournament-fault-count",
            kind = kind.name(),
            matches = seen.matches
        )
    });
    let is_excess = contest.max_faults.is_exceeded_by(faults, matches);
    let Some(((kind, seen), kinds)) = commonest
        .filter(|_| is_excess)
        .zip(kinds.reduce(Message::and))
    else {
        return Ok(None);
    };
    let limit = &contest.max_faults.to_string();
    let kind = kind.name();
    let example = example(store, seen)?;
    Ok(Some(Reason {
        full: message!(
            "tournament-too-many-faults",
            faults,
            matches,
            limit,
            kind,
            example
        ),
        summary: message!("tournament-too-many-faults-summary", limit, kinds),
    }))
}
