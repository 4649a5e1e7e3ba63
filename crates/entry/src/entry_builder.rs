//! Makes entries ready to play.

use std::path::{Path, PathBuf};

use joute_game::{Programs, Rules};
use joute_sandbox::{Launch, Quota, Supervisor, protections};
use rayon::prelude::*;

use crate::arguments::Receiver;
use crate::bundle::Origin;
use crate::cache::Cache;
use crate::candidate::Candidate;
use crate::choice::{Choice, Trial};
use crate::contents::Digest;
use crate::error::AtPath;
use crate::fork::Forks;
use crate::launcher::{Author, Launcher};
use crate::manifest::Manifest;
use crate::recipe::Recipe;
use crate::spec::{Source, split_command};
use crate::{
    Batch, Entry, Error, House, Policy, Recognisers, Runner, Spec, Sweeper, built_in, house,
    layout, recognise, trial,
};

pub struct EntryBuilder<'a> {
    rules: &'a dyn Rules,
    supervisor: &'a Supervisor,
    launcher: Launcher,
    house: House,
}

impl<'a> EntryBuilder<'a> {
    /// The entry builder's name inside a tournament's folder.
    pub const FOLDER: &'static str = ".entries";

    /// Keeps what it makes in `folder`.
    pub fn new(
        rules: &'a dyn Rules,
        supervisor: &'a Supervisor,
        folder: &Path,
        mut policy: Policy,
    ) -> Result<Self, Error> {
        policy.recognisers = policy.recognisers.playing(rules.game());
        let launcher = Launcher::new(policy, Cache::open(folder)?);
        if launcher.policy.php.is_explicit() {
            launcher.interpreter("php")?;
        }
        let mut builder = EntryBuilder {
            rules,
            supervisor,
            launcher,
            house: House::default(),
        };
        if let Some(programs) = rules.game().programs() {
            builder.check_protections()?;
            builder.prepare_house(programs)?;
        }
        Ok(builder)
    }

    pub fn house(&self) -> &House {
        &self.house
    }

    fn prepare_house(&mut self, programs: &Programs) -> Result<(), Error> {
        let game = &programs.folder.name;
        let (house, folder) = House::build(programs, &self.launcher, self.supervisor)
            .map_err(|error| error.of_the_game(format!("the referee of {game}")))?;
        self.house = house;
        for (name, bot) in &programs.players {
            let launch = self
                .house_player(bot, &folder)
                .map_err(|error| error.of_the_game(format!("@{name}, of {game}")))?;
            self.house.players.push((name.clone(), launch));
        }
        Ok(())
    }

    fn house_player(&self, bot: &str, folder: &Path) -> Result<Launch, Error> {
        let path = folder.join(bot).canonicalize().ok();
        let Some(path) = path.filter(|path| path.starts_with(folder)) else {
            return house::command(bot, folder, &self.launcher);
        };
        let spec = Spec::from_path(&path, self.recognisers())?;
        match self.of_path(&spec, &path)?.runner {
            Runner::Program(launch) => Ok(launch),
            _ => unreachable!("a candidate is a program"),
        }
    }

    /// That sweeper then leaves alone what this entry builder uses, until the entry builder is
    /// dropped.
    pub fn beside(mut self, sweeper: &Sweeper) -> Self {
        self.launcher.cache.claims = sweeper.claims();
        self
    }

    /// Does what concerns all the entries together. Works on rayon's current pool.
    pub fn unpack<'b>(&'b self, specs: &'b [Spec]) -> Result<Batch<'b>, Error> {
        if specs.iter().any(|spec| spec.built_in().is_none()) {
            self.check_protections()?;
        }
        Batch::unpack(self, specs)
    }

    /// [Prepares](Batch::prepare) each entry on rayon's current pool, and calls `done` after each.
    pub fn prepare(&self, specs: &[Spec], done: impl Fn() + Sync) -> Result<Vec<Entry>, Error> {
        let batch = self.unpack(specs)?;
        let indices = (0..specs.len()).into_par_iter().with_max_len(1);
        indices
            .map(|index| batch.prepare(index))
            .inspect(|_| done())
            .collect()
    }

    /// What the user should know about these entries.
    pub fn notice(&self, entries: &[Entry]) -> Option<String> {
        let mut classes = entries.iter().filter_map(|entry| entry.class.as_ref());
        let class = classes.find(|class| class.version_hint.is_some())?;
        Some(format!(
            "this is PHP {}. {} Choose another interpreter with --php PATH.",
            self.launcher.interpreter("php").ok()?.version,
            class.adapter.php.notice
        ))
    }

    pub fn check_protections(&self) -> Result<(), Error> {
        let missing = protections()
            .into_iter()
            .filter(|protection| !protection.holds);
        let missing: Vec<String> = missing
            .map(|it| format!("{} ({})", it.name, it.detail))
            .collect();
        if self.launcher.policy.sandbox.is_none() || missing.is_empty() {
            return Ok(());
        }
        Err(Error::BadInput(format!(
            "bots cannot be confined on this system, which lacks {}. If you trust them, pass --sandbox off",
            missing.join(" and ")
        )))
    }

    pub(crate) fn cache(&self) -> &Cache {
        &self.launcher.cache
    }

    pub(crate) fn recognisers(&self) -> Recognisers {
        self.launcher.policy.recognisers
    }

    pub(crate) fn prepare_one(
        &self,
        spec: &Spec,
        source: &Source,
        forks: &Forks,
    ) -> Result<Entry, Error> {
        let entry = match source {
            Source::BuiltIn(name) => Entry {
                name: spec.name.clone(),
                ..Entry::built_in(name, built_in::revision(self.rules, name)?)
            },
            Source::Unavailable(reason) => return Err(Error::BadEntry(reason.clone())),
            Source::Command { typed, folder } => self.of_command(spec, typed, folder)?,
            Source::Committed(_) => unreachable!("a batch has exported it"),
            Source::Path(path) => {
                if let Some(form) = self.launcher.policy.form {
                    (form.check)(&|name| path.join(name).exists()).map_err(Error::BadEntry)?;
                }
                let own_class = forks
                    .own_class(path, &spec.name)
                    .filter(|_| !spec.commands.choose_the_program() && !Manifest::is_in(path));
                self.of_path(spec, own_class.transpose()?.as_ref().unwrap_or(path))?
            }
        };
        match &entry.runner {
            Runner::Program(Launch {
                confinement: Some(confinement),
                ..
            }) if confinement.exposes(self.launcher.cache.root()) => Err(Error::BadInput(format!(
                "{} is among the files that {} must be able to read; keep the results elsewhere",
                self.launcher.cache.root().display(),
                spec.name
            ))),
            _ => Ok(entry),
        }
    }

    /// A command has no snapshot. It may read what its words name, and is known by those programs.
    fn of_command(&self, spec: &Spec, typed: &str, folder: &Path) -> Result<Entry, Error> {
        let mut typed = spec.commands.run.as_deref().unwrap_or(typed).to_owned();
        if let Some(args) = spec.commands.args.as_ref().filter(|args| !args.is_empty()) {
            typed = format!("{typed} {}", shell_words::join(args));
        }
        let words = split_command(&typed).map_err(Error::bad_input)?;
        let is_narrow = |path: &PathBuf| {
            !folder.starts_with(path) && !self.launcher.cache.root().starts_with(path)
        };
        let named = words
            .iter()
            .filter_map(|word| folder.join(word).canonicalize().ok());
        let named: Vec<PathBuf> = named.filter(is_narrow).collect();
        // The first file is the program or its script. Another may be a log that it appends to.
        let mut digest = Digest::default();
        for (index, file) in named.iter().filter(|path| path.is_file()).enumerate() {
            if index == 0 || layout::is_script(file) || layout::is_executable(file) {
                digest.add_file(file)?;
            }
        }
        let launch = self
            .launcher
            .bot(&words, folder, Author::User, &mut digest)?
            .reading(named);
        Entry::new(&spec.name, &digest, typed, Runner::Program(launch))
            .started_with(Receiver::Command(words), &spec.commands.env)
    }

    fn of_path(&self, spec: &Spec, path: &Path) -> Result<Entry, Error> {
        let mut found = recognise::candidates(path, spec, self.recognisers())?;
        if self.launcher.policy.sandbox.is_some() {
            found.recipes.iter_mut().for_each(Recipe::compile_ahead);
        }
        let mut choice = Choice {
            has_left_out: found.has_left_out,
            ..Choice::default()
        };
        for recipe in &found.recipes {
            match Candidate::all_of(recipe, path, &self.launcher, self.supervisor) {
                Ok(candidates) => choice.candidates.extend(candidates),
                Err(error) => choice.failures.push((recipe, error.into_reason()?)),
            }
        }
        let chosen = choice.make(|candidate| self.try_out(candidate, path));
        if chosen.is_err() {
            choice
                .candidates
                .iter()
                .try_for_each(Candidate::forget_failed_build)?;
        }
        Ok(Entry {
            name: spec.name.clone(),
            origin: Some(Origin {
                path: path.into(),
                commands: spec.commands.clone(),
            }),
            ..chosen?.entry(&self.launcher, self.supervisor)?
        })
    }

    /// Confined even where bots are not: the user trusts the bot, not each script beside it.
    fn try_out(&self, candidate: &Candidate, path: &Path) -> Result<Option<Trial>, Error> {
        if !protections().iter().all(|protection| protection.holds) {
            return Ok(None);
        }
        let confined;
        let launcher = if self.launcher.policy.sandbox.is_some() {
            &self.launcher
        } else {
            let policy = Policy {
                sandbox: Some(Quota::BOT),
                ..self.launcher.policy.clone()
            };
            confined = Launcher::new(policy, Cache::open(self.cache().root())?);
            &confined
        };
        let entry = match candidate.entry(launcher, self.supervisor) {
            Ok(entry) => entry,
            Err(error) => return Ok(Some(Err(error.into_reason()?))),
        };
        let Runner::Program(launch) = entry.runner else {
            unreachable!("a candidate is a program")
        };
        trial::try_out(
            launch,
            &entry.command,
            self.rules,
            &self.house,
            self.supervisor,
        )
        .map(Some)
        .at(path)
    }
}
