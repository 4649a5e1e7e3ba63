//! A tournament from its description to its last match: collect, build, admit, play.

mod list;
mod preparation;
mod run;
mod served;

use std::path::PathBuf;

use joute_entry::{EntryBuilder, House, Policy, Spec};
use joute_game::Rules;
use joute_runner::{InPath, MatchRunner, Result, Runtime};
use joute_sandbox::{Limits, Supervisor};

use crate::{Contest, Entrant, Remote, Store};
pub use list::{Amendment, Listed, MOST_ENTRIES};
pub use served::{Served, Upload};

/// All that the organiser has asked for, checked. Nothing has been written or run yet.
pub struct Plan {
    pub rules: Box<dyn Rules>,
    pub limits: Limits,
    pub policy: Policy,
    /// As yet without entrants.
    pub contest: Contest,
    /// If not, the contest takes the seed of the one that is stored, if there is one.
    pub is_seed_chosen: bool,
    pub listed: Vec<Listed>,
    pub amendments: Vec<Amendment>,
    pub out: PathBuf,
    /// Where the matches are played, if not on this machine.
    pub remote: Option<Box<dyn Remote>>,
}

impl Plan {
    /// Stores the contest before it has entrants, so that it can be shown and its seed is fixed.
    pub fn announce(&self) -> Result<Contest> {
        list::check_built_ins(&self.listed, &*self.rules)?;
        let (mut store, contest) = self.open_store()?;
        if !store.has_entrants()? {
            store.set_contest(&contest)?;
        }
        Ok(contest)
    }

    pub fn runner<'a>(&'a self, house: &'a House, supervisor: &'a Supervisor) -> MatchRunner<'a> {
        MatchRunner {
            rules: &*self.rules,
            house,
            supervisor,
            limits: self.limits,
        }
    }

    pub fn entry_builder<'a>(&'a self, supervisor: &'a Supervisor) -> Result<EntryBuilder<'a>> {
        Ok(EntryBuilder::new(
            &*self.rules,
            supervisor,
            &self.entries_folder(),
            self.policy.clone(),
        )?)
    }

    pub fn entries_folder(&self) -> PathBuf {
        self.out.join(EntryBuilder::FOLDER)
    }

    fn open_store(&self) -> Result<(Store, Contest)> {
        let store = Store::open(&self.out).in_path(&self.out)?;
        let mut contest = self.contest.clone();
        if let Some(stored) = store
            .contest()
            .in_path(&self.out)?
            .filter(|_| !self.is_seed_chosen)
        {
            contest.seed = stored.seed;
        }
        store.check_terms(&contest).in_path(&self.out)?;
        Ok((store, contest))
    }

    /// The listed entries and the uploads, each with its name and the organiser's command.
    fn specs(
        &self,
        runtime: &Runtime,
        supervisor: &Supervisor,
        served: &Served,
    ) -> Result<Vec<Spec>> {
        let mut specs = Vec::new();
        let mut rosters = 0;
        let recognisers = self.policy.recognisers.playing(self.rules.game());
        for item in &self.listed {
            match item {
                Listed::Bot(spec) => specs.push(spec.clone()),
                Listed::Class(class) => specs.extend(class.specs(&self.entries_folder())?),
                Listed::Roster(roster) => {
                    rosters += 1;
                    let folder = self.entries_folder().join(format!("roster-{rosters}"));
                    let collected = runtime.collect(supervisor, roster, &folder, recognisers)?;
                    for entry in collected {
                        if let (Some(commit), Some(error)) = (&entry.commit, &entry.error) {
                            runtime.note(&format!(
                                "{} is at commit {commit}, but {error}",
                                entry.name
                            ));
                        }
                        specs.push(entry.spec(&folder, recognisers));
                    }
                }
            }
        }
        // An entrant keeps its name before a listed bot, but a gauntlet is for the first one listed.
        let at = usize::from(self.contest.gauntlet).min(specs.len());
        specs.splice(at..at, served.uploads.iter().map(|it| it.spec.clone()));
        list::settle_names(&mut specs, &self.out, recognisers);
        let is_for_absentee = |amendment: &Amendment| {
            let mut absentees = served.students.iter().filter(|it| it.is_missing);
            absentees.any(|student| amendment.is_for(&student.name))
                || (served.former_names.iter()).any(|name| amendment.is_for(name))
        };
        self.amendments
            .iter()
            .filter(|amendment| !is_for_absentee(amendment))
            .try_for_each(|amendment| amendment.apply(&mut specs))?;
        Ok(specs)
    }

    fn entrant(&self, spec: &Spec, served: &Served) -> Entrant {
        let upload = served.uploads.iter().find(|it| it.spec.bot() == spec.bot());
        let amendment = self.amendments.iter().find(|it| it.is_for(&spec.name));
        let ruling = upload.and_then(|upload| upload.ruling.clone());
        let ruling = ruling.or_else(|| amendment?.ruling.clone());
        Entrant {
            checks: (upload.and_then(|upload| upload.checks.clone())).unwrap_or_default(),
            ..Entrant::unprepared(&spec.name, ruling)
        }
    }
}
