//! The result of an entry's admission tests, or of the tests of a game's referee.

use std::fmt;

use joute_game::{Check, Message, message};
use joute_terminal::{BOLD, GREEN, RED, YELLOW};
use serde::Serialize;

use super::Reader;

/// Under the check's name, which leaves the evidence most of a narrow terminal.
const DETAIL_INDENT: usize = 9;

#[derive(Serialize)]
pub(crate) struct ChecksReport<'a> {
    pub game: &'a str,
    pub name: &'a str,
    pub seed: u64,
    pub confined: bool,
    pub admitted: bool,
    pub checks: &'a [Check],
    #[serde(skip)]
    pub reader: Reader,
}

#[derive(Serialize)]
pub(crate) struct GameChecksReport<'a> {
    pub game: &'a str,
    pub seats: usize,
    pub seed: u64,
    pub confined: bool,
    pub passed: bool,
    pub checks: &'a [Check],
}

impl fmt::Display for ChecksReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, reader, .. } = *self;
        write_checks(f, self.checks, reader)?;
        let verdict = reader.line(if self.admitted {
            message!("command-admitted", name)
        } else {
            message!("command-refused", name)
        });
        let terms = reader.line(terms(self.confined, self.seed));
        writeln!(f, "\n{BOLD}{verdict}{BOLD:#} ({terms})")
    }
}

impl fmt::Display for GameChecksReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, seats, .. } = *self;
        write_checks(f, self.checks, Reader::default())?;
        let verdict = if self.passed {
            message!("command-referee-passes", game)
        } else {
            message!("command-referee-fails", game)
        };
        let terms = message!("command-seats", seats).and(terms(self.confined, self.seed));
        writeln!(f, "\n{BOLD}{verdict}{BOLD:#} ({terms})")
    }
}

fn terms(is_confined: bool, seed: u64) -> Message {
    if is_confined {
        message!("command-confined", seed)
    } else {
        message!("command-not-confined", seed)
    }
}

fn write_checks(f: &mut fmt::Formatter<'_>, checks: &[Check], reader: Reader) -> fmt::Result {
    let name = |check: &Check| reader.name("check", &check.name);
    let width = checks.iter().map(|check| name(check).chars().count()).max();
    let width = width.unwrap_or_default();
    for check in checks {
        let (style, word) = match (check.passed, check.required) {
            _ if check.is_accommodation() => (YELLOW, message!("command-remark")),
            (true, _) => (GREEN, message!("command-passed")),
            (false, true) => (RED, message!("command-failed")),
            (false, false) => (YELLOW, message!("command-warning")),
        };
        let word = reader.line(word);
        let detail = reader.lines(&check.detail, DETAIL_INDENT);
        writeln!(
            f,
            "{style}{word:>7}{style:#}  {:width$}  {detail}",
            name(check)
        )?;
    }
    Ok(())
}
