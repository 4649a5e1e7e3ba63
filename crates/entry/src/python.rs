//! Python scripts, which may be in Python 2, or need a game's adapter.

use std::path::{Path, PathBuf};
use std::time::Duration;

use joute_game::{Files, Message, ScriptAdapter, ScriptStyle, embed, message};
use joute_sandbox::{Finished, Launch, Supervisor};

use crate::Error;
use crate::contents::Digest;
use crate::error::AtPath;
use crate::launcher::{Author, Launcher};
use crate::layout;

/// In the hash of a script that is translated.
const PYTHON_2: &str = "python-2";

const SUPPORT: Files = embed!("python":
    "joute_dialect.py", "joute_python2.py", "joute_python2_library.py", "joute_python2_syntax.py",
    "joute_fits.py", "joute_sources.py", "joute_traceback.py");

const TIME_TO_INSPECT: Duration = Duration::from_secs(10);

pub(crate) struct Script<'a> {
    /// The command that would run it as it is. Its last word is the script, inside the folder.
    pub words: &'a [String],
    pub folder: &'a Path,
    pub launcher: &'a Launcher,
    pub supervisor: &'a Supervisor,
}

/// Which Python a script is written in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Two,
    Three,
    Either,
}

/// Whether a command is such as `python2.7 bot.py`, and so should be launched as a [`Script`].
pub(crate) fn is_python_2_command(words: &[String]) -> bool {
    matches!(words, [python, .., file] if is_named(python, "python2") && file.ends_with(".py"))
}

/// Whether the launch is that of the game's adapter, which calls the script.
pub(crate) fn is_adapted(launch: &Launch, launcher: &Launcher) -> bool {
    let adapter = launcher.policy.recognisers.script_adapter();
    let mut words = launch.arguments.iter().map(Path::new);
    adapter.is_some_and(|adapter| words.any(|word| word.ends_with(adapter.play_script)))
}

fn is_named(program: &str, prefix: &str) -> bool {
    let name = program.rsplit('/').next();
    name.is_some_and(|name| name.starts_with(prefix))
}

impl Script<'_> {
    pub(crate) fn launch(
        &self,
        digest: &mut Digest,
        accommodations: &mut Vec<Message>,
    ) -> Result<Launch, Error> {
        let adapter = self.launcher.policy.recognisers.script_adapter();
        let files = [SUPPORT, adapter.map_or(&[], |adapter| adapter.files)].concat();
        let scripts = self.launcher.cache.keep_scripts("python", &files)?;
        let style = match adapter {
            Some(adapter) => self.style(adapter, &scripts)?.map(|style| (adapter, style)),
            None => None,
        };
        let said = self
            .inspect(scripts.join("joute_dialect.py"))?
            .unwrap_or_default();
        let dialect = self.dialect(&said)?;
        let is_python_2 = match style {
            Some((_, style)) => style.is_python_2 && dialect != Dialect::Three,
            None => dialect == Dialect::Two && is_named(&self.words[0], "python"),
        };
        let python_2 = if is_python_2 {
            self.python_2(&scripts)?
        } else {
            None
        };
        if is_python_2 {
            let remark = match python_2 {
                Some(_) => message!("entry-python-2"),
                None => message!("entry-python-2-translated"),
            };
            accommodations.push(remark);
        }

        if style.is_none() && (python_2.is_some() || !is_python_2) {
            let python = python_2.unwrap_or(&self.words[0]);
            return self.run(&[&[python.into()], &self.words[1..]].concat(), digest);
        }
        let python = self.run(&[python_2.unwrap_or(self.python_3()).into()], digest)?;
        // The order of a set of strings would otherwise change from one match to the next.
        let python = python
            .variable("PYTHONHASHSEED", "0")
            .arguments(["-B"])
            .arguments(self.words.iter().filter(|option| *option == "-u"))
            .reading([&scripts]);
        let Some((adapter, style)) = style else {
            digest.add(PYTHON_2);
            return Ok(python.arguments([scripts.join("joute_python2.py"), self.file().into()]));
        };
        // joute 0.2 gave such a script the `/` of Python 3, and stored matches that were played so.
        if is_python_2 && python_2.is_none() && said.ends_with("divides") {
            digest.add(PYTHON_2);
        }
        let version = if is_python_2 { "2" } else { "3" };
        Ok(python
            .arguments([scripts.join(adapter.play_script)])
            .arguments([style.name, version, self.file()]))
    }

    fn file(&self) -> &str {
        &self.words[self.words.len() - 1]
    }

    fn run(&self, words: &[String], digest: &mut Digest) -> Result<Launch, Error> {
        let launch = self
            .launcher
            .bot(words, self.folder, Author::Entrant, digest)?;
        Ok(launch.reading([self.folder]))
    }

    fn python_3(&self) -> &str {
        let named = Some(self.words[0].as_str()).filter(|python| python.contains("python3"));
        named.unwrap_or("python3")
    }

    /// A Python 2.7 that works. Unless the script asks for one, it must fit that Python.
    fn python_2(&self, scripts: &Path) -> Result<Option<&str>, Error> {
        for python in [self.words[0].as_str(), "python2.7", "python2"] {
            let Some((launch, version)) = self.find(python)? else {
                continue;
            };
            if version.ends_with(" 2.7") {
                let fits = launch
                    .reading([scripts])
                    .arguments([scripts.join("joute_fits.py"), self.file().into()]);
                let is_usable = self.names_python_2()? || self.finish(&fits)?.failure.is_none();
                return Ok(is_usable.then_some(python));
            }
        }
        Ok(None)
    }

    /// With its name and its version. A version manager's shim that fails counts as none.
    fn find(&self, python: &str) -> Result<Option<(Launch, String)>, Error> {
        let mut digest = Digest::default();
        match self.run(&[python.into()], &mut digest) {
            Ok(launch) => Ok(digest.interpreter.map(|version| (launch, version))),
            Err(error) if error.concerns_one_entry() => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Whether its first line asks for such a Python.
    fn names(&self, prefix: &str) -> Result<bool, Error> {
        let line = layout::shebang(&self.folder.join(self.file()))?;
        Ok(line.is_some_and(|line| is_named(&line[0], prefix)))
    }

    fn names_python_2(&self) -> Result<bool, Error> {
        Ok(is_named(&self.words[0], "python2") || self.names("python2")?)
    }

    /// From what the inspection said, unless the author has said otherwise.
    fn dialect(&self, inspection: &str) -> Result<Dialect, Error> {
        Ok(match inspection.split(' ').next() {
            _ if is_named(&self.words[0], "python2") => Dialect::Two,
            Some("2") => Dialect::Two,
            Some("3") => Dialect::Three,
            _ if self.names("python2")? => Dialect::Two,
            _ if self.names("python3")? => Dialect::Three,
            _ => Dialect::Either,
        })
    }

    fn style<'a>(
        &self,
        adapter: &'a ScriptAdapter,
        scripts: &Path,
    ) -> Result<Option<&'a ScriptStyle>, Error> {
        let said = self.inspect(scripts.join(adapter.style_script))?;
        let mut styles = adapter.styles.iter();
        Ok(styles.find(|style| Some(style.name) == said.as_deref()))
    }

    /// The last line that one of joute's scripts prints about this one. It runs as the bot would,
    /// so it is confined if the bot is.
    fn inspect(&self, script: PathBuf) -> Result<Option<String>, Error> {
        let Some((python, _)) = self.find(self.python_3())? else {
            return Ok(None);
        };
        let launch = python
            .reading(script.parent())
            .arguments(["-B", "-W", "ignore"])
            .arguments([script.clone(), self.file().into()]);
        let output = self.finish(&launch)?.output;
        Ok(output.lines().last().map(String::from))
    }

    fn finish(&self, launch: &Launch) -> Result<Finished, Error> {
        self.supervisor.run(launch, TIME_TO_INSPECT).at(self.folder)
    }
}
