//! What was collected from a roster.

use std::fmt;
use std::path::Path;

use joute_entry::collect::{Collected, RECORD};

use super::{BOLD, RED, safe};

const SHORT_COMMIT: usize = 10;

pub(crate) struct CollectionText<'a> {
    pub collected: &'a [Collected],
    pub folder: &'a Path,
}

impl fmt::Display for CollectionText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self
            .collected
            .iter()
            .map(|entry| safe(&entry.name).chars().count())
            .max()
            .unwrap_or_default();
        for Collected { name, commit, file, error, .. } in self.collected {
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
        let fine = self.collected.iter().filter(|entry| entry.error.is_none()).count();
        let (all, record) = (self.collected.len(), self.folder.join(RECORD));
        writeln!(
            f,
            "\n{BOLD}Collected {fine} of {all}.{BOLD:#} The commits are recorded in {}",
            record.display()
        )
    }
}
