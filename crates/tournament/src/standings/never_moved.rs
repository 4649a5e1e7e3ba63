//! Entries that never made a move, and so cannot win or draw.
//!
//! A referee gives a match to whoever did not fail first, and calls two failures a draw. Only all
//! of an entry's matches together show that it would never have moved.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use joute_game::{End, FaultKind, PerSeat, Points, Record, Seat};

use super::totals::Account;
use crate::{Contest, Played, SeatSummary, Store, StoreError, cannot_run};

/// Those that a referee gave a win or a draw, by their places in the list of entrants.
#[derive(Clone, Debug, Default)]
pub struct NeverMoved(BTreeSet<usize>);

/// What a match shows of one entry, from the least telling to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Showing {
    NotAsked,
    Failed,
    CannotRun,
    Moved,
}

impl NeverMoved {
    pub(super) fn find(
        store: &Store,
        contest: &Contest,
        accounts: &[Account],
    ) -> Result<NeverMoved, StoreError> {
        // An account leaves out each match's first reply, so only the records can tell of that one.
        let is_suspect = |account: &Account| account.replies == 0 && account.wins_and_draws > 0;
        let suspects = (0..accounts.len()).filter(|&place| is_suspect(&accounts[place]));
        let mut suspects = BTreeMap::from_iter(suspects.map(|place| (place, Showing::NotAsked)));
        if suspects.is_empty() {
            return Ok(NeverMoved::default());
        }
        let mut failure = None;
        store.for_each_played(contest, |played| {
            for (seat, place) in played.places.enumerate() {
                if let Some(known) = suspects.get_mut(place)
                    && *known < Showing::CannotRun
                {
                    match store.record(played.number) {
                        Ok(record) => *known = Showing::of(&record, seat).max(*known),
                        Err(error) => failure = Some(error),
                    }
                }
            }
        })?;
        suspects.retain(|_, showing| matches!(showing, Showing::Failed | Showing::CannotRun));
        failure.map_or_else(|| Ok(NeverMoved(suspects.into_keys().collect())), Err)
    }

    pub(super) fn places(&self) -> impl Iterator<Item = usize> {
        self.0.iter().copied()
    }

    /// The match as it counts. One of two seats is void and without scores, if such an entry won or
    /// drew it. In a larger one, such entries come last, so that the others keep their results.
    pub fn correct<'a>(&self, played: Played<'a>) -> Played<'a> {
        let never_moved = played.places.map(|place| self.0.contains(place));
        if !never_moved.iter().any(|&it| it) || played.end == End::Void {
            return played;
        }
        if played.seats.count() > 2 && !never_moved.iter().all(|&it| it) {
            return placed_last(played, &never_moved);
        }
        let is_unearned = played.end.winner().is_none_or(|winner| never_moved[winner]);
        if !is_unearned {
            return played;
        }
        let seats = played.seats.map(|&seat| SeatSummary {
            score: 0.into(),
            ..seat
        });
        Played {
            end: End::Void,
            seats,
            ..played
        }
    }
}

fn placed_last<'a>(mut played: Played<'a>, is_last: &PerSeat<bool>) -> Played<'a> {
    let merits = PerSeat::from_fn(is_last.count(), |seat| {
        (!is_last[seat]).then_some(Reverse(played.seats[seat].rank))
    });
    let scores = played.seats.iter().map(|seat| seat.score);
    let least = scores.fold(Points::default(), Points::min);
    for (seat, &rank) in merits.ranks().enumerate() {
        played.seats[seat].rank = rank;
        if is_last[seat] {
            played.seats[seat].score = least;
        }
    }
    played.end = End::by_score(&merits);
    played
}

impl Showing {
    fn of(record: &Record, seat: Seat) -> Showing {
        let fault = record.outcome.seats[seat]
            .fault
            .as_ref()
            .map(|fault| fault.kind);
        let seat = &record.seats[seat];
        let is_last_refused = matches!(
            fault,
            Some(FaultKind::Malformed | FaultKind::Illegal | FaultKind::Protest)
        );
        if seat.transcript.replies().count() > usize::from(is_last_refused) {
            Showing::Moved
        } else if cannot_run(seat) {
            Showing::CannotRun
        } else if fault.is_some() {
            Showing::Failed
        } else {
            Showing::NotAsked
        }
    }
}
