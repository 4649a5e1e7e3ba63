//! Why a BOT cannot be made ready.

use std::io;
use std::path::{Path, PathBuf};

use joute_game::Message;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The user has something to correct, and nothing should be played until then.
    #[error("{0}")]
    BadInput(String),
    /// The entry's author has something to correct.
    #[error("{0}")]
    BadEntry(Message),
    /// A game's author has something to correct, in the program that is named first.
    #[error("{0}: {1}")]
    BadGame(String, Message),
    #[error("{}: {source}", path.display())]
    Io { path: PathBuf, source: io::Error },
}

impl Error {
    pub(crate) fn bad_input(problem: Message) -> Error {
        Error::BadInput(problem.to_string())
    }

    /// An entry, or its build, can make its own files unreadable; it cannot fill the disk.
    pub(crate) fn concerns_one_entry(&self) -> bool {
        use io::ErrorKind::*;
        match self {
            Error::BadInput(_) | Error::BadGame(..) => false,
            Error::BadEntry(_) => true,
            Error::Io { source, .. } => matches!(
                source.kind(),
                PermissionDenied
                    | NotFound
                    | InvalidFilename
                    | InvalidInput
                    | NotADirectory
                    | IsADirectory
            ),
        }
    }

    /// Why one entry is broken, unless the error must stop the others too.
    pub(crate) fn into_reason(self) -> Result<Message, Error> {
        match self {
            Error::BadEntry(reason) => Ok(reason),
            _ if self.concerns_one_entry() => Ok(Message::plain(self.to_string())),
            _ => Err(self),
        }
    }

    pub(crate) fn of_the_game(self, program: String) -> Error {
        match self {
            Error::BadEntry(reason) => Error::BadGame(program, reason),
            other => other,
        }
    }

    /// The same complaint, when it concerns one entry and need not stop the others.
    pub(crate) fn of_the_entry(self) -> Error {
        match self {
            Error::BadInput(problem) => Error::BadEntry(Message::plain(problem)),
            other => other,
        }
    }
}

pub(crate) trait AtPath<T> {
    fn at(self, path: &Path) -> Result<T, Error>;
}

impl<T, E: Into<io::Error>> AtPath<T> for Result<T, E> {
    fn at(self, path: &Path) -> Result<T, Error> {
        self.map_err(|source| Error::Io {
            path: path.into(),
            source: source.into(),
        })
    }
}
