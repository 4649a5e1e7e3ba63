//! The programs that a recipe gives, once it is built.

use std::path::{Path, PathBuf};

use joute_game::text::escape;
use joute_game::{Message, message};
use joute_sandbox::{Launch, Supervisor};

use crate::arguments::Receiver;
use crate::build::{self, Builder, Built, PYTHON_PACKAGES};
use crate::contents::{Contents, Digest};
use crate::launcher::{Author, Launcher};
use crate::recipe::{Rank, Recipe, Start};
use crate::recognise::{Likelihood, MOST_CANDIDATES};
use crate::{Class, Commands, Entry, Error, Runner, python};

/// A program that may be the bot.
#[derive(Clone)]
pub(crate) struct Candidate {
    /// Its path inside the entry, or its project's. Empty for the entry itself.
    pub label: String,
    pub rank: Rank,
    /// Among one build's executables, the lower the likelier.
    pub place: Place,
    /// Why its build failed, after it had made this program.
    pub build_failure: Option<Message>,
    pub accommodations: Vec<Message>,
    /// Whether its build also made a program that was left out for its name.
    pub has_left_out: bool,
    start: Start,
    commands: Commands,
    snapshot: Option<PathBuf>,
    folder: PathBuf,
    digest: Digest,
    build_log: Option<PathBuf>,
}

/// The fields count in their order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    depth: usize,
    lacks_bot_ending: bool,
    name: Option<Likelihood>,
}

impl Candidate {
    /// One at least.
    pub(crate) fn all_of(
        recipe: &Recipe,
        path: &Path,
        launcher: &Launcher,
        supervisor: &Supervisor,
    ) -> Result<Vec<Candidate>, Error> {
        let mut digest = Digest::default();
        let Some(build) = &recipe.build else {
            return Ok(vec![Candidate::unbuilt(recipe, path, launcher)?]);
        };
        let target = (build, recipe.folder.as_path());
        let built = match Builder::build(
            supervisor,
            launcher,
            target,
            Contents::list(path)?,
            &mut digest,
        ) {
            Err(Error::BadEntry(cause)) if build.is_optional() => {
                let mut candidate = Candidate::unbuilt(recipe, path, launcher)?;
                candidate
                    .accommodations
                    .push(message!("entry-without-libraries", cause));
                return Ok(vec![candidate]);
            }
            built => built?,
        };
        let candidate = |start| Candidate {
            build_failure: built.failure.clone(),
            accommodations: built.accommodations.clone(),
            build_log: Some(built.log.clone()),
            ..Candidate::new(recipe, start, &built.root, digest.clone())
        };
        match &recipe.start {
            Some(start) => Ok(vec![candidate(start.clone())]),
            None => Candidate::of_products(recipe, &built, launcher, candidate),
        }
    }

    fn new(recipe: &Recipe, start: Start, snapshot: &Path, mut digest: Digest) -> Candidate {
        if recipe.folder != Path::new("") {
            digest.add(recipe.folder.as_os_str().as_encoded_bytes());
        }
        Candidate {
            label: recipe.label.clone(),
            rank: recipe.rank,
            place: Place::default(),
            build_failure: None,
            accommodations: Vec::new(),
            has_left_out: false,
            start,
            commands: recipe.commands.clone(),
            snapshot: Some(snapshot.into()),
            folder: snapshot.join(&recipe.folder).components().collect(),
            digest,
            build_log: None,
        }
    }

    fn unbuilt(recipe: &Recipe, path: &Path, launcher: &Launcher) -> Result<Candidate, Error> {
        let start = recipe.start.clone().expect("what is not built has a start");
        let mut digest = Digest::default();
        if launcher.policy.runs_in_place(path) {
            let root = path.parent().filter(|_| !path.is_dir()).unwrap_or(path);
            return Ok(Candidate {
                snapshot: None,
                ..Candidate::new(recipe, start, root, digest)
            });
        }
        let contents = Contents::list(path)?;
        let hash = contents.hash()?;
        digest.add(&hash);
        let snapshot = launcher.cache.keep_copy(&hash, &contents)?;
        Ok(Candidate::new(recipe, start, &snapshot, digest))
    }

    fn of_products(
        recipe: &Recipe,
        built: &Built,
        launcher: &Launcher,
        candidate: impl Fn(Start) -> Candidate,
    ) -> Result<Vec<Candidate>, Error> {
        let recognisers = launcher.policy.recognisers;
        let programs = built.products.programs(&built.root, recognisers);
        let of_product = |&path: &&str| {
            let name = path.rsplit('/').next().unwrap_or(path);
            let word = match Path::new(path).strip_prefix(&recipe.folder) {
                Ok(inside) => format!("./{}", inside.display()),
                Err(_) => "../".repeat(recipe.folder.components().count()) + path,
            };
            let mut candidate =
                candidate(Start::Command([&[word], &recipe.arguments[..]].concat()));
            candidate
                .accommodations
                .extend(recipe.accommodation.clone());
            candidate.place = Place {
                depth: path.matches('/').count(),
                lacks_bot_ending: !recognisers.bot_extensions().any(|it| path.ends_with(it)),
                name: Some(Likelihood::of(name, recognisers.game_name())),
            };
            if programs.len() > 1 {
                candidate.label = escape(recipe.folder.join(name).as_os_str().as_encoded_bytes());
            }
            candidate
        };
        let mut candidates = Vec::from_iter(programs.iter().map(of_product));
        let is_likely = |it: &Candidate| it.place.name != Some(Likelihood::Unlikely);
        if candidates.iter().any(is_likely) && !candidates.iter().all(is_likely) {
            candidates.retain(is_likely);
            candidates.iter_mut().for_each(|it| it.has_left_out = true);
        }
        candidates.sort_by_key(|candidate| candidate.place);
        candidates.truncate(MOST_CANDIDATES);
        if candidates.is_empty() {
            let failure = build::failure(message!("entry-no-executable"), &built.log);
            return Err(Error::BadEntry(failure));
        }
        Ok(candidates)
    }

    /// Lets a build that failed halfway be tried again, since the machine may be at fault.
    pub(crate) fn forget_failed_build(&self) -> Result<(), Error> {
        let log = self
            .build_log
            .as_deref()
            .filter(|_| self.build_failure.is_some());
        log.map_or(Ok(()), build::forget)
    }

    /// Whether it is where the manual says that a bot is, so that taking it needs no remark.
    pub(crate) fn is_conventional(&self) -> bool {
        self.label.is_empty() || !self.rank.is_nested && self.label.starts_with("main.")
    }

    /// As yet without a name or an origin.
    pub(crate) fn entry(
        &self,
        launcher: &Launcher,
        supervisor: &Supervisor,
    ) -> Result<Entry, Error> {
        let mut digest = self.digest.clone();
        let mut accommodations = self.accommodations.clone();
        let folder = self.folder.as_path();
        let mut run = |words: &[String]| {
            let launch = launcher.bot(words, folder, Author::Entrant, &mut digest);
            launch.map(|launch| launch.reading([folder]))
        };
        let mut class = None;
        let mut launch = match &self.start {
            Start::Command(words) if !python::is_python_2_command(words) => run(words)?,
            Start::Class { file, adapter } => {
                let php = run(&["php".into()])?;
                let (launch, adapted) =
                    Class::adapt(adapter, folder, file, php, launcher, supervisor)?;
                class = Some(adapted);
                launch
            }
            Start::Command(words) | Start::Python(words) => {
                let script = python::Script {
                    words,
                    folder,
                    launcher,
                    supervisor,
                };
                script.launch(&mut digest, &mut accommodations)?
            }
        };
        launch = launch.reading(&self.snapshot);
        if self.build_log.is_some() && folder.join(PYTHON_PACKAGES).is_dir() {
            launch = launch.variable("PYTHONPATH", folder.join(PYTHON_PACKAGES));
        }
        let command = self.start.greeting(folder);
        if launcher.policy.recognisers.greets_by_command() {
            launch = known_as(launch, &command, folder);
        }
        let receiver = if class.is_some() || python::is_adapted(&launch, launcher) {
            Receiver::Nobody
        } else {
            Receiver::Program
        };
        let entry = Entry {
            class,
            accommodations,
            build_log: self.build_log.clone(),
            snapshot: self.snapshot.clone(),
            ..Entry::new("", &digest, command, Runner::Program(launch))
        };
        entry
            .started_with(receiver, &self.commands.env)?
            .with_args(self.commands.args.as_deref().unwrap_or_default())
    }
}

/// Makes its `argv[0]` what the greeting has, or for a script a part of that.
fn known_as(mut launch: Launch, command: &str, folder: &Path) -> Launch {
    let name = command.rsplit('/').next().unwrap_or(command);
    if launch.program.starts_with(folder) {
        launch.name = Some(command.into());
    } else if !name.starts_with('-') {
        let script = launch
            .arguments
            .iter_mut()
            .find(|word| **word == *format!("./{name}"));
        script.into_iter().for_each(|word| *word = name.into());
    }
    launch
}
