//! Why results could not be shown.

use std::io;

use joute_arena::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("this joute cannot read the tournament's rules ({0}); use the joute that played it")]
    Rules(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}
