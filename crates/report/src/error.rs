//! Why results could not be shown, or submissions kept.

use std::io;

use joute_tournament::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("this joute cannot read the tournament's rules ({0}); use the joute that played it")]
    Rules(String),
    #[error("another joute is serving a contest there; stop it, or choose another --out")]
    AlreadyServed,
    #[error("submissions.db has format {0}, from a later joute")]
    NewerSubmissions(u32),
    #[error("cannot use submissions.db: {0}")]
    Submissions(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}
