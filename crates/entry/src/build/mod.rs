//! Builds an entry, once for each content hash, with a time limit and a kept log.

mod cargo;
mod composer;
mod make;
mod products;
mod verdict;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use joute_game::text::quote_end;
use joute_sandbox::{Launch, Role, Supervisor};

use joute_game::{Argument, Message, message, private};

use crate::contents::{Contents, Digest};
use crate::error::AtPath;
use crate::interpreter::Interpreter;
use crate::launcher::Launcher;
use crate::layout::Start;
use crate::{Error, Recognisers, draft};
use products::Products;
pub use verdict::forget_timed_out_build;
use verdict::{Verdict, failure};

pub(crate) enum Build {
    Make,
    Cargo,
    Composer,
    /// From the manifest, for the shell.
    Command(String),
}

impl Build {
    /// Part of a built entry's hash, and so of every stored match: it must never change.
    fn identity(&self) -> String {
        match self {
            Build::Make => "Make".into(),
            Build::Cargo => "Cargo".into(),
            Build::Composer => "Composer".into(),
            Build::Command(command) => format!("Command({command:?})"),
        }
    }

    /// Cargo comes first, since a Makefile that calls it could not download its crates.
    pub(crate) fn compiler(folder: &Path) -> Option<Build> {
        let has = |name: &str| folder.join(name).is_file();
        let make = || make::MAKEFILES.into_iter().any(has).then_some(Build::Make);
        has(cargo::MANIFEST).then_some(Build::Cargo).or_else(make)
    }

    pub(crate) fn composer(folder: &Path) -> Option<Build> {
        (folder.join("composer.json").is_file() && !folder.join("vendor").exists())
            .then_some(Build::Composer)
    }
}

pub(crate) struct Built {
    pub folder: PathBuf,
    pub log: PathBuf,
    products: Products,
}

impl Built {
    /// The executable that the build created.
    pub(crate) fn start(&self, recognisers: Recognisers) -> Result<Start, Error> {
        let bot = self
            .products
            .bot(recognisers)
            .map_err(|problem| failure(&problem, &self.log))?;
        Ok(Start::Command(vec![format!("./{bot}")]))
    }
}

pub(crate) struct Builder<'a> {
    supervisor: &'a Supervisor,
    launcher: &'a Launcher,
    build: Build,
    contents: Contents,
    /// Built where it will run, since some tools write their own path into what they make.
    folder: PathBuf,
    log: File,
    started: Instant,
    timed_out: bool,
}

/// Whether a step succeeded, or why not; the outer error is joute's own.
type Step = Result<Result<(), Message>, Error>;

impl<'a> Builder<'a> {
    pub(crate) fn new(
        supervisor: &'a Supervisor,
        launcher: &'a Launcher,
        build: Build,
        contents: Contents,
        digest: &mut Digest,
    ) -> Result<Self, Error> {
        digest.add(contents.hash()?).add(build.identity());
        // What an unconfined build made may hold anything of the user's.
        let kind = if launcher.policy.sandbox.is_some() {
            "build"
        } else {
            "unconfined-build"
        };
        let folder = launcher.cache.claim(&format!("{kind}-{}", digest.finish()));
        let log = File::options()
            .create(true)
            .append(true)
            .open(folder.with_extension("log"))
            .at(&folder)?;
        // Two entries, or two joutes, may want the same build.
        log.lock().at(&folder)?;
        Ok(Builder {
            supervisor,
            launcher,
            build,
            contents,
            folder,
            log,
            started: Instant::now(),
            timed_out: false,
        })
    }

    pub(crate) fn build(mut self) -> Result<Built, Error> {
        let log = self.folder.with_extension("log");
        let seconds = self.launcher.policy.build_timeout.as_secs_f64();
        let verdict = match Verdict::read(&log) {
            Some(built @ Verdict::Built(_)) if self.folder.is_dir() => built,
            Some(Verdict::TimedOut {
                seconds: limit,
                cause,
            }) if limit >= seconds => Verdict::TimedOut { seconds, cause },
            _ => {
                let verdict = match self.attempt()? {
                    Ok(products) => Verdict::Built(products),
                    Err(cause) if self.timed_out => Verdict::TimedOut {
                        seconds,
                        cause: cause.into(),
                    },
                    Err(cause) => return Err(failure(cause, &log)),
                };
                verdict.write(&log)?;
                verdict
            }
        };
        match verdict {
            Verdict::Built(products) => {
                products.restore_run_bits(&self.folder, &self.contents)?;
                Ok(Built {
                    folder: self.folder,
                    log,
                    products,
                })
            }
            // The first release kept bare text, with a compiler's output in it.
            Verdict::TimedOut {
                cause: Argument::Text(cause),
                ..
            } => Err(failure(private(cause), &log)),
            Verdict::TimedOut { cause, .. } => Err(failure(cause, &log)),
        }
    }

    fn attempt(&mut self) -> Result<Result<Products, Message>, Error> {
        self.log.set_len(0).at(&self.folder)?;
        self.fresh_copy()?;
        let before = Products::before(&self.folder);
        let step = match &self.build {
            Build::Make => return make::build(self),
            Build::Cargo => cargo::build(self, None)?,
            Build::Composer => composer::install(self)?,
            Build::Command(command) => self.command(&command.clone())?,
        };
        Ok(step.map(|()| before.after(&self.folder)))
    }

    fn fresh_copy(&self) -> Result<(), Error> {
        if self.folder.exists() {
            draft::remove(&self.folder).at(&self.folder)?;
        }
        fs::create_dir(&self.folder).at(&self.folder)?;
        self.contents.copy_to(&self.folder)
    }

    fn command(&mut self, command: &str) -> Step {
        if command.contains("cargo") && self.folder.join(cargo::MANIFEST).is_file() {
            return cargo::build(self, Some(command));
        }
        let tools = self.tools_named_in(command);
        self.run(command, self.shell(command, &Vec::from_iter(&tools)))
    }

    /// The runtimes that a command mentions, which may be installed outside the system's folders.
    fn tools_named_in(&self, command: &str) -> Vec<Interpreter> {
        let names = ["python3", "python", "node", "php", "javac", "rustc"].into_iter();
        let named = names.filter(|name| {
            command
                .split(|letter: char| !letter.is_alphanumeric())
                .any(|word| word == *name)
        });
        named
            .filter_map(|name| self.launcher.interpreter(name).ok())
            .collect()
    }

    fn shell(&self, command: &str, tools: &[&Interpreter]) -> Launch {
        self.step(
            Launch::new("/bin/sh").arguments(["-c", command]),
            Role::Build,
            tools,
        )
    }

    /// A launch in the entry's folder, which is all that it may write.
    fn step(&self, launch: Launch, role: Role, tools: &[&Interpreter]) -> Launch {
        self.launcher
            .confined(launch.in_folder(&self.folder), role, tools)
            .writing([&self.folder])
    }

    fn run(&mut self, title: &str, launch: Launch) -> Step {
        let limit = self.launcher.policy.build_timeout;
        let finished = self
            .supervisor
            .run(&launch, limit.saturating_sub(self.started.elapsed()))
            .at(&self.folder)?;
        self.timed_out |= finished.timed_out;
        let cause = if finished.timed_out {
            Some(message!("entry-step-timed-out", limit))
        } else {
            finished.failure
        };
        let ending = cause.as_ref().map_or("done".into(), Message::to_string);
        self.note(&format!("$ {title}\n{}[{ending}]", finished.output))?;
        let Some(cause) = cause else {
            return Ok(Ok(()));
        };
        let output = private(quote_end(first_error_on(&finished.output).as_bytes(), 300));
        Ok(Err(message!(
            "entry-step-failed",
            command = title,
            cause,
            output
        )))
    }

    fn note(&mut self, text: &str) -> Result<(), Error> {
        writeln!(self.log, "{text}").at(&self.folder)
    }
}

/// A compiler's first error says more than make's last words.
fn first_error_on(output: &str) -> &str {
    let signs = ["error:", "error[", "undefined reference", "cannot find -l"];
    output
        .lines()
        .find(|line| signs.iter().any(|sign| line.contains(sign)))
        .unwrap_or(output)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_build_is_hashed_as_it_was_released() {
        let builds = [
            Build::Make,
            Build::Cargo,
            Build::Composer,
            Build::Command("a \"é\"\n".into()),
        ];
        assert_eq!(
            builds.map(|build| build.identity()),
            ["Make", "Cargo", "Composer", r#"Command("a \"é\"\n")"#]
        );
    }
}
