//! A person or a team on a roster, whether or not they have handed anything in.

use serde::{Deserialize, Serialize};

/// Its columns may hold an email or a number, and are for the organiser alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Student {
    /// That of their entry.
    pub name: String,
    /// Each of the roster's headings, with this row's cell.
    pub columns: Vec<(String, String)>,
    /// Whether there is no repository, or no upload.
    pub is_missing: bool,
}

impl Student {
    /// One of whom nothing is known but the name.
    pub fn named(name: &str, is_missing: bool) -> Student {
        Student {
            name: name.into(),
            columns: vec![("name".into(), name.into())],
            is_missing,
        }
    }
}
