//! The result of the admission tests.

use std::fmt;

use joute_entry::Entry;
use joute_game::Check;

use super::{BOLD, GREEN, RED, YELLOW, safe};

pub(crate) struct ChecksText<'a> {
    pub entry: &'a Entry,
    pub seed: u64,
    pub checks: &'a [Check],
}

impl fmt::Display for ChecksText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.checks.iter().map(|check| check.name.len()).max().unwrap_or_default();
        for Check { name, passed, required, detail } in self.checks {
            let (style, word) = match (passed, required) {
                (true, _) => (GREEN, "ok"),
                (false, true) => (RED, "FAILED"),
                (false, false) => (YELLOW, "warning"),
            };
            writeln!(f, "{style}{word:>7}{style:#}  {name:width$}  {}", safe(detail))?;
        }
        let verdict = if self.checks.iter().any(Check::refuses) { "refused" } else { "admitted" };
        let confinement = if self.entry.is_confined() { "confined" } else { "not confined" };
        writeln!(
            f,
            "\n{BOLD}{} is {verdict}{BOLD:#} ({confinement}, seed {})",
            safe(&self.entry.name),
            self.seed
        )
    }
}
