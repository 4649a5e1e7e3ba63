//! What a referee may say in joute's own protocol.

use std::cmp::Reverse;
use std::time::Duration;

use joute_game::{Expected, Message, PerSeat, Points, Seat, message};
use serde_json::{Map, Value};

use crate::frame::Step;
use crate::session::{self, MOST_LINES_IN_REPLY, USUAL_ENDING};

const LONGEST_TIMEOUT_MS: u32 = 600_000;

/// Lines are joined, each with its line feed.
pub(super) enum FromReferee {
    Tell {
        seat: Seat,
        lines: String,
    },
    Ask {
        seat: Seat,
        lines: String,
        expected: Expected,
    },
    Illegal {
        seat: Seat,
        reason: String,
    },
    Frame {
        step: Step,
        scores: Option<PerSeat<Points>>,
    },
    End {
        scores: PerSeat<Points>,
        ranks: Option<PerSeat<u8>>,
        ending: String,
    },
}

/// The error says what was expected.
type Parsed<T> = Result<T, Message>;

struct Keys {
    object: Map<String, Value>,
    seats: usize,
}

impl FromReferee {
    pub(super) fn parse(line: &str, seats: usize) -> Parsed<FromReferee> {
        let object =
            serde_json::from_str(line).map_err(|_| message!("external-expected-object"))?;
        let mut keys = Keys { object, seats };
        Ok(match keys.take("type").as_ref().and_then(Value::as_str) {
            Some("tell") => FromReferee::Tell {
                seat: keys.seat()?,
                lines: keys.lines()?.ok_or(message!("external-expected-lines"))?,
            },
            Some("ask") => FromReferee::Ask {
                seat: keys.seat()?,
                lines: keys.lines()?.unwrap_or_default(),
                expected: keys.expected()?,
            },
            Some("illegal") => FromReferee::Illegal {
                seat: keys.seat()?,
                reason: keys.text("reason")?.unwrap_or("illegal move".into()),
            },
            Some("frame") => FromReferee::Frame {
                step: Step {
                    text: keys.text("text")?.unwrap_or_default(),
                    caption: keys.text("caption")?,
                    data: keys.take("data").unwrap_or_default(),
                },
                scores: keys.numbers("scores")?,
            },
            Some("end") => FromReferee::End {
                scores: keys
                    .numbers("scores")?
                    .ok_or_else(|| keys.expected_numbers("scores"))?,
                ranks: keys
                    .numbers("ranks")?
                    .map(|ranks| ranks.map(|&rank| Reverse(rank)).ranks()),
                ending: keys.text("ending")?.unwrap_or(USUAL_ENDING.into()),
            },
            _ => return Err(message!("external-expected-type")),
        })
    }
}

impl Keys {
    /// A key that is `null` is absent.
    fn take(&mut self, key: &str) -> Option<Value> {
        self.object
            .get_mut(key)
            .map(Value::take)
            .filter(|value| !value.is_null())
    }

    fn optional<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(Value) -> Option<T>,
        expected: impl FnOnce(&Keys) -> Message,
    ) -> Parsed<Option<T>> {
        self.take(key)
            .map(|value| read(value).ok_or_else(|| expected(self)))
            .transpose()
    }

    fn seat(&mut self) -> Parsed<Seat> {
        session::seat(self.take("seat").and_then(|it| it.as_u64()), self.seats)
    }

    fn text(&mut self, key: &str) -> Parsed<Option<String>> {
        let read = |value| serde_json::from_value(value).ok();
        self.optional(key, read, |_| message!("external-expected-text", key))
    }

    fn lines(&mut self) -> Parsed<Option<String>> {
        let join = |value: Value| {
            let lines = value.as_array()?.iter();
            lines
                .map(|it| it.as_str().filter(|it| !it.contains('\n')))
                .try_fold(String::new(), |all, line| Some(all + line? + "\n"))
        };
        self.optional("lines", join, |_| message!("external-expected-lines"))
    }

    fn expected(&mut self) -> Parsed<Expected> {
        let count = |value: Value| {
            value
                .as_u64()?
                .try_into()
                .ok()
                .filter(|&it| it <= MOST_LINES_IN_REPLY)
        };
        let time = |value: Value| {
            let millis = value
                .as_f64()
                .filter(|it| (1.0..=LONGEST_TIMEOUT_MS.into()).contains(it))?;
            Some(Duration::from_micros((millis * 1000.0) as u64))
        };
        Ok(Expected {
            lines: self
                .optional("expect", count, |_| {
                    message!("external-expected-count", most = MOST_LINES_IN_REPLY)
                })?
                .unwrap_or(1),
            timeout: self.optional("timeout_ms", time, |_| {
                message!("external-expected-timeout", most = LONGEST_TIMEOUT_MS)
            })?,
        })
    }

    fn numbers(&mut self, key: &str) -> Parsed<Option<PerSeat<Points>>> {
        let seats = self.seats;
        let read = |value: Value| {
            let numbers = value.as_array().filter(|numbers| numbers.len() == seats)?;
            numbers
                .iter()
                .map(|number| Points::from_f64(number.as_f64()?))
                .collect()
        };
        self.optional(key, read, |keys| keys.expected_numbers(key))
    }

    fn expected_numbers(&self, key: &str) -> Message {
        message!("external-expected-numbers", key, seats = self.seats)
    }
}
