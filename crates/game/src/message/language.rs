//! The languages that joute speaks.

use serde::{Deserialize, Serialize};

use super::functions;
use crate::choices;

choices! {
    #[derive(PartialOrd, Ord, Serialize, Deserialize)]
    pub enum Language {
        #[serde(rename = "en")]
        English = "en",
        #[serde(rename = "fr")]
        French = "fr",
    }
}

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::French];

    /// What it calls a `check`, an `ending`, a `fault`, a `game`, a `seat` or a `unit` that is known
    /// by that English name. A game folder's own names have no translation, and stay as they are.
    pub fn name(self, kind: &str, english: &str) -> String {
        functions::name(self, kind, english)
    }

    /// A figure such as `1.5s` or `12.5%`, as it writes it.
    pub fn figure(self, english: impl ToString) -> String {
        functions::figure(self, &english.to_string())
    }
}
