//! How a match ended.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::message::stored;
use crate::{Fault, PerSeat, Points, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    Win(Seat),
    Draw,
    /// The match counts for nobody, not even as a draw.
    Void,
}

impl End {
    pub fn by_score<T: Ord>(scores: &PerSeat<T>) -> End {
        scores.leader().map_or(End::Draw, End::Win)
    }

    pub const fn name(self) -> &'static str {
        match self {
            End::Win(_) => "win",
            End::Draw => "draw",
            End::Void => "void",
        }
    }

    pub const fn winner(self) -> Option<Seat> {
        match self {
            End::Win(seat) => Some(seat),
            End::Draw | End::Void => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub end: End,
    /// Why the match stopped, as one of a few short phrases, so that a tournament can count them.
    pub ending: String,
    pub seats: PerSeat<SeatOutcome>,
    /// The referee's own order, if it gave one. 1 is best and ties share a rank, as in 1 2 2 4.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ranks: Option<PerSeat<u8>>,
}

impl Outcome {
    /// The ending of a match that the seat at fault stopped by accusing an honest opponent.
    pub const UNFOUNDED_PROTEST: &str = "unfounded protest";

    /// Only the order of `ranks` matters: 1 2 2 3 is kept as 1 2 2 4.
    pub fn ranked(ranks: PerSeat<u8>, ending: String, seats: PerSeat<SeatOutcome>) -> Outcome {
        let merits = ranks.map(|&rank| Reverse(rank));
        Outcome {
            end: End::by_score(&merits),
            ending,
            seats,
            ranks: Some(merits.ranks()),
        }
    }

    /// The referee's own, or else by score, except that [`Outcome::end`] says who won. Without a
    /// winner, the best two share rank 1.
    pub fn ranks(&self) -> PerSeat<u8> {
        if let Some(ranks) = &self.ranks {
            return ranks.clone();
        }
        let winner = self.end.winner();
        let scores = self.seats.map(|seat| seat.score);
        let ceiling = match (winner, scores.leader()) {
            (None, Some(leader)) => scores
                .enumerate()
                .filter(|&(seat, _)| seat != leader)
                .map(|(_, &score)| score)
                .max(),
            _ => None,
        };
        let merit = |seat| {
            let score = scores[seat];
            (winner == Some(seat), score.min(ceiling.unwrap_or(score)))
        };
        PerSeat::from_fn(scores.count(), merit).ranks()
    }

    /// Whether the referee's own ranks, if any, are as [`Outcome::ranked`] would leave them.
    pub(crate) fn has_sound_ranks(&self) -> bool {
        self.ranks.as_ref().is_none_or(|ranks| {
            let merits = ranks.map(|&rank| Reverse(rank));
            ranks.count() == self.seats.count()
                && *ranks == merits.ranks()
                && (self.end == End::Void || self.end == End::by_score(&merits))
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatOutcome {
    pub score: Points,
    #[serde(serialize_with = "stored::fault")]
    pub fault: Option<Fault>,
    /// A few counts of the game's own, such as shots fired.
    pub tally: BTreeMap<String, u32>,
}

impl SeatOutcome {
    pub fn new<'a>(
        score: impl Into<Points>,
        fault: Option<Fault>,
        tally: impl IntoIterator<Item = (&'a str, u32)>,
    ) -> SeatOutcome {
        let tally = tally
            .into_iter()
            .map(|(name, count)| (name.to_owned(), count))
            .collect();
        SeatOutcome {
            score: score.into(),
            fault,
            tally,
        }
    }
}

#[cfg(test)]
mod tests {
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
                ranks: None,
                ending: String::new(),
                seats,
            };
            assert_eq!(
                Vec::from_iter(outcome.ranks()),
                expected,
                "{end:?} {scores:?}"
            );
        }
    }

    #[test]
    fn a_referees_own_ranks_are_kept_and_decide_the_end() {
        let outcome = |ranks: [u8; 3]| {
            let seats = [9, 5, 1].map(|score| SeatOutcome::new(score, None, []));
            Outcome::ranked(ranks.into(), String::new(), seats.into())
        };
        assert_eq!(outcome([2, 1, 2]).end, End::Win(Seat::SECOND));
        assert_eq!(outcome([3, 1, 1]).end, End::Draw);
        assert_eq!(outcome([3, 1, 2]).ranks(), [3, 1, 2].into());
        assert_eq!(outcome([7, 0, 0]).ranks(), [3, 1, 1].into());

        let mut damaged = outcome([2, 1, 2]);
        assert!(damaged.has_sound_ranks());
        for ranks in [&[2, 1][..], &[1, 2, 2], &[3, 1, 3], &[2, 0, 2]] {
            damaged.ranks = Some(ranks.iter().copied().collect());
            assert!(!damaged.has_sound_ranks(), "{ranks:?}");
        }
    }
}
