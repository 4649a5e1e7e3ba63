//! One build: its folder, its log, and the running of its steps.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use joute_game::text::{evidence, headline};
use joute_game::{Argument, Message, message, private};
use joute_sandbox::{Launch, Role, Supervisor};
use walkdir::WalkDir;

use super::products::{Before, Products};
use super::verdict::{self, Made, Verdict, failure};
use super::{Build, OUTPUT};
use crate::contents::{Contents, Digest};
use crate::error::AtPath;
use crate::interpreter::Interpreter;
use crate::launcher::Launcher;
use crate::{Error, draft};

/// These may be installed outside the system's folders.
const TOOLS: [&str; 10] = [
    "python3", "python", "node", "npm", "php", "javac", "rustc", "go", "cmake", "dotnet",
];

/// Whether a step succeeded, or why not; the outer error is joute's own.
pub(super) type Step = Result<Result<(), Message>, Error>;

pub(crate) struct Built {
    /// The copy of the whole entry.
    pub root: PathBuf,
    pub log: PathBuf,
    pub products: Products,
    pub accommodations: Vec<Message>,
    /// Why it failed, if it did so after it had made these products.
    pub failure: Option<Message>,
}

pub(crate) struct Builder<'a> {
    supervisor: &'a Supervisor,
    pub(super) launcher: &'a Launcher,
    contents: Contents,
    /// Built where it will run, since some tools write their own path into what they make.
    pub(super) root: PathBuf,
    /// The project, which is the root or inside it.
    pub(super) folder: PathBuf,
    log: File,
    started: Instant,
    pub(super) timed_out: bool,
    /// Those of the present copy.
    accommodations: Vec<Message>,
    before: Before,
}

impl<'a> Builder<'a> {
    /// Builds that folder of the entry, unless that was done before.
    pub(crate) fn build(
        supervisor: &'a Supervisor,
        launcher: &'a Launcher,
        (build, folder): (&Build, &Path),
        contents: Contents,
        digest: &mut Digest,
    ) -> Result<Built, Error> {
        digest.add(contents.hash()?);
        build.identity().map(|identity| digest.add(identity));
        let root = launcher
            .cache
            .claim(&folder_name(build, folder, digest, launcher)?);
        let log = File::options()
            .create(true)
            .append(true)
            .open(root.with_extension("log"))
            .at(&root)?;
        // Two entries, or two joutes, may want the same build.
        log.lock().at(&root)?;
        let builder = Builder {
            supervisor,
            launcher,
            contents,
            folder: root.join(folder).components().collect(),
            root,
            log,
            started: Instant::now(),
            timed_out: false,
            accommodations: Vec::new(),
            before: Before::default(),
        };
        builder.finish(build)
    }

    fn finish(mut self, build: &Build) -> Result<Built, Error> {
        let log = self.root.with_extension("log");
        let seconds = self.launcher.policy.build_timeout.as_secs_f64();
        let verdict = match Verdict::read(&log) {
            // It does not say what was done to make it build, and make needs no network.
            Some(Verdict::Built(_)) if matches!(build, Build::Make) => self.attempt(build, &log)?,
            Some(built @ (Verdict::Built(_) | Verdict::Made(_))) if self.root.is_dir() => built,
            Some(Verdict::TimedOut {
                seconds: limit,
                cause,
            }) if limit >= seconds => Verdict::TimedOut { seconds, cause },
            _ => self.attempt(build, &log)?,
        };
        let made = match verdict {
            Verdict::Made(made) => made,
            Verdict::Built(products) => Made::plainly(products),
            // The first release kept bare text, with a compiler's output in it.
            Verdict::TimedOut {
                cause: Argument::Text(cause),
                ..
            } => return Err(Error::BadEntry(failure(private(cause), &log))),
            Verdict::TimedOut { cause, .. } => return Err(Error::BadEntry(failure(cause, &log))),
        };
        made.products.restore_run_bits(&self.root, &self.contents)?;
        Ok(Built {
            root: self.root,
            products: made.products,
            accommodations: made
                .accommodations
                .into_iter()
                .map(Message::plain)
                .collect(),
            failure: made.failure.map(|cause| failure(cause, &log)),
            log,
        })
    }

    fn attempt(&mut self, build: &Build, log: &Path) -> Result<Verdict, Error> {
        verdict::forget(log)?;
        self.log.set_len(0).at(&self.root)?;
        self.start_again()?;
        let cause = build.run(self)?.err();
        let products = self.products();
        let verdict = match cause {
            Some(cause) if self.timed_out => Verdict::TimedOut {
                seconds: self.launcher.policy.build_timeout.as_secs_f64(),
                cause: cause.into(),
            },
            Some(cause) if products.is_empty() || !build.keeps_going() => {
                return Err(Error::BadEntry(failure(cause, log)));
            }
            cause => Verdict::Made(Made {
                products,
                accommodations: self.accommodations.iter().map(Argument::from).collect(),
                failure: cause.map(Argument::from),
            }),
        };
        verdict.write(log)?;
        Ok(verdict)
    }

    /// From a new copy of the entry.
    pub(super) fn start_again(&mut self) -> Result<(), Error> {
        if self.root.exists() {
            draft::remove(&self.root).at(&self.root)?;
        }
        fs::create_dir(&self.root).at(&self.root)?;
        self.contents.copy_to(&self.root)?;
        self.accommodations.clear();
        self.note_executables();
        Ok(())
    }

    /// What is executable now is no product, unless a later step changes it.
    pub(super) fn note_executables(&mut self) {
        self.before = Products::before(&self.root);
    }

    pub(super) fn products(&self) -> Products {
        self.before.after(&self.root)
    }

    /// An empty folder inside [`OUTPUT`]. Call it before any of the entry's code has run.
    pub(super) fn output(&self, name: &str) -> Result<PathBuf, Error> {
        let output = self.folder.join(OUTPUT);
        let folder = output.join(name);
        // The entry may have brought its own, as a link that leads elsewhere.
        let is_foreign = output.symlink_metadata().is_ok_and(|it| !it.is_dir());
        let foreign = if is_foreign { &output } else { &folder };
        if foreign.symlink_metadata().is_ok() {
            draft::remove(foreign).at(foreign)?;
        }
        fs::create_dir_all(&folder).at(&folder)?;
        Ok(folder)
    }

    /// All of the entry's, but never a link, which could lead out of it.
    pub(super) fn files(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let found = WalkDir::new(&self.root).sort_by_file_name().into_iter();
        let files = found.flatten().filter(|found| found.file_type().is_file());
        files.map(walkdir::DirEntry::into_path)
    }

    pub(super) fn tools_named_in(&self, command: &str) -> Vec<Interpreter> {
        let words = || command.split(|letter: char| !letter.is_alphanumeric());
        let named = TOOLS
            .into_iter()
            .filter(|name| words().any(|word| word == *name));
        named
            .filter_map(|name| self.launcher.interpreter(name).ok())
            .collect()
    }

    pub(super) fn shell(&self, command: &str, tools: &[&Interpreter]) -> Launch {
        let shell = Launch::new("/bin/sh").arguments(["-c", command]);
        self.step(shell, Role::Build, tools)
    }

    /// A launch in the project's folder. The copy of the entry is all that it may write.
    pub(super) fn step(&self, launch: Launch, role: Role, tools: &[&Interpreter]) -> Launch {
        let launch = launch.in_folder(&self.folder);
        self.launcher
            .confined(launch, role, tools)
            .writing([&self.root])
    }

    pub(super) fn run(&mut self, title: &str, launch: Launch) -> Step {
        let limit = self.launcher.policy.build_timeout;
        let time_left = limit.saturating_sub(self.started.elapsed());
        let finished = self.supervisor.run(&launch, time_left).at(&self.root)?;
        self.timed_out |= finished.timed_out;
        let cause = if finished.timed_out {
            Some(message!("entry-step-timed-out", limit))
        } else {
            finished.failure
        };
        let ending = cause.as_ref().map_or("done".into(), Message::to_string);
        self.note(&format!("$ {title}\n{}[{ending}]", finished.output))?;
        let own_folder = format!("{}/", self.root.display());
        let output = finished.output.replace(&own_folder, "");
        Ok(cause.map_or(Ok(()), |cause| Err(step_failure(title, cause, &output))))
    }

    /// For the log, and for the entry's sheet if this copy is the one that plays.
    pub(super) fn accommodate(&mut self, what: Message) -> Result<(), Error> {
        self.note(&format!("joute: {what}"))?;
        self.accommodations.push(what);
        Ok(())
    }

    pub(super) fn note(&mut self, text: &str) -> Result<(), Error> {
        writeln!(self.log, "{text}").at(&self.root)
    }
}

/// What tells two builds of the same files apart is in it, though not all is in the entry's hash.
fn folder_name(
    build: &Build,
    folder: &Path,
    digest: &Digest,
    launcher: &Launcher,
) -> Result<String, Error> {
    let mut digest = digest.clone();
    if folder != Path::new("") {
        digest.add(folder.as_os_str().as_encoded_bytes());
    }
    match build {
        Build::Cargo {
            member: Some(member),
        } => digest.add(member),
        Build::Composer if launcher.policy.php.is_explicit() => {
            digest.add(launcher.interpreter("php")?.minor_version())
        }
        Build::Npm { .. } => digest.add("npm"),
        Build::Pip => digest.add(launcher.interpreter("python3")?.minor_version()),
        _ => &mut digest,
    };
    // What an unconfined build made may hold anything of the user's.
    let kind = match launcher.policy.sandbox {
        Some(_) => "build",
        None => "unconfined-build",
    };
    // The sweeper removes only the builds of entries.
    let owner = if matches!(build, Build::Game(_)) {
        "game-"
    } else {
        ""
    };
    Ok(format!("{owner}{kind}-{}", digest.finish()))
}

fn step_failure(command: &str, cause: Message, output: &str) -> Message {
    let shown = evidence(output.as_bytes());
    if shown.is_empty() {
        return message!("entry-step-failed-silently", command, cause);
    }
    let evidence = private(shown);
    match headline(output.as_bytes()) {
        Some(error) => message!(
            "entry-step-error",
            command,
            cause,
            error = private(error),
            evidence
        ),
        None => message!("entry-step-output", command, cause, evidence),
    }
}
