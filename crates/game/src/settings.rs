//! Options, and their values.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The option that says how many play each match.
pub const SEATS: &str = "seats";
/// Starts the name of each option that a folder's game declares, so that none is joute's own.
pub const OWN_SETTING: &str = "settings.";

/// An option of the command line, which is also a key of a contest file.
#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: OptionKind,
    pub help: &'static str,
    /// Options that only change the ranking may change while a tournament is under way.
    pub affects_play: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum OptionKind {
    /// `true` when given.
    Flag,
    /// A value, of which this is the form.
    Value(&'static str),
    /// One of these names, or a file. A game gets a file's text, ending in a line feed.
    NameOrFile(&'static [&'static str]),
}

/// Values by option name, spelled as on the command line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings(BTreeMap<String, String>);

#[derive(Debug, thiserror::Error)]
#[error("{option}: {problem}")]
pub struct SettingError {
    pub option: &'static str,
    pub problem: String,
}

impl SettingError {
    pub fn new(option: &'static str, problem: impl Display) -> SettingError {
        SettingError {
            option,
            problem: problem.to_string(),
        }
    }
}

impl Settings {
    #[must_use]
    pub fn with(mut self, option: &str, value: impl Display) -> Settings {
        self.set(option, value);
        self
    }

    pub fn set(&mut self, option: &str, value: impl Display) {
        self.0.insert(option.to_owned(), value.to_string());
    }

    pub fn get(&self, option: &str) -> Option<&str> {
        self.0.get(option).map(String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(option, value)| (option.as_str(), value.as_str()))
    }

    /// The option's value, or its type's default.
    pub fn parse<T>(&self, option: &'static str) -> Result<T, SettingError>
    where
        T: FromStr<Err: Display> + Default,
    {
        match self.get(option) {
            Some(text) => text
                .parse()
                .map_err(|problem| SettingError::new(option, problem)),
            None => Ok(T::default()),
        }
    }
}

impl<'a, V: Display> FromIterator<(&'a str, V)> for Settings {
    fn from_iter<I: IntoIterator<Item = (&'a str, V)>>(pairs: I) -> Settings {
        let owned = |(option, value): (&str, V)| (option.to_owned(), value.to_string());
        Settings(pairs.into_iter().map(owned).collect())
    }
}

/// Declares an enum whose values are spelled as single words in settings; the first is the default.
#[macro_export]
macro_rules! choices {
    ($(#[$about:meta])* $visibility:vis enum $name:ident {
        $(#[$default_about:meta])* $default:ident = $default_word:literal,
        $($(#[$variant_about:meta])* $variant:ident = $word:literal,)+
    }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        $(#[$about])*
        $visibility enum $name {
            $(#[$default_about])* #[default] $default,
            $($(#[$variant_about])* $variant,)+
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(word: &str) -> Result<Self, String> {
                match word {
                    $default_word => Ok(Self::$default),
                    $($word => Ok(Self::$variant),)+
                    _ => Err(format!(
                        "{word:?} is not one of {}",
                        [$default_word, $($word),+].join(", ")
                    )),
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(match self {
                    Self::$default => $default_word,
                    $(Self::$variant => $word,)+
                })
            }
        }
    };
}
