//! From a command's words to a launch, confined if the policy says so.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use joute_sandbox::{Confinement, Launch, Quota, Role, RuntimeNeeds};

use joute_game::message;

use crate::cache::Cache;
use crate::contents::Digest;
use crate::interpreter::Interpreter;
use crate::php::Support;
use crate::{Error, Policy, layout};

/// Who wrote a command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Author {
    User,
    Entrant,
}

pub(crate) struct Launcher {
    pub policy: Policy,
    pub cache: Cache,
    interpreters: Mutex<HashMap<PathBuf, Interpreter>>,
}

impl Launcher {
    pub(crate) fn new(policy: Policy, cache: Cache) -> Launcher {
        Launcher {
            policy,
            cache,
            interpreters: Mutex::default(),
        }
    }

    /// A bot's command, run in that folder. What could change its play is added to the digest.
    pub(crate) fn bot(
        &self,
        words: &[String],
        folder: &Path,
        author: Author,
        digest: &mut Digest,
    ) -> Result<Launch, Error> {
        words.iter().fold(&mut *digest, Digest::add);
        let word = words[0].as_str();
        let file = folder.join(&words[0]);
        let is_installed = word == "php" || !word.contains('/') && which::which(word).is_ok();
        let is_inside = Path::new(word).is_relative();
        let may_open = !is_installed && file.is_file() && (is_inside || author == Author::User);
        let launch = if may_open && let Some(line) = layout::shebang(&file)? {
            self.installed(&line[0], Author::Entrant, digest)?
                .arguments(&line[1..])
                .arguments([word])
        } else if is_installed || !is_inside || !word.contains('/') && !file.exists() {
            self.installed(word, author, digest)?
        } else if layout::is_executable(&file) {
            self.confined(Launch::new(file), Role::Bot, &[])
        } else {
            let word = format!("{word:?}");
            return Err(Error::BadEntry(if file.exists() {
                message!("entry-command-not-executable", word)
            } else {
                message!("entry-command-missing", word)
            }));
        };
        Ok(launch.arguments(&words[1..]).in_folder(folder))
    }

    /// A program of this machine, with the options that joute always gives it.
    fn installed(&self, word: &str, author: Author, digest: &mut Digest) -> Result<Launch, Error> {
        let interpreter = self.interpreter(self.trusted(word.as_ref(), author))?;
        let version = interpreter.minor_version();
        digest.add(&version).interpreter = Some(format!("{word} {version}"));
        let launch = self.confined(Launch::new(&interpreter.path), Role::Bot, &[&interpreter]);
        if !Path::new(word).ends_with("php") {
            return Ok(launch);
        }
        let support = self.php_support()?;
        Ok(launch.arguments(support.options()).reading([support.0]))
    }

    /// Finding an interpreter runs it and opens its folder, so a stranger's path to one counts only
    /// if it is the system's. Otherwise the program of that name in `PATH` takes its place.
    fn trusted<'a>(&self, program: &'a Path, author: Author) -> &'a Path {
        let is_the_systems = || {
            let folder = program
                .parent()
                .and_then(|folder| folder.canonicalize().ok());
            program.is_absolute()
                && folder
                    .is_some_and(|folder| Confinement::new(Role::Bot, Quota::BOT).exposes(&folder))
        };
        let is_trusted =
            author == Author::User || self.policy.sandbox.is_none() || is_the_systems();
        if is_trusted && program.is_absolute() && program.exists() {
            program
        } else {
            program.file_name().map_or(program, Path::new)
        }
    }

    /// A missing PHP is for the user to put right; any other program is just one entry's need.
    pub(crate) fn interpreter(&self, program: impl AsRef<Path>) -> Result<Interpreter, Error> {
        let program = program.as_ref();
        let mut known = self
            .interpreters
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if !known.contains_key(program) {
            let found = if program == Path::new("php") {
                self.policy.php.find()?
            } else {
                Interpreter::find(program).map_err(Error::BadEntry)?
            };
            known.insert(program.into(), found);
        }
        Ok(known[program].clone())
    }

    /// Under confinement, the launch can use these tools and as yet nothing else.
    pub(crate) fn confined(
        &self,
        mut launch: Launch,
        role: Role,
        tools: &[&Interpreter],
    ) -> Launch {
        launch.confinement = self.policy.sandbox.map(|quota| Confinement {
            readable: tools.iter().flat_map(|tool| tool.files.clone()).collect(),
            program_folders: tools
                .iter()
                .flat_map(|tool| tool.program_folders.clone())
                .collect(),
            needs: tools
                .iter()
                .map(|tool| tool.needs)
                .fold(RuntimeNeeds::default(), RuntimeNeeds::and),
            ..Confinement::new(
                role,
                if role == Role::Bot {
                    quota
                } else {
                    Quota::BUILD
                },
            )
        });
        launch
    }

    pub(crate) fn php_support(&self) -> Result<Support, Error> {
        Support::on(&self.cache)
    }
}
