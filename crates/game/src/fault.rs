//! How a bot misbehaved.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::message::stored::StoredFault;
use crate::text::quote;
use crate::{Argument, Message, message};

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
#[serde(from = "StoredFault")]
pub struct Fault {
    pub kind: FaultKind,
    /// For the bot's author. Whatever came from the bot is escaped.
    pub detail: Message,
}

impl Fault {
    pub fn new(kind: FaultKind, detail: Message) -> Fault {
        Fault { kind, detail }
    }

    pub fn malformed(reply: &[u8]) -> Fault {
        Fault::new(
            FaultKind::Malformed,
            message!("game-got", reply = quote(reply.trim_ascii())),
        )
    }

    /// Says which exchange the fault happened in.
    #[must_use]
    pub fn during(self, sent: impl Into<Argument>, expected: Message) -> Fault {
        Fault::new(
            self.kind,
            message!("game-during", sent, expected, detail = self.detail),
        )
    }

    /// The `sent`, `expected` or `detail` of a fault that [says its exchange](Fault::during).
    pub(crate) fn part(&self, name: &str) -> Option<&Argument> {
        let has_exchange = self.detail.id() == "game-during";
        self.detail.argument(name).filter(|_| has_exchange)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.kind, self.detail)
    }
}
