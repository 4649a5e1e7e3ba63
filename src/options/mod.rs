//! Options, from the command line or a contest file.
//!
//! An option is declared once, by a game or in [`catalogue`], and is then both a flag and a key.
//! Its value stays text until it is read, so that an error can say where it was written.

pub(crate) mod catalogue;
mod flags;
mod queue;
mod server;
mod values;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use joute_entry::text_file;
use joute_game::{Game, OptionKind, OptionSpec, Rules, Settings};

use crate::failure::{Failure, Result};
use crate::games::GAMES;
pub(crate) use flags::{Flags, Group};
pub(crate) use values::parse_seed;

#[derive(Clone, Debug, Default)]
pub(crate) struct Options(BTreeMap<&'static str, Given>);

#[derive(Clone, Debug)]
pub(crate) struct Given {
    pub text: String,
    /// Such as `--rounds`, or `cup.toml, line 3: rounds`.
    pub origin: String,
    /// What a relative path starts from.
    pub base: PathBuf,
}

impl Options {
    pub(crate) fn set(&mut self, option: &'static str, given: Given) {
        self.0.insert(option, given);
    }

    /// As if it had been typed on the command line.
    pub(crate) fn set_flag(&mut self, option: &'static str, text: impl Display) {
        self.set(
            option,
            Given { text: text.to_string(), origin: format!("--{option}"), base: PathBuf::new() },
        );
    }

    /// Refuses the first of these options that is not among the `allowed`.
    pub(crate) fn allow_only(&self, allowed: &[OptionSpec], reason: &str) -> Result<()> {
        let other =
            self.0.iter().find(|(name, _)| allowed.iter().all(|option| option.name != **name));
        other.map_or(Ok(()), |(_, given)| Err(given.refuse(reason)))
    }

    pub(crate) fn override_with(&mut self, other: Options) {
        self.0.extend(other.0);
    }

    /// Those of these settings that say how bots are run.
    pub(crate) fn of_bots(settings: &Settings) -> Options {
        let mut options = Options::default();
        for option in catalogue::FOR_TIME.iter().chain(catalogue::FOR_ENTRIES) {
            if let Some(text) = settings.get(option.name) {
                options.set_flag(option.name, text);
            }
        }
        options
    }

    /// The settings from which [`Options::of_bots`] makes these again.
    pub(crate) fn for_bots(&self) -> Settings {
        let options = catalogue::FOR_TIME.iter().chain(catalogue::FOR_ENTRIES);
        let given = options.filter_map(|option| self.0.get_key_value(option.name));
        given.fold(Settings::default(), |settings, (name, given)| settings.with(name, &given.text))
    }

    /// The words that give these options on a command line.
    pub(crate) fn as_flags(&self, except: &[OptionSpec]) -> Vec<String> {
        let is_flag = |name| {
            let mut options = GAMES.iter().flat_map(|game| game.options());
            options.any(|option| option.name == name && matches!(option.kind, OptionKind::Flag))
        };
        let kept =
            self.0.iter().filter(|(name, _)| except.iter().all(|option| option.name != **name));
        kept.flat_map(|(&name, given)| {
            [Some(format!("--{name}")), (!is_flag(name)).then(|| given.text.clone())]
        })
        .flatten()
        .collect()
    }

    /// The game's rules under these options.
    pub(crate) fn rules(&self, game: &dyn Game) -> Result<Box<dyn Rules>> {
        for other in GAMES.iter().filter(|other| other.name() != game.name()) {
            if let Some(given) = other.options().iter().find_map(|option| self.0.get(option.name)) {
                let problem =
                    format!("that option is for {}, not {}; remove it", other.name(), game.name());
                return Err(given.refuse(problem));
            }
        }
        let mut settings = Settings::default();
        for option in game.options() {
            if let Some(given) = self.0.get(option.name) {
                settings.set(option.name, given.setting(option)?);
            }
        }
        game.configure(&settings).map_err(|error| {
            let option = game.options().iter().find(|option| option.name == error.option);
            match (self.0.get(error.option), option.map(|option| option.kind)) {
                (Some(given), Some(OptionKind::NameOrFile(_))) => {
                    Failure::BadInput(error.problem).about(given.path().display())
                }
                (Some(given), _) => given.refuse(error.problem),
                (None, _) => Failure::BadInput(error.to_string()),
            }
        })
    }

    fn read<T, E: Display>(
        &self,
        option: &OptionSpec,
        parse: impl FnOnce(&str) -> std::result::Result<T, E>,
    ) -> Result<Option<T>> {
        let read =
            |given: &Given| parse(given.text.trim()).map_err(|problem| given.refuse(problem));
        self.0.get(option.name).map(read).transpose()
    }
}

impl Given {
    fn refuse(&self, problem: impl Display) -> Failure {
        Failure::BadInput(problem.to_string()).about(&self.origin)
    }

    fn path(&self) -> PathBuf {
        self.base.join(Path::new(&self.text))
    }

    /// The value as a game takes it: a file by its text.
    fn setting(&self, option: &OptionSpec) -> Result<String> {
        match option.kind {
            OptionKind::Flag => values::switch(&self.text)
                .map(|on| on.to_string())
                .map_err(|problem| self.refuse(problem)),
            OptionKind::NameOrFile(names) if !self.path().exists() || self.path().is_dir() => {
                if names.contains(&self.text.as_str()) {
                    return Ok(self.text.clone());
                }
                Err(self.refuse(format!(
                    "{:?} is not a file, nor one of {}",
                    self.text,
                    names.join(", ")
                )))
            }
            OptionKind::NameOrFile(_) => Ok(text_file::read(&self.path())? + "\n"),
            OptionKind::Value(_) | OptionKind::Path(_) => Ok(self.text.trim().into()),
        }
    }
}
