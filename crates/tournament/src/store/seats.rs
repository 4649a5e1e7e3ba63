//! What a match's row says of each seat, in the columns `players_json` and `seats_json`.

use std::cmp::Reverse;

use joute_game::{End, FaultKind, Outcome, PerSeat, Record, Seat};
use serde::{Deserialize, Serialize};

use super::{StoreError, damaged};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatSummary {
    /// 1 is best, and ties share a rank. It means nothing in a void match.
    pub rank: u8,
    pub score: i64,
    pub fault: Option<FaultKind>,
    /// Without the first, which includes the start-up.
    pub replies: u64,
    pub reply_micros: u64,
}

/// The fields of a [`SeatSummary`], in order. Their names would be most of a row.
type StoredSeat<'a> = (u8, i64, Option<&'a str>, u64, u64);

pub(super) fn summaries_json(record: &Record) -> String {
    let ranks = ranks(&record.outcome);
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

/// By score, except that the referee says who won. Without a winner, the best two share rank 1.
fn ranks(outcome: &Outcome) -> PerSeat<u8> {
    let winner = outcome.end.winner();
    let scores = outcome.seats.map(|seat| seat.score);
    let ceiling = match (winner, scores.leader()) {
        (None, Some(leader)) => scores
            .enumerate()
            .filter(|&(seat, _)| seat != leader)
            .map(|(_, &score)| score)
            .max(),
        _ => None,
    };
    let merit = |seat| {
        (
            winner == Some(seat),
            scores[seat].min(ceiling.unwrap_or(i64::MAX)),
        )
    };
    PerSeat::from_fn(scores.count(), |seat| {
        1 + scores
            .seats()
            .filter(|&other| merit(other) > merit(seat))
            .count() as u8
    })
}

#[cfg(test)]
mod tests {
    use joute_game::SeatOutcome;

    use super::*;

    #[test]
    fn ranks_follow_the_referees_verdict_and_then_the_scores() {
        let cases: [(End, &[i64], &[u8]); 6] = [
            (End::Win(Seat::SECOND), &[9, 1], &[2, 1]),
            (End::Draw, &[9, 1], &[1, 1]),
            (End::Win(Seat::FIRST), &[0, 3, 7], &[1, 3, 2]),
            (End::Win(Seat::FIRST), &[9, 3, 3, 1], &[1, 2, 2, 4]),
            (End::Draw, &[5, 1, 5], &[1, 3, 1]),
            (End::Draw, &[1, 5, 6], &[3, 1, 1]),
        ];
        for (end, scores, expected) in cases {
            let seats = scores
                .iter()
                .map(|&score| SeatOutcome::new(score, None, []))
                .collect();
            let outcome = Outcome {
                end,
                ending: String::new(),
                seats,
            };
            assert_eq!(
                Vec::from_iter(ranks(&outcome)),
                expected,
                "{end:?} {scores:?}"
            );
        }
    }
}
