//! What is remembered of a build, in a file beside its log.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use joute_game::{Argument, Message, message};

use super::products::Products;
use crate::Error;
use crate::error::AtPath;

/// As the English of `entry-build-log` has it.
const BEFORE_LOG: &str = "The build's log is ";

/// Other failures are tried again, as the machine may be at fault. The names are stored.
#[derive(Serialize, Deserialize)]
pub(super) enum Verdict {
    /// As earlier releases wrote it.
    Built(Products),
    Made(Made),
    TimedOut {
        seconds: f64,
        cause: Argument,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) struct Made {
    pub products: Products,
    pub accommodations: Vec<Argument>,
    pub failure: Option<Argument>,
}

impl Made {
    pub(super) fn plainly(products: Products) -> Made {
        Made {
            products,
            accommodations: Vec::new(),
            failure: None,
        }
    }
}

impl Verdict {
    pub(super) fn read(log: &Path) -> Option<Verdict> {
        serde_json::from_slice(&fs::read(file_beside(log)).ok()?).ok()
    }

    pub(super) fn write(&self, log: &Path) -> Result<(), Error> {
        let file = file_beside(log);
        fs::write(&file, serde_json::to_vec(self).at(&file)?).at(&file)
    }
}

fn file_beside(log: &Path) -> PathBuf {
    log.with_extension("json")
}

pub(crate) fn forget(log: &Path) -> Result<(), Error> {
    let file = file_beside(log);
    match fs::remove_file(&file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.at(&file),
    }
}

pub(crate) fn failure(cause: impl Into<Argument>, log: &Path) -> Message {
    let here = std::env::current_dir().unwrap_or_default();
    let log = log.strip_prefix(here).unwrap_or(log).display().to_string();
    message!("entry-build-log", cause, log)
}

/// Lets a build that timed out be tried again. `folder` is the one that its
/// [`EntryBuilder`](crate::EntryBuilder) was given, and `reason` is why the entry is broken. Any
/// other reason changes nothing.
pub fn forget_timed_out_build(folder: &Path, reason: &str) -> Result<(), Error> {
    // Only the name counts: the folder may have moved, and a reason may quote a stranger.
    let name = reason
        .rsplit_once(BEFORE_LOG)
        .and_then(|(_, log)| Path::new(log).file_name());
    match name.map(|name| folder.join(name)) {
        Some(log) if matches!(Verdict::read(&log), Some(Verdict::TimedOut { .. })) => forget(&log),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_timeout_that_a_reason_names_is_forgotten() {
        let folder = tempfile::tempdir().unwrap();
        let names = ["build-slow.log", "build-other.log", "build-done.log"];
        let logs = names.map(|name| folder.path().join(name));
        let timed_out = Verdict::TimedOut {
            seconds: 1.0,
            cause: "too long".into(),
        };
        timed_out.write(&logs[0]).unwrap();
        timed_out.write(&logs[1]).unwrap();
        fs::write(file_beside(&logs[2]), r#"{"Built": []}"#).unwrap();

        let quoting_another = failure("it said", &logs[1]).to_string();
        for reason in [
            failure(&quoting_another, Path::new("moved/build-slow.log")).to_string(),
            failure("the build created no executable", &logs[2]).to_string(),
            failure("it failed", Path::new("build-gone.log")).to_string(),
            "the zip cannot be read".into(),
        ] {
            forget_timed_out_build(folder.path(), &reason).unwrap();
        }
        assert_eq!(
            logs.map(|log| Verdict::read(&log).is_some()),
            [false, true, true]
        );
    }
}
