//! The words of the protocol.

use std::fmt;

pub(crate) const YOUR_TURN: &str = "your turn";
pub(crate) const ACKNOWLEDGEMENT: &str = "ok";

/// The published rules say `cheater`; the edition of the contest's night, and every entry, `error`.
const PROTESTS: [&[u8]; 2] = [b"cheater", b"error"];

pub(crate) fn is_protest(reply: &[u8]) -> bool {
    PROTESTS.iter().any(|word| {
        reply
            .get(..word.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(word))
    })
}

/// What a defender says of a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Miss,
    Hit,
    Sunk,
    /// The last ship is sunk: whoever receives this has won.
    Won,
}

impl Answer {
    pub const ALL: [Answer; 4] = [Answer::Miss, Answer::Hit, Answer::Sunk, Answer::Won];

    pub fn parse(text: &[u8]) -> Option<Answer> {
        Answer::ALL
            .into_iter()
            .find(|answer| answer.word().as_bytes() == text)
    }

    pub const fn word(self) -> &'static str {
        match self {
            Answer::Miss => "miss",
            Answer::Hit => "hit",
            Answer::Sunk => "sunk",
            Answer::Won => "won",
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}
