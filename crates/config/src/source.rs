//! Options as they were written, and where.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::PathBuf;

use joute_entry::text_file;
use joute_game::{Game, OptionKind, OptionSpec, Rules, Settings};
use joute_runner::{Failure, Result};

use crate::values::parse_switch;
use crate::{GAMES, OptionSet};

#[derive(Clone, Debug, Default)]
pub struct Source(BTreeMap<String, Written>);

#[derive(Clone, Debug)]
pub(crate) struct Written {
    pub text: String,
    /// Such as `--games`, or `cup.toml, line 3: games`.
    pub origin: String,
    /// What a relative path starts from.
    pub base: PathBuf,
}

impl Source {
    pub(crate) fn set(&mut self, option: &str, written: Written) {
        self.0.insert(option.into(), written);
    }

    pub(crate) fn get(&self, option: &str) -> Option<&Written> {
        self.0.get(option)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &Written)> {
        self.0
            .iter()
            .map(|(option, written)| (option.as_str(), written))
    }

    /// As if it had been typed on the command line.
    #[must_use]
    pub fn with(mut self, option: &str, text: impl Display) -> Source {
        let origin = format!("--{option}");
        self.set(
            option,
            Written {
                text: text.to_string(),
                origin,
                base: PathBuf::new(),
            },
        );
        self
    }

    #[must_use]
    pub fn overridden_by(mut self, other: Source) -> Source {
        self.0.extend(other.0);
        self
    }

    #[must_use]
    pub fn without(mut self, options: &OptionSet) -> Source {
        self.0.retain(|option, _| !options.contains(option));
        self
    }

    /// Refuses the first of its options that is not allowed.
    pub fn allow_only(&self, allowed: &OptionSet, reason: &str) -> Result<()> {
        let other = self.iter().find(|(option, _)| !allowed.contains(option));
        other.map_or(Ok(()), |(_, written)| Err(written.refuse(reason)))
    }

    /// Those of these settings that say how bots are run.
    pub(crate) fn of_bots(settings: &Settings) -> Source {
        let options = OptionSet::for_bots();
        let settings = settings
            .iter()
            .filter(|(option, _)| options.contains(option));
        settings.fold(Source::default(), |source, (option, text)| {
            source.with(option, text)
        })
    }

    /// Its options that say how bots are run, as a record keeps them.
    pub fn for_bots(&self) -> Settings {
        let options = OptionSet::for_bots();
        let kept = self.iter().filter(|(option, _)| options.contains(option));
        kept.map(|(option, written)| (option, &written.text))
            .collect()
    }

    /// The words that give these options on a command line.
    pub fn as_flags(&self) -> Vec<String> {
        let of_games = OptionSet::default().games();
        let mut words = Vec::new();
        for (option, written) in self.iter() {
            words.push(format!("--{option}"));
            if !of_games.is_switch(option) {
                words.push(written.text.clone());
            }
        }
        words
    }

    pub(crate) fn rules(&self, game: &dyn Game) -> Result<Box<dyn Rules>> {
        let mut settings = Settings::default();
        for (name, written) in self.iter() {
            if let Some(option) = option_of(game, name) {
                settings.set(name, written.setting(option)?);
            } else if let Some(other) = GAMES.iter().find(|&&it| option_of(it, name).is_some()) {
                let problem = format!(
                    "that option is for {}, not {}; remove it",
                    other.name(),
                    game.name()
                );
                return Err(written.refuse(problem));
            }
        }
        game.configure(&settings).map_err(|error| {
            let kind = option_of(game, error.option).map(|option| option.kind);
            match (self.get(error.option), kind) {
                (Some(written), Some(OptionKind::NameOrFile(_))) => {
                    Failure::BadInput(error.problem).about(written.path().display())
                }
                (Some(written), _) => written.refuse(error.problem),
                (None, _) => Failure::BadInput(error.to_string()),
            }
        })
    }
}

fn option_of<'a>(game: &'a dyn Game, name: &str) -> Option<&'a OptionSpec> {
    game.options().iter().find(|option| option.name == name)
}

impl Written {
    pub(crate) fn refuse(&self, problem: impl Display) -> Failure {
        Failure::BadInput(problem.to_string()).about(&self.origin)
    }

    pub(crate) fn path(&self) -> PathBuf {
        self.base.join(&self.text)
    }

    /// The value as a game takes it: a file by its text.
    fn setting(&self, option: &OptionSpec) -> Result<String> {
        let text = self.text.as_str();
        match option.kind {
            OptionKind::Flag => Ok(parse_switch(text)
                .map_err(|problem| self.refuse(problem))?
                .to_string()),
            OptionKind::NameOrFile(_) if self.path().exists() && !self.path().is_dir() => {
                Ok(text_file::read(&self.path())? + "\n")
            }
            OptionKind::NameOrFile(names) if names.contains(&text) => Ok(text.into()),
            OptionKind::NameOrFile(names) => Err(self.refuse(format!(
                "{text:?} is not a file, nor one of {}",
                names.join(", ")
            ))),
            OptionKind::Value(_) => Ok(text.trim().into()),
        }
    }
}
