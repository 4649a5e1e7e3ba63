//! How a bot's replies compare with a record's.

use std::fmt;

use joute_game::seed;
use joute_game::text::{count, quote};
use serde_json::{Value, json};

use super::{BOLD, GREEN, safe};
use crate::stored::replay_diff::{Cause, Difference, RUNS, ReplayDiff, Said};

pub(crate) struct ReplayDiffReport {
    pub name: String,
    pub diff: ReplayDiff,
}

impl ReplayDiffReport {
    pub(crate) fn json(&self) -> Value {
        let said = |said: &Said| match said {
            Ok(reply) => json!({"reply": String::from_utf8_lossy(reply), "fault": null}),
            Err(fault) => json!({"reply": null, "fault": fault}),
        };
        let ReplayDiff { seat, agreed, difference } = &self.diff;
        let difference = difference.as_ref().map(|Difference { move_number, recorded, now, cause }| {
            let cause = match cause {
                Cause::Change => "change",
                Cause::Randomness => "randomness",
                Cause::Timing => "timing",
            };
            json!({"move": move_number, "recorded": said(recorded), "now": said(now), "cause": cause})
        });
        json!({"name": self.name, "seat": seat.index(), "same_replies": agreed, "difference": difference})
    }
}

impl fmt::Display for ReplayDiffReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, agreed) = (safe(&self.name), count(self.diff.agreed as u64, "reply", "replies"));
        let Some(Difference { move_number, recorded, now, cause }) = &self.diff.difference else {
            return writeln!(f, "{GREEN}{name} plays as in the record{GREEN:#}: {agreed}.");
        };
        writeln!(
            f,
            "{BOLD}{name} first differs at move {move_number}{BOLD:#}, after {agreed} as in the record."
        )?;
        for (label, said) in [("recorded:", recorded), ("now:", now)] {
            let said =
                said.as_ref().map_or_else(|fault| safe(&fault.to_string()), |reply| quote(reply));
            writeln!(f, "  {label:9} {said}")?;
        }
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
