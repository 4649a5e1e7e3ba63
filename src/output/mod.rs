//! Each command's result, as text and as JSON.

mod bracket;
mod breakdown;
mod checks;
mod collection;
mod comparison;
mod machine;
mod one_match;
mod ranking;
mod reader;
mod replay_diff;
mod standings;
mod tuning;

pub(crate) use checks::{ChecksReport, GameChecksReport};
pub(crate) use collection::CollectionReport;
pub(crate) use comparison::{ComparisonReport, show_evidence};
pub(crate) use machine::MachineReport;
pub(crate) use one_match::{MatchJson, MatchText};
pub(crate) use reader::Reader;
pub(crate) use replay_diff::{ReplayDiffReport, ReplayDiffs};
pub(crate) use standings::StandingsText;
pub(crate) use tuning::{TuningReport, show_tuning};

use std::fmt::Display;

use joute_runner::Result;
use joute_terminal::{print, print_json};
use serde::Serialize;

/// For a result whose text and JSON are made from the same struct.
pub(crate) fn print_report(report: &(impl Display + Serialize), as_json: bool) -> Result<()> {
    if as_json {
        print_json(report)
    } else {
        print(report)
    }
}
