//! The result of the admission tests.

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

impl fmt::Display for ChecksReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self
            .checks
            .iter()
            .map(|check| check.name.len())
            .max()
            .unwrap_or_default();
        for check in self.checks {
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
        let verdict = if self.admitted { "admitted" } else { "refused" };
        let confinement = if self.confined {
            "confined"
        } else {
            "not confined"
        };
        writeln!(
            f,
            "\n{BOLD}{} is {verdict}{BOLD:#} ({confinement}, seed {})",
            safe(self.name),
            self.seed
        )
    }
}
