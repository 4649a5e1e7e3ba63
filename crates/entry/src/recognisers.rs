//! The kinds of entry that the games add to those that every game has.

use std::path::Path;

use joute_game::{ClassAdapter, EntryFormats, Form, Game, ScriptAdapter};

/// The word for no form at all.
const ANY_FORM: &str = "any";

#[derive(Clone, Copy)]
pub struct Recognisers {
    games: &'static [&'static dyn Game],
    played: Option<&'static dyn Game>,
}

impl Recognisers {
    pub const fn of(games: &'static [&'static dyn Game]) -> Recognisers {
        Recognisers {
            games,
            played: None,
        }
    }

    pub(crate) fn has_built_in(self, name: &str) -> bool {
        self.played
            .is_some_and(|game| game.built_ins().iter().any(|bot| bot.name == name))
    }

    /// The form of that name, which is none for `any`.
    pub fn form(self, name: &str) -> Result<Option<&'static Form>, String> {
        let form = self.forms().find(|form| form.name == name);
        if form.is_some() || name == ANY_FORM {
            return Ok(form);
        }
        Err(format!(
            "{name:?} is not one of {}",
            self.form_names().join(", ")
        ))
    }

    pub fn form_names(self) -> Vec<&'static str> {
        [ANY_FORM]
            .into_iter()
            .chain(self.forms().map(|form| form.name))
            .collect()
    }

    fn forms(self) -> impl Iterator<Item = &'static Form> {
        self.formats().flat_map(|formats| formats.forms)
    }

    pub fn playing(self, game: &'static dyn Game) -> Recognisers {
        Recognisers {
            played: Some(game),
            ..self
        }
    }

    pub(crate) fn of_any_game(self) -> Recognisers {
        Recognisers::of(self.games)
    }

    pub(crate) fn game_name(self) -> Option<&'static str> {
        self.played.map(|game| game.name())
    }

    pub(crate) fn greets_by_command(self) -> bool {
        self.played
            .is_some_and(|game| game.entry_formats().greets_by_command)
    }

    /// Those of every game, whichever is played: stored entries were recognised that way.
    fn formats(self) -> impl Iterator<Item = &'static EntryFormats> {
        self.games.iter().map(|game| game.entry_formats())
    }

    pub(crate) fn main_scripts(self) -> impl Iterator<Item = &'static str> {
        self.formats().filter_map(|formats| formats.main_script)
    }

    pub(crate) fn bot_extensions(self) -> impl Iterator<Item = &'static str> {
        self.formats().filter_map(|formats| formats.bot_extension)
    }

    /// Only the played game's, once that is known.
    pub(crate) fn class_adapters(self) -> impl Iterator<Item = &'static ClassAdapter> {
        let of_any_game = self.formats().filter(move |_| self.played.is_none());
        let formats = self.played.map(|game| game.entry_formats()).into_iter();
        formats
            .chain(of_any_game)
            .filter_map(|formats| formats.php_class.as_ref())
    }

    /// Only the played game's, since an ordinary bot of another game can look like such a script.
    pub(crate) fn script_adapter(self) -> Option<&'static ScriptAdapter> {
        self.played?.entry_formats().python_script.as_ref()
    }

    /// The adapter of the framework that this folder is a fork of.
    pub(crate) fn forked_framework(self, folder: &Path) -> Option<&'static ClassAdapter> {
        self.class_adapters()
            .find(|adapter| crate::fork::is_fork(folder, adapter))
    }
}
