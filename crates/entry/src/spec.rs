//! A BOT, as it was typed.

use std::path::{Path, PathBuf};

use joute_game::{Message, message};

use crate::arguments::{Environment, is_variable_name};
use crate::collect::Collected;
use crate::committed::{self, Committed};
use crate::error::AtPath;
use crate::layout::Magic;
use crate::names::normal_name;
use crate::{Commands, Error, Recognisers, layout, names, unpack};

#[derive(Clone, Debug)]
pub struct Spec {
    pub name: String,
    pub commands: Commands,
    pub(crate) source: Source,
    /// Whether somebody chose the name, rather than it being a file's.
    pub(crate) is_named: bool,
    /// A browser sends no mode, so an upload's run bit says nothing of what it is.
    pub(crate) is_upload: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Source {
    BuiltIn(String),
    /// An absolute path.
    Path(PathBuf),
    Committed(Committed),
    Command {
        typed: String,
        folder: PathBuf,
    },
    /// A roster's row that could not be collected, or an archive that could not be unpacked, for this
    /// reason.
    Unavailable(Message),
}

impl Source {
    pub(crate) fn path(&self) -> Option<&Path> {
        if let Source::Path(path) = self {
            Some(path)
        } else {
            None
        }
    }
}

impl Spec {
    /// Reads, in this order, `@built-in`, an existing path, `name=BOT`, a path or a `git:REV` with
    /// arguments, or a command. Paths are relative to `base`.
    pub fn parse(text: &str, base: &Path, recognisers: Recognisers) -> Result<Spec, Error> {
        if let Some(name) = text.strip_prefix('@') {
            return Ok(Spec::of_built_in(name));
        }
        if !text.is_empty() && base.join(text).exists() {
            return Spec::from_path(&base.join(text), recognisers);
        }
        if let Some((name, bot)) = text.split_once('=').filter(|(name, _)| is_plain_name(name)) {
            return Ok(Spec::parse(bot, base, recognisers)?.named(name));
        }
        let words = split_command(text).map_err(Error::bad_input)?;
        let Some((env, [first, args @ ..])) = after_env(&words) else {
            return Spec::from_command(text, &words, base, recognisers);
        };
        let mut spec = if let Some(revision) = first.strip_prefix(committed::PREFIX) {
            let committed = Committed::find(revision, base, recognisers)?;
            Spec::new(&committed.name(recognisers), Source::Committed(committed))
        } else if is_entry_but_no_program(first, base) {
            Spec::from_path(&base.join(first), recognisers)?
        } else {
            return Spec::from_command(text, &words, base, recognisers);
        };
        spec.commands.args = (!args.is_empty()).then(|| args.into());
        spec.commands.env = env;
        spec.commands.check().map_err(Error::bad_input)?;
        Ok(spec)
    }

    pub fn from_path(path: &Path, recognisers: Recognisers) -> Result<Spec, Error> {
        // A link keeps its own name, which is the one that its user knows.
        let named = if path.file_name().is_some() {
            std::path::absolute(path)
        } else {
            path.canonicalize()
        };
        let named = layout::entry_root(named.at(path)?, recognisers);
        let real = if named.is_dir() {
            named.canonicalize().at(path)?
        } else {
            named.clone()
        };
        Ok(match Collected::about(&real) {
            Some(collected) => collected.spec(&real.with_file_name(""), recognisers),
            None => Spec::new(&names::of_path(&named, recognisers), Source::Path(real)),
        })
    }

    pub fn of_upload(path: &Path, entrant: &str, recognisers: Recognisers) -> Result<Spec, Error> {
        Ok(Spec {
            is_upload: true,
            ..Spec::from_path(path, recognisers)?.named(entrant)
        })
    }

    pub fn named(self, name: &str) -> Spec {
        Spec {
            name: normal_name(name),
            is_named: true,
            ..self
        }
    }

    pub(crate) fn of_built_in(name: &str) -> Spec {
        Spec::new(name, Source::BuiltIn(name.into()))
    }

    pub(crate) fn of_roster(
        name: String,
        path: Result<PathBuf, Message>,
        run: Option<String>,
    ) -> Spec {
        Spec {
            commands: Commands {
                run,
                ..Commands::default()
            },
            is_named: true,
            ..Spec::new(&name, path.map_or_else(Source::Unavailable, Source::Path))
        }
    }

    fn from_command(
        text: &str,
        words: &[String],
        base: &Path,
        recognisers: Recognisers,
    ) -> Result<Spec, Error> {
        let folder = base.join(".").canonicalize().at(base)?;
        let missing = |word: &str| {
            let advice = if recognisers.has_built_in(word) {
                format!("for the built-in bot, write @{word}")
            } else if word.contains('*') {
                "if that is a pattern, no file matches it".into()
            } else {
                "a BOT is a path, a built-in such as @random, or a command in quotes".into()
            };
            Error::BadInput(format!(
                "there is no file, folder or command {word:?}; {advice}"
            ))
        };
        let program = &words[0];
        let script = words
            .get(1)
            .filter(|word| !word.starts_with('-') && layout::is_script(word.as_ref()));
        if !folder.join(program).is_file() && which::which(program).is_err() {
            return Err(missing(if text.contains('/') && script.is_none() {
                text
            } else {
                program
            }));
        }
        if let Some(script) = script.filter(|script| !folder.join(script).exists()) {
            return Err(missing(script));
        }
        let file = script.or_else(|| words.iter().find(|word| folder.join(word).is_file()));
        let name = Path::new(file.unwrap_or(program))
            .file_stem()
            .unwrap_or_default();
        Ok(Spec::new(
            &name.to_string_lossy(),
            Source::Command {
                typed: text.into(),
                folder,
            },
        ))
    }

    /// The name of the built-in that this is, without the `@`.
    pub fn built_in(&self) -> Option<&str> {
        if let Source::BuiltIn(name) = &self.source {
            Some(name)
        } else {
            None
        }
    }

    /// The BOT that names this entry again, on this machine, but for its [commands](Commands).
    pub fn bot(&self) -> String {
        match &self.source {
            Source::Path(path) => path.display().to_string(),
            Source::Committed(committed) => committed.bot(),
            Source::BuiltIn(name) => format!("@{name}"),
            Source::Command { typed, .. } => typed.clone(),
            Source::Unavailable(_) => String::new(),
        }
    }

    /// Whether it is a file or a folder, which the organiser's `build` can apply to.
    pub fn has_files(&self) -> bool {
        matches!(
            self.source,
            Source::Path(_) | Source::Committed(_) | Source::Unavailable(_)
        )
    }

    pub fn is_folder(&self) -> bool {
        self.source.path().is_some_and(Path::is_dir)
    }

    pub fn is_archive(&self) -> bool {
        match &self.source {
            Source::Committed(committed) => {
                unpack::stem(&committed.place().to_string_lossy()).is_some()
            }
            source => source.path().is_some_and(unpack::is_archive),
        }
    }

    fn new(name: &str, source: Source) -> Spec {
        Spec {
            name: normal_name(name),
            commands: Commands::default(),
            source,
            is_named: false,
            is_upload: false,
        }
    }
}

/// Splits as a shell would, into one word at least.
pub(crate) fn split_command(text: &str) -> Result<Vec<String>, Message> {
    match shell_words::split(text) {
        Ok(words) if words.is_empty() => Err(message!("entry-command-empty")),
        Ok(words) => Ok(words),
        Err(error) => Err(message!(
            "entry-command-unreadable",
            command = format!("{text:?}"),
            problem = error.to_string()
        )),
    }
}

/// The variables of a leading `env NAME=VALUE ...`, and the words that follow. `None` if that `env`
/// sets nothing.
fn after_env(words: &[String]) -> Option<(Environment, &[String])> {
    if words[0] != "env" {
        return Some((Environment::new(), words));
    }
    let variables = Vec::from_iter(words[1..].iter().map_while(|word| {
        let (name, value) = word.split_once('=')?;
        is_variable_name(name).then(|| (name.into(), value.into()))
    }));
    let rest = &words[1 + variables.len()..];
    (!variables.is_empty()).then(|| (Environment::from_iter(variables), rest))
}

/// What could start a command does, even beside a folder that is called `java`.
fn is_entry_but_no_program(word: &str, base: &Path) -> bool {
    let path = base.join(word);
    let is_installed = word == "php" || !word.contains('/') && which::which(word).is_ok();
    let is_program = layout::is_executable(&path)
        || path.is_file() && layout::magic(&path).is_ok_and(|magic| magic == Magic::Script);
    !word.is_empty() && path.exists() && !is_installed && !is_program
}

fn is_plain_name(name: &str) -> bool {
    !name.is_empty() && normal_name(name).chars().all(names::is_plain_letter)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const RECOGNISERS: Recognisers = Recognisers::of(joute_registry::GAMES);

    #[test]
    fn a_bot_is_named_after_what_it_is() {
        let base = tempfile::tempdir().unwrap();
        fs::create_dir(base.path().join("v1.2")).unwrap();
        for file in ["AdaPlayer.php", "my bot.py", "a=b", "v1.2/battle.php"] {
            fs::write(base.path().join(file), "").unwrap();
        }
        for (text, name) in [
            ("@random", "random"),
            ("old=@random", "old"),
            ("AdaPlayer.php", "Ada"),
            ("my bot.py", "my bot"),
            ("a=b", "a=b"),
            ("v1.2/", "v1.2"),
            ("v1.2/battle.php", "v1.2"),
            ("sh 'my bot.py' --level=2", "my bot"),
            ("sh -c true", "sh"),
        ] {
            assert_eq!(
                Spec::parse(text, base.path(), RECOGNISERS).unwrap().name,
                name,
                "{text}"
            );
        }
    }

    #[test]
    fn what_is_missing_is_named() {
        for (text, cause) in [
            ("./no such/bot", "\"./no such/bot\""),
            ("ada=nowhere", "\"nowhere\""),
            ("sh gone.py", "\"gone.py\""),
            ("sh 'open", "closing quote"),
            ("", "empty"),
        ] {
            let error = Spec::parse(text, Path::new(""), RECOGNISERS)
                .unwrap_err()
                .to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
