//! Why a contest could not be served.

use std::io;

use joute_runner::Failure;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Report(#[from] joute_report::Error),
    #[error("another joute is serving a contest there; stop it, or choose another --out")]
    AlreadyServed,
    #[error("submissions.db has format {0}, from a later joute")]
    NewerSubmissions(u32),
    #[error("cannot use submissions.db: {0}")]
    Submissions(#[from] rusqlite::Error),
    #[error(transparent)]
    Entry(#[from] joute_entry::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        match error {
            Error::Report(error) => error.into(),
            Error::Entry(error) => error.into(),
            Error::Io(error) => Failure::of_path(error.kind(), error.to_string()),
            Error::Submissions(_) => Failure::Internal(error.to_string()),
            Error::AlreadyServed | Error::NewerSubmissions(_) => {
                Failure::BadInput(error.to_string())
            }
        }
    }
}
