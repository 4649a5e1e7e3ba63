//! Makes entries ready to play.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use joute_game::Rules;
use joute_host::Launch;

use crate::contents::{Contents, Digest};
use crate::error::AtPath;
use crate::interpreter::Interpreter;
use crate::layout::{self, Start};
use crate::php::{self, Support};
use crate::spec::{Source, split_command};
use crate::{Entry, Error, PhpChoice, Runner, Spec, built_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A bot runs where it lies, next to its author's other files.
    Trial,
    /// A bot runs from a snapshot, so that an edit cannot change it halfway.
    Tournament,
}

/// Keeps snapshots and joute's own scripts in one folder, each under its content hash.
pub struct Workshop<'a> {
    rules: &'a dyn Rules,
    root: PathBuf,
    purpose: Purpose,
    php: PhpChoice,
    interpreters: HashMap<String, Interpreter>,
    notices: BTreeSet<String>,
}

impl<'a> Workshop<'a> {
    /// The workshop's name inside a tournament's folder.
    pub const FOLDER: &'static str = ".entries";

    pub fn new(
        rules: &'a dyn Rules,
        root: &Path,
        purpose: Purpose,
        php: PhpChoice,
    ) -> Result<Self, Error> {
        let root = std::path::absolute(root).at(root)?;
        let (interpreters, notices) = Default::default();
        let mut workshop = Workshop { rules, root, purpose, php, interpreters, notices };
        if workshop.php.is_explicit() {
            workshop.interpreter("php")?;
        }
        Ok(workshop)
    }

    pub fn prepare(&mut self, spec: &Spec) -> Result<Entry, Error> {
        let mut digest = Digest::default();
        let (command, runner) = match &spec.source {
            Source::BuiltIn(name) => {
                digest.add(name).add(built_in::revision(self.rules, name)?.to_le_bytes());
                (format!("@{name}"), Runner::BuiltIn(name.clone()))
            }
            Source::Command { typed, folder } => {
                let words = split_command(typed).map_err(Error::BadInput)?;
                for file in words.iter().map(|word| folder.join(word)).filter(|path| path.is_file())
                {
                    digest.add_file(&file)?;
                }
                let launch = self.launch(&Start::Command(words), folder, &mut digest)?;
                (typed.clone(), Runner::Program(launch))
            }
            Source::Path(path) => {
                let start = match &spec.run {
                    Some(run) => Start::Command(split_command(run).map_err(Error::BadInput)?),
                    None if path.is_dir() => layout::of_folder(path)?,
                    None => layout::of_file(path)?,
                };
                let folder = self.place(path, &mut digest)?;
                (
                    start.greeting(&folder),
                    Runner::Program(self.launch(&start, &folder, &mut digest)?),
                )
            }
        };
        Ok(Entry { name: spec.name.clone(), hash: digest.finish(), command, runner })
    }

    /// What the user should know about the entries prepared so far, each thing once.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().map(String::as_str)
    }

    /// The folder that the bot runs in.
    fn place(&self, path: &Path, digest: &mut Digest) -> Result<PathBuf, Error> {
        if self.purpose == Purpose::Trial {
            return Ok(path.parent().filter(|_| !path.is_dir()).unwrap_or(path).into());
        }
        fs::create_dir_all(&self.root).at(&self.root)?;
        let contents = Contents::list(path)?;
        let hash = contents.hash()?;
        digest.add(&hash);
        self.keep(&hash, |folder| contents.copy_to(folder))
    }

    /// The folder of that name, made once. It appears whole or not at all.
    fn keep(
        &self,
        name: &str,
        fill: impl FnOnce(&Path) -> Result<(), Error>,
    ) -> Result<PathBuf, Error> {
        let folder = self.root.join(name);
        if !folder.exists() {
            fs::create_dir_all(&self.root).at(&self.root)?;
            let draft = tempfile::tempdir_in(&self.root).at(&self.root)?;
            fill(draft.path())?;
            // Another joute may have made the same folder meanwhile.
            fs::rename(draft.path(), &folder)
                .or_else(|error| folder.metadata().map(drop).or(Err(error)))
                .at(&folder)?;
        }
        Ok(folder)
    }

    fn launch(
        &mut self,
        start: &Start,
        folder: &Path,
        digest: &mut Digest,
    ) -> Result<Launch, Error> {
        let launch = match start {
            Start::Class(file) => {
                let php = self.interpreter("php")?;
                self.notices.extend(php::class_notice(&php));
                let adapter = self.php_support()?.adapter();
                self.program("php", folder, digest)?.arguments([adapter, folder.join(file)])
            }
            Start::Command(words) => {
                words.iter().fold(&mut *digest, Digest::add);
                self.program(&words[0], folder, digest)?.arguments(&words[1..])
            }
        };
        Ok(launch.in_folder(folder))
    }

    /// A command's first word, with the options that joute always gives that program.
    fn program(&mut self, word: &str, folder: &Path, digest: &mut Digest) -> Result<Launch, Error> {
        let own = folder.join(word);
        let is_installed = || !word.contains('/') && which::which(word).is_ok();
        if word != "php" && own.starts_with(folder) && own.is_file() && !is_installed() {
            return match layout::shebang(&own)? {
                Some(line) => Ok(self
                    .program_of_system(&line[0], digest)?
                    .arguments(&line[1..])
                    .arguments([word])),
                None if layout::is_executable(&own) => Ok(Launch::new(own)),
                None => Err(Error::BadEntry(format!(
                    "{word:?} is not executable; run `chmod +x` on it"
                ))),
            };
        }
        if word.contains('/') && !own.exists() {
            return Err(Error::BadEntry(format!(
                "its command starts with {word:?}, which does not exist"
            )));
        }
        self.program_of_system(word, digest)
    }

    fn program_of_system(&mut self, word: &str, digest: &mut Digest) -> Result<Launch, Error> {
        let interpreter = self.interpreter(word)?;
        digest.add(interpreter.minor_version());
        let options = if word == "php" { self.php_support()?.options() } else { Vec::new() };
        Ok(Launch::new(interpreter.path).arguments(options))
    }

    fn interpreter(&mut self, program: &str) -> Result<Interpreter, Error> {
        if let Some(known) = self.interpreters.get(program) {
            return Ok(known.clone());
        }
        let found =
            if program == "php" { self.php.find() } else { Interpreter::find(program.as_ref()) }?;
        self.interpreters.insert(program.into(), found.clone());
        Ok(found)
    }

    fn php_support(&self) -> Result<Support, Error> {
        self.keep(&Support::folder_name(), Support::write_to).map(Support)
    }
}
