//! The application that every page starts with, whether it is written or served.

use std::collections::BTreeMap;

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use joute_game::message::catalogue;
use joute_game::{Game, Language};
use joute_tournament::Standings;
use serde_json::{Value, json};

macro_rules! modules {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("../../app/", $name, ".js")))),*] };
}

/// Each is imported as `joute/NAME`.
const MODULES: &[(&str, &str)] = &modules![
    "bookmark" "charts" "documents" "dom" "final" "format" "frame" "live" "main" "preferences" "route" "table"
    "viewers" "views" "words" "words/en" "words/fr"
    "views/bracket" "views/compare" "views/cross" "views/entry" "views/faults" "views/feedback"
    "views/final-projector" "views/groups" "views/history" "views/jury" "views/measures"
    "views/pair" "views/projector" "views/rules" "views/settings" "views/source" "views/standings"
    "replay/exchange" "replay/featured" "replay/log" "replay/player" "replay/view"
    "portal/api" "portal/controls" "portal/dialog" "portal/feedback" "portal/links" "portal/log" "portal/organiser" "portal/page"
    "portal/parts" "portal/practice" "portal/stages" "portal/submit" "portal/words/en" "portal/words/fr"
];

#[derive(Template)]
#[template(path = "shell.html", whitespace = "minimize")]
pub struct Shell<'a> {
    pub title: &'a str,
    /// Without one, the page follows the reader's browser.
    pub language: Option<Language>,
    pub games: Vec<&'static dyn Game>,
    /// The module to run.
    pub start: &'a str,
    /// Tells the application what kind of page this is.
    pub setup: Value,
    /// For readers without JavaScript.
    pub standings: Vec<&'a Standings>,
}

impl Shell<'_> {
    pub fn html(&self) -> String {
        self.render().expect("the shell's values are all text")
    }

    /// Modules as `data:` addresses need no build step and no second file.
    fn import_map(&self) -> String {
        let own = MODULES
            .iter()
            .map(|&(name, code)| (format!("joute/{name}"), code));
        let viewers = self
            .games
            .iter()
            .flat_map(|game| [&[(game.name(), game.viewer())], game.viewer_modules()].concat())
            .map(|(name, code)| (format!("joute/games/{name}"), code));
        let address = |(name, code): (String, &str)| {
            (
                name,
                format!(
                    "data:text/javascript;charset=utf-8;base64,{}",
                    BASE64_STANDARD.encode(code)
                ),
            )
        };
        in_script(&json!({"imports": BTreeMap::from_iter(own.chain(viewers).map(address))}))
    }
}

/// What each language calls the checks, the endings and the faults.
fn names() -> String {
    let names = Language::ALL.map(|language| (language.to_string(), catalogue::names(language)));
    in_script(&json!(BTreeMap::from(names)))
}

/// JSON that cannot end the `script` element that it is in.
fn in_script(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

/// French has no-break spaces, which a terminal's escaping would spell out.
fn visible(text: &str) -> String {
    joute_game::text::escape(text.replace(['\u{a0}', '\u{202f}'], " ").as_bytes())
}
