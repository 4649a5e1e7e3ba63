//! How a bot's replies compare with a record's.

use std::fmt;

use joute_game::text::{count, quote};
use joute_game::{Fault, seed};
use joute_runner::replay_diff::{Cause, Difference, RUNS, ReplayDiff, ReplyOrFault};
use joute_terminal::{BOLD, GREEN, safe, safe_lines};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct ReplayDiffs {
    pub seats: Vec<ReplayDiffReport>,
}

#[derive(Serialize)]
pub(crate) struct ReplayDiffReport {
    name: String,
    seat: usize,
    same_replies: usize,
    difference: Option<FirstDifference>,
}

#[derive(Serialize)]
struct FirstDifference {
    #[serde(rename = "move")]
    move_number: usize,
    recorded: Answer,
    now: Answer,
    cause: Cause,
}

#[derive(Serialize)]
struct Answer {
    reply: Option<String>,
    fault: Option<Fault>,
    /// It shows the bytes that are not UTF-8, which `reply` cannot.
    #[serde(skip)]
    text: String,
}

impl ReplayDiffReport {
    pub(crate) fn new(name: String, diff: ReplayDiff) -> ReplayDiffReport {
        let difference = diff.difference.map(
            |Difference {
                 move_number,
                 recorded,
                 now,
                 cause,
             }| {
                FirstDifference {
                    move_number,
                    recorded: recorded.into(),
                    now: now.into(),
                    cause,
                }
            },
        );
        ReplayDiffReport {
            name,
            seat: diff.seat.index(),
            same_replies: diff.agreed,
            difference,
        }
    }
}

impl From<ReplyOrFault> for Answer {
    fn from(answer: ReplyOrFault) -> Answer {
        Answer {
            text: answer
                .as_ref()
                .map_or_else(|fault| safe_lines(fault, 4), |reply| quote(reply)),
            reply: answer
                .as_ref()
                .ok()
                .map(|reply| String::from_utf8_lossy(reply).into()),
            fault: answer.err(),
        }
    }
}

impl fmt::Display for ReplayDiffs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.seats.iter().try_for_each(|seat| seat.fmt(f))
    }
}

impl fmt::Display for ReplayDiffReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = safe(&self.name);
        let agreed = count(self.same_replies as u64, "reply", "replies");
        let Some(FirstDifference {
            move_number,
            recorded,
            now,
            cause,
        }) = &self.difference
        else {
            return writeln!(
                f,
                "{GREEN}{name} plays as in the record{GREEN:#}: {agreed}."
            );
        };
        writeln!(
            f,
            "{BOLD}{name} first differs at move {move_number}{BOLD:#}, after {agreed} as in the record."
        )?;
        writeln!(f, "  recorded: {}\n  now:      {}", recorded.text, now.text)?;
        match cause {
            Cause::Change => writeln!(
                f,
                "It did the same in {RUNS} runs, so this looks like a change, not chance."
            ),
            Cause::Randomness => writeln!(
                f,
                "It has randomness of its own: its runs differ with the same input. Seed it from {}.",
                seed::VARIABLE
            ),
            Cause::Timing => writeln!(f, "A timeout can depend on the machine and its load."),
        }
    }
}
