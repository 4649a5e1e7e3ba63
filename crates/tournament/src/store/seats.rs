//! What a match's row says of each seat, in the columns `players_json` and `seats_json`.

use std::cmp::Reverse;

use joute_game::{End, FaultKind, PerSeat, Points, Record, Seat};
use serde::{Deserialize, Serialize};

use super::{StoreError, damaged};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatSummary {
    /// 1 is best, and ties share a rank. It means nothing in a void match.
    pub rank: u8,
    pub score: Points,
    pub fault: Option<FaultKind>,
    /// Without the first, which includes the start-up.
    pub replies: u64,
    pub reply_micros: u64,
}

/// The fields of a [`SeatSummary`], in order. Their names would be most of a row.
type StoredSeat<'a> = (u8, Points, Option<&'a str>, u64, u64);

pub(super) fn summaries_json(record: &Record) -> String {
    let ranks = record.outcome.ranks();
    to_json(&PerSeat::from_fn(ranks.count(), |seat| -> StoredSeat {
        let outcome = &record.outcome.seats[seat];
        let fault = outcome.fault.as_ref().map(|fault| fault.kind.name());
        let micros = record.seats[seat].transcript.reply_micros();
        let total_micros = micros.iter().copied().map(u64::from).sum();
        (
            ranks[seat],
            outcome.score,
            fault,
            micros.len() as u64,
            total_micros,
        )
    }))
}

pub(super) fn read_summaries(json: &str) -> Result<PerSeat<SeatSummary>, StoreError> {
    let seats: PerSeat<StoredSeat> = from_json(json)?;
    Ok(
        seats.map(|&(rank, score, fault, replies, reply_micros)| SeatSummary {
            rank,
            score,
            fault: fault.and_then(FaultKind::from_name),
            replies,
            reply_micros,
        }),
    )
}

/// Of a match that is not void.
pub(super) fn end(seats: &PerSeat<SeatSummary>) -> End {
    seats
        .map(|seat| Reverse(seat.rank))
        .leader()
        .map_or(End::Draw, End::Win)
}

pub(super) fn to_json<T: Serialize>(seats: &PerSeat<T>) -> String {
    serde_json::to_string(seats).expect("a seat has only numbers and words")
}

pub(super) fn from_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<PerSeat<T>, StoreError> {
    let seats: PerSeat<T> = serde_json::from_str(json).map_err(damaged)?;
    match seats.count() {
        2..=Seat::MOST => Ok(seats),
        count => Err(damaged(format!("a match has {count} seats"))),
    }
}
