//! A tournament's list of entries, before any is looked into.

use std::ffi::OsStr;
use std::path::Path;

use joute_entry::collect::Roster;
use joute_entry::{
    Commands, Earlier, Recognisers, Spec, Submissions, no_such_built_in, normal_name,
    settle_names_as,
};
use joute_runner::{Failure, Result, suggestion};

use super::{LadderState, Plan, Served};
use crate::{Format, Ruling, Store};

pub const MOST_ENTRIES: usize = 1000;

pub enum Listed {
    Bot(Spec),
    Roster(Roster),
    Class(Submissions),
}

/// What a contest file says of one entry.
#[derive(Clone)]
pub struct Amendment {
    pub name: String,
    /// Where it says so.
    pub origin: String,
    pub commands: Commands,
    pub ruling: Option<Ruling>,
}

impl Listed {
    /// What is not UTF-8 can only be a path.
    pub fn parse(word: impl AsRef<OsStr>, base: &Path, recognisers: Recognisers) -> Result<Listed> {
        let path = base.join(word.as_ref());
        if Roster::is_roster(&path) {
            return Ok(Listed::Roster(Roster::read(&path)?));
        }
        if let Some(class) = Submissions::read(&path).filter(|_| !word.as_ref().is_empty()) {
            return Ok(Listed::Class(class));
        }
        Ok(Listed::Bot(match word.as_ref().to_str() {
            Some(text) => Spec::parse(text, base, recognisers)?,
            None if path.exists() => Spec::from_path(&path, recognisers)?,
            None => {
                return Err(Failure::BadInput(format!(
                    "there is no file or folder {path:?}"
                )));
            }
        }))
    }

    /// What a pattern has matched.
    pub fn of_path(path: &Path, recognisers: Recognisers) -> Result<Listed> {
        Ok(match Submissions::read(path) {
            Some(class) => Listed::Class(class),
            None => Listed::Bot(Spec::from_path(path, recognisers)?),
        })
    }

    pub fn entries(&self) -> usize {
        match self {
            Listed::Bot(_) => 1,
            Listed::Roster(roster) => roster.entries(),
            Listed::Class(class) => class.entries(),
        }
    }

    pub(super) fn spec(&self) -> Option<&Spec> {
        if let Listed::Bot(spec) = self {
            Some(spec)
        } else {
            None
        }
    }
}

impl Plan {
    pub(super) fn check_built_ins(&self) -> Result<()> {
        let specs = self
            .listed
            .iter()
            .filter_map(Listed::spec)
            .chain(&self.panel);
        let rules = &*self.rules;
        let unknown = (specs.filter_map(Spec::built_in)).find(|name| !rules.has_built_in(name));
        unknown.map_or(Ok(()), |name| Err(no_such_built_in(rules, name).into()))
    }

    /// What can be refused before anything is written.
    pub(super) fn check(&self, served: &Served) -> Result<()> {
        self.check_built_ins()?;
        let entries = self.listed.iter().map(Listed::entries);
        let is_panel = self.contest.format == Format::Panel;
        let is_open = served.ladder == Some(LadderState::Open);
        let has_folder = self
            .listed
            .iter()
            .filter_map(Listed::spec)
            .any(Spec::is_folder);
        let seats = self.rules.seats();
        let problem = match served.uploads.len() + entries.sum::<usize>() {
            count if count > MOST_ENTRIES => {
                format!("there are {count} entries, and the limit is 1,000")
            }
            count if count >= seats || is_open || is_panel && count > 0 => return Ok(()),
            _ if is_panel => "the panel has nobody to play; add an entry".into(),
            count if seats > 2 => format!(
                "each match has {seats} seats, so a tournament needs {seats} entries or more, and \
                 there {} {count}; add some, or list one several times",
                if count == 1 { "is" } else { "are" }
            ),
            1 if has_folder => {
                "a tournament needs two entries or more, and a folder is one; add another, such as \
                 @random, or list what is in the folder, as in inbox/*"
                    .into()
            }
            _ => "a tournament needs two entries or more; add one, such as @random".into(),
        };
        Err(Failure::BadInput(problem))
    }
}

/// Gives each entry a name of its own: the one that it has in `out`, if it has played there.
pub(super) fn settle_names(specs: &mut [Spec], out: &Path, recognisers: Recognisers) {
    // A folder that cannot be read is reported when it is opened for writing.
    let entrants = Store::read(out)
        .map(|(_, contest)| contest.entrants)
        .unwrap_or_default();
    let earlier = entrants.iter().map(|it| Earlier {
        name: &it.name,
        bot: &it.profile.bot,
    });
    settle_names_as(specs, &Vec::from_iter(earlier), recognisers);
}

impl Amendment {
    pub fn is_for(&self, name: &str) -> bool {
        normal_name(&self.name) == normal_name(name)
    }

    pub(super) fn apply(&self, specs: &mut [Spec]) -> Result<()> {
        let names: Vec<&str> = specs.iter().map(|spec| spec.name.as_str()).collect();
        let Some(place) = names.iter().position(|name| self.is_for(name)) else {
            let problem = format!(
                "no entry is named {:?}{}; list it in `entries`",
                self.name,
                suggestion(&self.name, &names)
            );
            return Err(Failure::BadInput(problem).about(&self.origin));
        };
        let spec = &mut specs[place];
        let problem = if self.commands.run.is_some() && spec.built_in().is_some() {
            "a built-in has no command; remove `run`"
        } else if self.commands.have_args_or_env() && spec.built_in().is_some() {
            "a built-in takes no arguments and no environment; remove `args` and `env`"
        } else if self.commands.build.is_some() && !spec.has_files() {
            "only a file or a folder can be built; remove `build`"
        } else {
            spec.commands = self.commands.or(&spec.commands);
            return Ok(());
        };
        Err(Failure::BadInput(problem.into()).about(&self.origin))
    }
}
