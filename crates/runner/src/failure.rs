//! Why a command did not do its job. Each kind has its own exit status.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;

use joute_game::RefereeFailure;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The user has something to correct.
    #[error("{0}")]
    BadInput(String),
    /// Why a referee, or an entry that the user named, cannot run. Unlike other failures, it may
    /// have several lines.
    #[error("{0}")]
    BrokenProgram(String),
    /// joute's own: a full disk, no more processes.
    #[error("{0}")]
    Internal(String),
    /// A verdict that the command has printed, such as a refusal by the admission tests.
    #[error("it was refused")]
    Refused,
    #[error("it was stopped")]
    Interrupted,
}

impl Failure {
    pub fn exit_status(&self) -> u8 {
        match self {
            Failure::Refused => 1,
            Failure::BadInput(_) | Failure::BrokenProgram(_) => 2,
            Failure::Internal(_) => 3,
            Failure::Interrupted => 130,
        }
    }

    /// Puts what the failure is about before its message.
    #[must_use]
    pub fn about(self, subject: impl Display) -> Failure {
        match self {
            Failure::BadInput(message) => Failure::BadInput(format!("{subject}: {message}")),
            Failure::BrokenProgram(message) => {
                Failure::BrokenProgram(format!("{subject}: {message}"))
            }
            Failure::Internal(message) => Failure::Internal(format!("{subject}: {message}")),
            Failure::Refused | Failure::Interrupted => self,
        }
    }

    pub fn at_path(error: &io::Error, path: &Path) -> Failure {
        Failure::of_path(error.kind(), error.to_string()).about(path.display())
    }

    /// A path that cannot be used is the user's to correct; a full disk is not.
    pub fn of_path(kind: ErrorKind, message: String) -> Failure {
        use ErrorKind::*;
        match kind {
            NotFound | PermissionDenied | AlreadyExists | NotADirectory | IsADirectory
            | ReadOnlyFilesystem | InvalidFilename => Failure::BadInput(message),
            _ => Failure::Internal(message),
        }
    }
}

/// Names the file or the folder that a failure is about.
pub trait InPath<T> {
    fn in_path(self, path: &Path) -> Result<T>;
}

impl<T, E: Into<Failure>> InPath<T> for std::result::Result<T, E> {
    fn in_path(self, path: &Path) -> Result<T> {
        self.map_err(|error| error.into().about(path.display()))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match RefereeFailure::behind(&error) {
            Some(failure) => Failure::BrokenProgram(failure.to_string()),
            None => Failure::Internal(error.to_string()),
        }
    }
}

impl From<joute_entry::Error> for Failure {
    fn from(error: joute_entry::Error) -> Failure {
        match error {
            joute_entry::Error::Io { path, source } => Failure::at_path(&source, &path),
            joute_entry::Error::BadGame(..) => Failure::BrokenProgram(error.to_string()),
            _ => Failure::BadInput(error.to_string()),
        }
    }
}

/// ` (did you mean "x"?)`, or nothing when no candidate is near.
pub fn suggestion(typed: &str, candidates: &[&str]) -> String {
    let likeness = |candidate: &str| strsim::jaro(&typed.to_lowercase(), &candidate.to_lowercase());
    let nearest = candidates
        .iter()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let nearest = nearest.filter(|candidate| likeness(candidate) > 0.75);
    nearest
        .map(|candidate| format!(" (did you mean {candidate:?}?)"))
        .unwrap_or_default()
}
