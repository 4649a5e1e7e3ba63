//! Text for people, kept as a value until it is known who reads it.

mod argument;
pub mod catalogue;
pub mod consistency;
mod functions;
mod language;
pub(crate) mod stored;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

pub use argument::{Argument, private};
pub use language::Language;

/// An id in some crate's `messages/en.ftl`, and the arguments of that text.
///
/// It displays and serialises as English, with its private arguments.
#[derive(Clone, Debug)]
pub struct Message {
    id: Cow<'static, str>,
    args: BTreeMap<Cow<'static, str>, Argument>,
}

/// A message's text in every language, by its code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Translations(BTreeMap<Language, String>);

/// Makes a [`Message`] of this crate's [`catalogue!`](crate::catalogue). As in a struct, `name` is
/// short for `name = name`.
///
/// ```
/// use joute_game::{message, private};
///
/// let detail = message!("game-exit-code", code = 2);
/// let told = message!("game-with-stderr", detail, stderr = private("oops"));
/// assert_eq!(told.to_string(), "exited with status 2; its stderr ends with oops");
/// assert!(told.without_private().to_string().ends_with("ends with [withheld]"));
/// ```
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        #[cfg(test)]
        $crate::message::catalogue::inventory::submit! {
            $crate::message::consistency::Use { id: $id, args: &[$(stringify!($name)),*] }
        }
        $crate::Message::new($id)
            $(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    }};
}

impl Message {
    #[doc(hidden)]
    pub const fn new(id: &'static str) -> Message {
        Message {
            id: Cow::Borrowed(id),
            args: BTreeMap::new(),
        }
    }

    fn with_id(id: String) -> Message {
        Message {
            id: id.into(),
            args: BTreeMap::new(),
        }
    }

    #[doc(hidden)]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Message {
        self.args.insert(name.into(), value.into());
        self
    }

    /// Text that is the same in every language.
    pub fn plain(text: impl Into<Argument>) -> Message {
        message!("game-plain", text)
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn argument(&self, name: &str) -> Option<&Argument> {
        self.args.get(name)
    }

    /// Whether this message, or one among its arguments at any depth, has that id.
    pub fn includes(&self, id: &str) -> bool {
        let has_it = |argument: &_| matches!(argument, Argument::Message(it) if it.includes(id));
        self.id == id || self.args.values().any(has_it)
    }

    /// This, and another sentence after it. After several lines, that starts a new one.
    #[must_use]
    pub fn then(self, next: Message) -> Message {
        if self.to_string().contains('\n') {
            return self.above(next);
        }
        message!("game-sentences", first = self, next)
    }

    /// This, and another message from the next line on.
    #[must_use]
    pub fn above(self, next: Message) -> Message {
        message!("game-lines", first = self, next)
    }

    /// This, and another item of a list after it.
    #[must_use]
    pub fn and(self, next: Message) -> Message {
        message!("game-list", first = self, next)
    }

    pub fn translate(&self, language: Language) -> String {
        catalogue::format(self, language).unwrap_or_else(|| self.id.to_string())
    }

    /// For a page, whose reader may change its language: `{"en": ..., "fr": ...}`.
    pub fn translations(&self) -> Translations {
        Translations(Language::ALL.map(|it| (it, self.translate(it))).into())
    }

    /// Whether [`Message::without_private`] would leave anything out.
    pub fn has_private(&self) -> bool {
        self.args.values().any(|argument| match argument {
            Argument::Private { .. } => true,
            Argument::Message(message) => message.has_private(),
            Argument::Number(_) | Argument::Text(_) => false,
        })
    }

    /// With a note that something is withheld in place of each private argument.
    #[must_use]
    pub fn without_private(&self) -> Message {
        self.map_args(Argument::without_private)
    }

    /// With each of the texts among its arguments changed, at any depth.
    #[must_use]
    pub fn map_text(&self, change: &impl Fn(&str) -> String) -> Message {
        self.map_args(|argument| argument.map_text(change))
    }

    fn map_args(&self, change: impl Fn(&Argument) -> Argument) -> Message {
        let args = self
            .args
            .iter()
            .map(|(name, value)| (name.clone(), change(value)));
        Message {
            id: self.id.clone(),
            args: args.collect(),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.translate(Language::English))
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.translate(Language::English))
    }
}

/// By what they say in English, which is all that the first release stored.
impl PartialEq for Message {
    fn eq(&self, other: &Message) -> bool {
        self.translate(Language::English) == other.translate(Language::English)
    }
}

impl Eq for Message {}
