//! Entries as students hand them in.

mod archives;
mod choice;
mod class;
mod languages;
mod libraries;
mod refusals;
mod school;

use serde_json::Value;

use crate::support::{TestDir, failures};

/// Without it, `check` needs Landlock.
const UNCONFINED: &str = "--sandbox off";

impl TestDir {
    fn files(&self, files: &[(&str, &str)]) -> &TestDir {
        files
            .iter()
            .fold(self, |dir, (name, text)| dir.write(name, text))
    }

    /// Expects a Rock-Paper-Scissors entry to pass every test, and gives the remarks on it.
    #[track_caller]
    fn admits(&self, arguments: &str) -> String {
        accommodations(&self.check(&format!("rps {arguments} --rounds 3")))
    }

    /// The detail of the one check that refuses it.
    #[track_caller]
    fn refusal(&self, arguments: &str) -> String {
        let checked = self.check(&format!("rps {arguments} --rounds 3"));
        let failures = Vec::from_iter(failures(&checked).into_values());
        assert!(
            checked["admitted"] == false && failures.len() == 1,
            "{checked:#}"
        );
        failures[0].into()
    }
}

#[track_caller]
pub(crate) fn accommodations(checked: &Value) -> String {
    assert!(failures(checked).is_empty(), "{checked:#}");
    let checks = checked["checks"].as_array().unwrap().iter();
    let remarks = checks.filter(|check| check["name"] == "accommodation");
    Vec::from_iter(remarks.map(|check| check["detail"].as_str().unwrap())).join("\n")
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap()
}
