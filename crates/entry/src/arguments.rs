//! The arguments and the environment that an entry is started with. Its build sees neither.

use std::collections::BTreeMap;

use joute_game::{Message, message, private};

use crate::contents::Digest;
use crate::{Entry, Error, Runner};

pub type Environment = BTreeMap<String, String>;

/// Far below the size at which the kernel refuses to start a program, which would stop a contest.
const MOST_KIB: usize = 32;
const RESERVED_PREFIX: &str = "JOUTE_";

/// The words at the end of an entry's launch that can be replaced.
#[derive(Clone, Debug, Default)]
pub(crate) struct Arguments {
    receiver: Receiver,
    words: Vec<String>,
    /// The entry's hash with the receiver's own words.
    plain_hash: String,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Receiver {
    /// A built-in, or code that one of joute's adapters calls.
    #[default]
    Nobody,
    Program,
    /// With all its words, as they were typed.
    Command(Vec<String>),
}

impl Receiver {
    fn own_words(&self) -> &[String] {
        match self {
            Receiver::Command(words) => &words[1..],
            Receiver::Nobody | Receiver::Program => &[],
        }
    }
}

impl Entry {
    /// What follows the entry in its BOT, or the program in a command.
    pub fn args(&self) -> &[String] {
        &self.arguments.words
    }

    /// The same build, with these in place of its [arguments](Entry::args). It reads no file.
    pub fn with_args(&self, args: &[String]) -> Result<Entry, Error> {
        let mut entry = self.clone();
        if args == self.args() || matches!(self.runner, Runner::Broken(_)) {
            return Ok(entry);
        }
        check_words(args).map_err(Error::BadEntry)?;
        let receiver = &self.arguments.receiver;
        let (Runner::Program(launch), Receiver::Program | Receiver::Command(_)) =
            (&mut entry.runner, receiver)
        else {
            return Err(Error::BadEntry(message!("entry-takes-no-arguments")));
        };
        let kept = launch.arguments.len() - self.args().len();
        launch.arguments.splice(kept.., args.iter().map(Into::into));
        entry.arguments.words = args.into();
        entry.hash.clone_from(&self.arguments.plain_hash);
        if args != receiver.own_words() {
            entry.hash = extended_hash(&entry.hash, "args", args);
        }
        if let Receiver::Command(words) = receiver {
            entry.command = shell_words::join(words[..1].iter().chain(args));
        }
        if let Some(origin) = &mut entry.origin {
            origin.commands.args = Some(args.into());
        }
        Ok(entry)
    }

    /// Completes a new entry. The variables reach its own process alone, once that is confined.
    pub(crate) fn started_with(
        mut self,
        receiver: Receiver,
        env: &Environment,
    ) -> Result<Entry, Error> {
        check_environment(env).map_err(Error::BadEntry)?;
        if !env.is_empty() {
            // A class's process is used again, by any entry that has the same files.
            let (Runner::Program(launch), None) = (&mut self.runner, &self.class) else {
                return Err(Error::BadEntry(message!("entry-takes-no-environment")));
            };
            let variables = env.iter().map(|(name, value)| (name.into(), value.into()));
            launch.variables.extend(variables);
            self.hash = extended_hash(&self.hash, "env", names_and_values(env));
        }
        self.arguments = Arguments {
            words: receiver.own_words().into(),
            receiver,
            plain_hash: self.hash.clone(),
        };
        Ok(self)
    }
}

pub(crate) fn is_variable_name(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

pub(crate) fn check_environment(env: &Environment) -> Result<(), Message> {
    let is_refused = |name: &&String| !is_variable_name(name) || name.starts_with(RESERVED_PREFIX);
    match env.keys().find(is_refused) {
        Some(name) => Err(message!(
            "entry-bad-variable",
            name = private(format!("{name:?}")),
            prefix = RESERVED_PREFIX
        )),
        None => check_words(names_and_values(env)),
    }
}

pub(crate) fn check_words<'a>(words: impl IntoIterator<Item = &'a String>) -> Result<(), Message> {
    let mut bytes = 0;
    for word in words {
        bytes += word.len() + 1;
        if word.contains('\0') {
            return Err(message!("entry-argument-with-nul"));
        } else if bytes > MOST_KIB << 10 {
            return Err(message!("entry-arguments-too-long", limit = MOST_KIB));
        }
    }
    Ok(())
}

fn names_and_values(env: &Environment) -> impl Iterator<Item = &String> {
    env.iter().flat_map(<[&String; 2]>::from)
}

fn extended_hash<'a>(
    hash: &str,
    kind: &str,
    words: impl IntoIterator<Item = &'a String>,
) -> String {
    let mut digest = Digest::default();
    digest.add(hash).add(kind);
    words.into_iter().fold(&mut digest, Digest::add).finish()
}

#[cfg(test)]
mod tests {
    use joute_sandbox::Launch;

    use super::*;

    fn words(text: &str) -> Vec<String> {
        shell_words::split(text).unwrap()
    }

    #[test]
    fn a_commands_words_are_replaced_after_those_that_joute_adds() {
        let typed = "php bot.php {a}";
        let launch = Launch::new("php").arguments(words("-n bot.php {a}"));
        let template = Entry::new(
            "bot",
            &Digest::default(),
            typed.into(),
            Runner::Program(launch),
        )
        .started_with(Receiver::Command(words(typed)), &Environment::new())
        .unwrap();

        let filled = template.with_args(&words("bot.php '1 2'")).unwrap();
        let Runner::Program(launch) = &filled.runner else {
            unreachable!("it was a program")
        };
        assert_eq!(launch.arguments, ["-n", "bot.php", "1 2"]);
        assert_eq!(filled.command, "php bot.php '1 2'");
        assert_ne!(filled.hash, template.hash);
        assert_eq!(
            filled.with_args(template.args()).unwrap().hash,
            template.hash
        );
    }

    #[test]
    fn a_built_in_takes_no_arguments() {
        let error = Entry::built_in("random", 1)
            .with_args(&words("3"))
            .unwrap_err();
        assert!(error.to_string().contains("cannot be given arguments"));
    }
}
