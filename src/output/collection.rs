//! What was collected from a roster.

use std::fmt;
use std::path::Path;

use joute_entry::collect::{Collected, RECORD};
use joute_terminal::{BOLD, RED, safe};
use serde::Serialize;

const SHORT_COMMIT: usize = 10;

#[derive(Serialize)]
pub(crate) struct CollectionReport<'a> {
    pub entries: &'a [Collected],
    #[serde(skip)]
    pub folder: &'a Path,
}

impl fmt::Display for CollectionReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self
            .entries
            .iter()
            .map(|entry| safe(&entry.name).chars().count())
            .max()
            .unwrap_or_default();
        for Collected {
            name,
            commit,
            file,
            error,
            ..
        } in self.entries
        {
            write!(
                f,
                "{:width$}  {:SHORT_COMMIT$.SHORT_COMMIT$}",
                safe(name),
                commit.as_deref().unwrap_or("-")
            )?;
            match (error, file) {
                (Some(error), _) => writeln!(f, "  {RED}failed:{RED:#} {}", safe(error))?,
                (None, Some(file)) => writeln!(f, "  {}", safe(file))?,
                (None, None) => writeln!(f)?,
            }
        }
        let fine = self
            .entries
            .iter()
            .filter(|entry| entry.error.is_none())
            .count();
        let all = self.entries.len();
        let record = self.folder.join(RECORD);
        writeln!(
            f,
            "\n{BOLD}Collected {fine} of {all}.{BOLD:#} The commits are recorded in {}",
            record.display()
        )
    }
}
