//! Why results could not be shown.

use std::io;

use joute_runner::Failure;
use joute_tournament::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("this joute cannot read the tournament's rules ({0}); use the joute that played it")]
    Rules(String),
    #[error("there are no marks yet, since matches are still to be played; finish the tournament")]
    MarksNotFinal,
    #[error("it has an index.html that --site did not write; name another folder")]
    OtherPage,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        match error {
            Error::Store(error) => error.into(),
            Error::Io(error) => Failure::of_path(error.kind(), error.to_string()),
            Error::Rules(_) | Error::MarksNotFinal | Error::OtherPage => {
                Failure::BadInput(error.to_string())
            }
        }
    }
}
