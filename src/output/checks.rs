//! The result of an entry's admission tests, or of the tests of a game's referee.

use std::fmt;

use joute_game::Check;
use joute_terminal::{BOLD, GREEN, RED, YELLOW, safe, safe_lines};
use serde::Serialize;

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
        write_checks(f, self.checks)?;
        let verdict = if self.admitted { "admitted" } else { "refused" };
        let (name, confinement) = (safe(self.name), confinement(self.confined));
        writeln!(
            f,
            "\n{BOLD}{name} is {verdict}{BOLD:#} ({confinement}, seed {})",
            self.seed
        )
    }
}

impl fmt::Display for GameChecksReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_checks(f, self.checks)?;
        let Self {
            game, seats, seed, ..
        } = self;
        let verdict = if self.passed { "passes" } else { "fails" };
        let confinement = confinement(self.confined);
        writeln!(
            f,
            "\n{BOLD}{game} {verdict}{BOLD:#} ({seats} seats, {confinement}, seed {seed})"
        )
    }
}

fn confinement(is_confined: bool) -> &'static str {
    if is_confined {
        "confined"
    } else {
        "not confined"
    }
}

fn write_checks(f: &mut fmt::Formatter<'_>, checks: &[Check]) -> fmt::Result {
    let width = checks
        .iter()
        .map(|check| check.name.len())
        .max()
        .unwrap_or_default();
    for check in checks {
        let Check { name, detail, .. } = check;
        let (style, word) = match (check.passed, check.required) {
            _ if check.is_accommodation() => (YELLOW, "remark"),
            (true, _) => (GREEN, "ok"),
            (false, true) => (RED, "FAILED"),
            (false, false) => (YELLOW, "warning"),
        };
        writeln!(
            f,
            "{style}{word:>7}{style:#}  {name:width$}  {}",
            safe_lines(detail, DETAIL_INDENT)
        )?;
    }
    Ok(())
}
