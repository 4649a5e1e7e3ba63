//! What a message's text is filled in with.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::stored::Parts;
use crate::{Message, message};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Argument {
    /// It can choose a plural. Fluent would round a much larger one, so that becomes text.
    Number(i32),
    Text(String),
    Message(#[serde(with = "Parts")] Message),
    Private {
        private: Box<Argument>,
    },
}

/// Marks what not every reader may see: stderr, source, a compiler's output or a seed.
pub fn private(argument: impl Into<Argument>) -> Argument {
    Argument::Private {
        private: Box::new(argument.into()),
    }
}

impl Argument {
    pub(super) fn without_private(&self) -> Argument {
        match self {
            Argument::Number(_) | Argument::Text(_) => self.clone(),
            Argument::Message(message) => message.without_private().into(),
            Argument::Private { .. } => message!("game-withheld").into(),
        }
    }

    pub(super) fn map_text(&self, change: &impl Fn(&str) -> String) -> Argument {
        match self {
            Argument::Number(_) => self.clone(),
            Argument::Text(text) => change(text).into(),
            Argument::Message(message) => message.map_text(change).into(),
            Argument::Private { private: inner } => private(inner.map_text(change)),
        }
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Argument {
        Argument::Message(message)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Argument {
        Argument::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Argument {
        Argument::Text(text.into())
    }
}

impl From<Duration> for Argument {
    fn from(time: Duration) -> Argument {
        Argument::Text(format!("{time:?}"))
    }
}

impl From<i32> for Argument {
    fn from(number: i32) -> Argument {
        Argument::Number(number)
    }
}

impl From<u64> for Argument {
    fn from(number: u64) -> Argument {
        number
            .try_into()
            .map_or_else(|_| number.to_string().into(), Argument::Number)
    }
}

impl From<u32> for Argument {
    fn from(number: u32) -> Argument {
        u64::from(number).into()
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Argument {
        (number as u64).into()
    }
}

/// A copy of any of the above.
impl<T: Clone + Into<Argument>> From<&T> for Argument {
    fn from(value: &T) -> Argument {
        value.clone().into()
    }
}
