//! The lines to and from a referee that is a program.

use std::{fmt, io};

use serde::{Deserialize, Serialize};

use crate::transcript::percent_encoded;
use crate::{Argument, Message};

/// The rules of such a game only translate between this and the seats. What they read is kept in
/// the record, so a replay needs no referee.
pub trait RefereeLink {
    /// Whole lines.
    fn send(&mut self, lines: &[u8]) -> io::Result<()>;

    /// The next line, without its line end.
    fn read(&mut self) -> io::Result<&[u8]>;

    /// Passes over lines that no replay needs.
    fn skip(&mut self, lines: u32) -> io::Result<()>;

    /// Whether the referee has a line before every bot that is thinking has replied. That depends
    /// on timing, so no outcome may depend on it.
    fn speaks_first(&mut self) -> io::Result<bool>;

    /// Ends a referee that has broken its protocol, and gives the error to return.
    fn fail(&mut self, cause: Message) -> io::Error;
}

/// The lines that were read from a referee, each with its line feed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RefereeLog(#[serde(with = "percent_encoded")] Vec<u8>);

impl RefereeLog {
    pub fn push(&mut self, line: &[u8]) {
        self.0.extend_from_slice(line);
        self.0.push(b'\n');
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

/// Why a referee did not finish its match. That is neither a bot's result nor joute's own failure.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RefereeFailure(Argument);

impl RefereeFailure {
    /// The cause comes first, and the referee's stderr on the lines after it.
    pub fn error(explanation: Message) -> io::Error {
        io::Error::other(RefereeFailure(explanation.into()))
    }

    pub fn behind(error: &io::Error) -> Option<&RefereeFailure> {
        error.get_ref()?.downcast_ref()
    }

    pub fn explanation(&self) -> Message {
        Message::plain(&self.0)
    }
}

impl fmt::Display for RefereeFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explanation().fmt(f)
    }
}

impl std::error::Error for RefereeFailure {}
