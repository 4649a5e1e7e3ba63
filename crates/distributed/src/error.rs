//! Why the queue cannot be used.

use std::error::Error as _;
use std::io::{self, ErrorKind};
use std::iter::successors;

use joute_runner::Failure;
use postgres::error::SqlState;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("cannot connect to {address}: {cause}")]
    Unreachable { address: String, cause: String },
    #[error("PostgreSQL: {}", describe(.0))]
    Database(#[from] postgres::Error),
    #[error(
        "the schema `joute` has format {0}, from another version of joute; use that version or \
         another database, or drop the schema, which holds no stored result"
    )]
    OtherFormat(i32),
    #[error("this worker is refused: {0}")]
    Refused(String),
    #[error(transparent)]
    Entry(#[from] joute_entry::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        match error {
            Error::Entry(error) => error.into(),
            Error::Io(error) => error.into(),
            Error::Database(ref cause)
                if cause.code() != Some(&SqlState::INSUFFICIENT_PRIVILEGE) =>
            {
                Failure::Internal(error.to_string())
            }
            _ => Failure::BadInput(error.to_string()),
        }
    }
}

/// Whether the same request might succeed later, on another connection.
pub(crate) fn is_passing(error: &postgres::Error) -> bool {
    /// A broken connection, a deadlock, and a server that is stopping or starting.
    const CLASSES: [&str; 3] = ["08", "40", "57"];
    if let Some(state) = error.code() {
        return CLASSES.iter().any(|class| state.code().starts_with(class))
            || *state == SqlState::TOO_MANY_CONNECTIONS;
    }
    let cause = error
        .source()
        .and_then(|cause| cause.downcast_ref::<io::Error>());
    // That kind is how TLS refuses a certificate.
    error.is_closed() || cause.is_some_and(|cause| cause.kind() != ErrorKind::InvalidData)
}

pub(crate) fn describe(error: &postgres::Error) -> String {
    match error.as_db_error() {
        Some(said) if *said.code() == SqlState::INSUFFICIENT_PRIVILEGE => format!(
            "{}. A leader's role must own the database, and a worker's must be joute_worker or a \
             member of it, made before the leader starts",
            said.message()
        ),
        Some(said) => said.message().into(),
        None => successors(error.source(), |&cause| cause.source())
            .fold(error.to_string(), |text, cause| format!("{text}: {cause}")),
    }
}
