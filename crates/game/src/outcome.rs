//! How a match ended.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::message::stored;
use crate::{Fault, PerSeat, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    Win(Seat),
    Draw,
    /// The match counts for nobody, not even as a draw.
    Void,
}

impl End {
    pub fn by_score(scores: &PerSeat<i64>) -> End {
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
}

impl Outcome {
    /// The ending of a match that the seat at fault stopped by accusing an honest opponent.
    pub const UNFOUNDED_PROTEST: &str = "unfounded protest";
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatOutcome {
    pub score: i64,
    #[serde(serialize_with = "stored::fault")]
    pub fault: Option<Fault>,
    /// A few counts of the game's own, such as shots fired.
    pub tally: BTreeMap<String, u32>,
}

impl SeatOutcome {
    pub fn new<'a>(
        score: i64,
        fault: Option<Fault>,
        tally: impl IntoIterator<Item = (&'a str, u32)>,
    ) -> SeatOutcome {
        let tally = tally
            .into_iter()
            .map(|(name, count)| (name.to_owned(), count))
            .collect();
        SeatOutcome {
            score,
            fault,
            tally,
        }
    }
}
