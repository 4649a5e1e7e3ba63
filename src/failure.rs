//! Why a command did not do its job, and the exit status that says so.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;

use joute_tournament::{PlayError, StoreError};

use crate::output;

pub(crate) type Result<T> = std::result::Result<T, Failure>;

pub(crate) const INTERRUPTED: u8 = 130;

#[derive(Debug)]
pub(crate) enum Failure {
    BadInput(String),
    /// joute's own: a full disk, no more processes.
    Internal(String),
    /// `check` has said why.
    Refused,
    Interrupted,
}

impl Failure {
    pub(crate) fn report(self) -> ExitCode {
        let (status, message) = match self {
            Failure::BadInput(message) => (2, message),
            Failure::Internal(message) => (3, message),
            Failure::Refused => return ExitCode::FAILURE,
            Failure::Interrupted => return INTERRUPTED.into(),
        };
        output::error(&message);
        status.into()
    }

    pub(crate) fn into_message(self) -> String {
        match self {
            Failure::BadInput(message) | Failure::Internal(message) => message,
            Failure::Refused | Failure::Interrupted => "it was stopped".into(),
        }
    }

    /// For a server, which goes on: prints the message, and gives it.
    pub(crate) fn announce(self) -> String {
        if let Failure::BadInput(message) | Failure::Internal(message) = &self {
            output::error(message);
        }
        self.into_message()
    }

    /// Puts what the failure is about before its message.
    pub(crate) fn about(self, subject: impl std::fmt::Display) -> Failure {
        match self {
            Failure::BadInput(message) => Failure::BadInput(format!("{subject}: {message}")),
            Failure::Internal(message) => Failure::Internal(format!("{subject}: {message}")),
            Failure::Refused | Failure::Interrupted => self,
        }
    }

    /// A path that cannot be used is the user's to correct; a full disk is not.
    pub(crate) fn at_path(error: &io::Error, path: &Path) -> Failure {
        Failure::by_kind(error.kind(), error.to_string()).about(path.display())
    }

    fn by_kind(kind: ErrorKind, message: String) -> Failure {
        use ErrorKind::*;
        match kind {
            NotFound | PermissionDenied | AlreadyExists | NotADirectory | IsADirectory
            | ReadOnlyFilesystem | InvalidFilename => Failure::BadInput(message),
            _ => Failure::Internal(message),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Internal(error.to_string())
    }
}

impl From<joute_entry::Error> for Failure {
    fn from(error: joute_entry::Error) -> Failure {
        match error {
            joute_entry::Error::Io { path, source } => Failure::at_path(&source, &path),
            _ => Failure::BadInput(error.to_string()),
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Failure {
        match &error {
            StoreError::Folder(cause) => Failure::by_kind(cause.kind(), error.to_string()),
            StoreError::Disk(_) | StoreError::Database(_) => Failure::Internal(error.to_string()),
            _ => Failure::BadInput(error.to_string()),
        }
    }
}

impl From<joute_report::Error> for Failure {
    fn from(error: joute_report::Error) -> Failure {
        match error {
            joute_report::Error::Store(error) => error.into(),
            joute_report::Error::Io(error) => Failure::by_kind(error.kind(), error.to_string()),
            joute_report::Error::Submissions(_) => Failure::Internal(error.to_string()),
            other => Failure::BadInput(other.to_string()),
        }
    }
}

impl From<PlayError> for Failure {
    fn from(error: PlayError) -> Failure {
        Failure::Internal(format!(
            "{error}. What was stored is kept: run the same command to go on"
        ))
    }
}

impl From<joute_distributed::Error> for Failure {
    fn from(error: joute_distributed::Error) -> Failure {
        match error {
            joute_distributed::Error::Entry(error) => error.into(),
            _ if error.is_bad_input() => Failure::BadInput(error.to_string()),
            _ => Failure::Internal(error.to_string()),
        }
    }
}

/// ` (did you mean "x"?)`, or nothing when no candidate is near.
pub(crate) fn suggestion(typed: &str, candidates: &[&str]) -> String {
    let likeness = |candidate: &str| strsim::jaro(&typed.to_lowercase(), &candidate.to_lowercase());
    let nearest = candidates.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let nearest = nearest.filter(|candidate| likeness(candidate) > 0.75);
    nearest.map(|candidate| format!(" (did you mean {candidate:?}?)")).unwrap_or_default()
}
