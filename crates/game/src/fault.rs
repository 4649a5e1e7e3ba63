//! How a bot misbehaved.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::quote;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FaultKind {
    Timeout,
    /// Any exit before the match was over.
    Crash,
    /// A reply that the protocol does not allow.
    Malformed,
    /// A well-formed move that the rules do not allow.
    Illegal,
    Lie,
    /// An accusation without ground.
    Protest,
    Memory,
}

impl FaultKind {
    pub const ALL: [FaultKind; 7] = [
        FaultKind::Timeout,
        FaultKind::Crash,
        FaultKind::Malformed,
        FaultKind::Illegal,
        FaultKind::Lie,
        FaultKind::Protest,
        FaultKind::Memory,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            FaultKind::Timeout => "timeout",
            FaultKind::Crash => "crash",
            FaultKind::Malformed => "malformed",
            FaultKind::Illegal => "illegal",
            FaultKind::Lie => "lie",
            FaultKind::Protest => "protest",
            FaultKind::Memory => "memory",
        }
    }

    pub fn from_name(name: &str) -> Option<FaultKind> {
        FaultKind::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    /// For the bot's author. Whatever came from the bot is escaped.
    pub detail: String,
}

impl Fault {
    pub fn new(kind: FaultKind, detail: impl Into<String>) -> Fault {
        Fault { kind, detail: detail.into() }
    }

    pub fn malformed(reply: &[u8]) -> Fault {
        Fault::new(FaultKind::Malformed, format!("got {}", quote(reply.trim_ascii())))
    }

    /// Says which exchange the fault happened in.
    #[must_use]
    pub fn during(self, sent: impl fmt::Display, expected: impl fmt::Display) -> Fault {
        Fault::new(self.kind, format!("sent {sent}, expected {expected}, but {}", self.detail))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.kind, self.detail)
    }
}
