//! Options as they were written, and where.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::PathBuf;

use joute_entry::text_file;
use joute_game::{Game, OWN_SETTING, OptionKind, OptionSpec, Rules, SEATS, Settings};
use joute_runner::{Failure, Result, suggestion};

use crate::flags::SET;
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
        let origin = match option.strip_prefix(OWN_SETTING) {
            Some(key) => format!("--{SET} {key}"),
            None => format!("--{option}"),
        };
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

    /// Whether the first is a contest file's key, and the second a flag that is meant to replace it.
    pub(crate) fn yields_to(&self, option: &str, other: &str) -> bool {
        let is_flag = |option| self.get(option).map(Written::is_flag);
        (is_flag(option), is_flag(other)) == (Some(false), Some(true))
    }

    /// Blames the place where that option was written.
    pub(crate) fn refuse(&self, option: &str, problem: String) -> Failure {
        match self.get(option) {
            Some(written) => written.refuse(problem),
            None => Failure::BadInput(problem),
        }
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
            if let Some(key) = option.strip_prefix(OWN_SETTING) {
                words.extend([format!("--{SET}"), format!("{key}={}", written.text)]);
                continue;
            }
            words.push(format!("--{option}"));
            if !of_games.is_switch(option) {
                words.push(written.text.clone());
            }
        }
        words
    }

    pub fn rules(&self, game: &dyn Game) -> Result<Box<dyn Rules>> {
        let given = self.of_game(game)?;
        let mut settings = Settings::default();
        for (option, written) in &given {
            settings.set(option.name, written.setting(option)?);
        }
        let rules = game.configure(&settings).map_err(|error| {
            match given
                .iter()
                .rfind(|(option, _)| option.name == error.option)
            {
                Some((option, written)) if matches!(option.kind, OptionKind::NameOrFile(_)) => {
                    Failure::BadInput(error.problem).about(written.path().display())
                }
                Some((_, written)) => written.refuse(error.problem),
                None => Failure::BadInput(error.to_string()),
            }
        })?;
        match self
            .get(SEATS)
            .filter(|seats| seats.text.trim().parse() != Ok(rules.seats()))
        {
            Some(seats) => Err(seats.refuse(format!(
                "{} is played by {}, not {}",
                game.title(),
                rules.seats(),
                seats.text
            ))),
            None => Ok(rules),
        }
    }

    /// The rules for a match of that many bots.
    pub fn rules_for(&self, game: &dyn Game, bots: usize) -> Result<Box<dyn Rules>> {
        if let Some(seats) = self
            .get(SEATS)
            .filter(|it| it.text.trim().parse() != Ok(bots))
        {
            return Err(seats.refuse(format!("there are {bots} bots; name one for each seat")));
        }
        let mut source = self.clone();
        let seats = Written {
            text: bots.to_string(),
            origin: format!("{bots} bots"),
            base: PathBuf::new(),
        };
        source.set(SEATS, seats);
        source.rules(game)
    }

    /// A built-in game's option has two spellings, so flags come last, to override a file's keys.
    fn of_game(&self, game: &dyn Game) -> Result<Vec<(&'static OptionSpec, &Written)>> {
        let mut given = Vec::new();
        for (name, written) in self.iter() {
            if let Some(key) = name.strip_prefix(OWN_SETTING) {
                given.push((
                    setting_of(game, key).map_err(|it| written.refuse(it))?,
                    written,
                ));
            } else if let Some(option) = option_of(game, name) {
                given.push((option, written));
            } else if let Some(other) = GAMES.iter().find(|&&it| option_of(it, name).is_some()) {
                let advice = match setting_of(game, name) {
                    Ok(_) => format!("use --{SET} {name}=VALUE, or [settings] in a file"),
                    Err(_) => "remove it".into(),
                };
                return Err(written.refuse(format!(
                    "that option is for {}, not {}; {advice}",
                    other.name(),
                    game.name()
                )));
            }
        }
        given.sort_by_key(|(_, written)| written.is_flag());
        Ok(given)
    }
}

fn option_of(game: &dyn Game, name: &str) -> Option<&'static OptionSpec> {
    game.options().iter().find(|option| option.name == name)
}

/// The option that `--set` means by that key.
pub(crate) fn setting_of(
    game: &dyn Game,
    key: &str,
) -> std::result::Result<&'static OptionSpec, String> {
    let options = game.options().iter().filter(|option| option.name != SEATS);
    let key_of = |option: &OptionSpec| option.name.strip_prefix(OWN_SETTING).unwrap_or(option.name);
    let keys = Vec::from_iter(options.clone().map(key_of));
    let known = match &keys[..] {
        [] => "it has none".into(),
        keys => format!("it has {}", keys.join(", ")),
    };
    let unknown = || {
        format!(
            "{} has no such setting{}; {known}",
            game.name(),
            suggestion(key, &keys)
        )
    };
    options
        .clone()
        .find(|option| key_of(option) == key)
        .ok_or_else(unknown)
}

impl Written {
    fn is_flag(&self) -> bool {
        self.origin.starts_with("--")
    }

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
