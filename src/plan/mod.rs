//! A tournament from its description to its page: collect, build, admit, play, rank.

mod list;
mod place;
mod ready;

use std::path::Path;

use joute_entry::{Entry, EntryBuilder, Policy, Profile, Purpose, Spec};
use joute_game::{Game, Rules, Settings};
use joute_sandbox::Limits;
use joute_tournament::{Contest, Entrant, MatchRunner, Presentation, Store};

use crate::failure::{Failure, Result};
use crate::games::RECOGNISERS;
use crate::options::Options;
use crate::output::{self, ProgressBar};
use crate::runtime::Runtime;
pub(crate) use list::{Amendment, Listed, MOST_ENTRIES};
use place::Place;
use ready::{Held, Ready};

pub(crate) struct Plan {
    pub game: &'static dyn Game,
    pub listed: Vec<Listed>,
    pub amendments: Vec<Amendment>,
    pub options: Options,
}

impl Plan {
    pub(crate) fn new(game: &'static dyn Game, listed: Vec<Listed>, options: Options) -> Plan {
        Plan { game, listed, amendments: Vec::new(), options }
    }

    pub(crate) fn hold(&self, runtime: &Runtime) -> Result<Held> {
        let ready = self.prepare(runtime, &[])?;
        runtime.interrupt.gently(|stop| ready.play(runtime, stop))
    }

    /// Collects, builds and admits the listed entries and these others.
    pub(crate) fn prepare(&self, runtime: &Runtime, uploads: &[Spec]) -> Result<Ready> {
        let rules = self.options.rules(self.game)?;
        let limits = self.options.limits(&rules.conventions(), Purpose::Tournament)?;
        let policy = self.options.policy(Purpose::Tournament, true)?;
        let mut contest = self.contest(&*rules, &limits, &policy)?;
        list::check(&self.listed, uploads.len(), &*rules)?;
        let (out, jobs) = (self.options.out(), self.options.jobs()?);
        let place = Place::from_options(&self.options)?;
        let entry_builder = out.join(EntryBuilder::FOLDER);
        let specs = self.specs(runtime, &entry_builder, uploads)?;

        let mut store = self.open_store(&mut contest)?;
        let entries = runtime.prepare(&specs, &*rules, policy, &entry_builder)?;
        contest.entrants =
            specs.iter().zip(&entries).map(|(spec, entry)| self.entrant(spec, entry)).collect();
        if contest.admission {
            let runner = MatchRunner { rules: &*rules, supervisor: &runtime.supervisor, limits };
            let bar = ProgressBar::counting("Admitting", entries.len());
            runtime.pool.install(|| {
                joute_tournament::admit(runner, &mut contest, &entries, &mut store, || {
                    bar.advance()
                })
            })?;
        }
        Ok(Ready { rules, limits, contest, entries, store, place, jobs, out })
    }

    /// Stores the contest before it has entrants, so that it can be shown and its seed is fixed.
    pub(crate) fn announce(&self) -> Result<Contest> {
        let rules = self.options.rules(self.game)?;
        let limits = self.options.limits(&rules.conventions(), Purpose::Tournament)?;
        let mut contest =
            self.contest(&*rules, &limits, &self.options.policy(Purpose::Tournament, true)?)?;
        list::check_built_ins(&self.listed, &*rules)?;
        Place::from_options(&self.options)?;
        let mut store = self.open_store(&mut contest)?;
        if store.contest()?.is_none_or(|stored| stored.entrants.is_empty()) {
            store.set_contest(&contest)?;
        }
        Ok(contest)
    }

    /// A contest that was given no seed takes the folder's.
    fn open_store(&self, contest: &mut Contest) -> Result<Store> {
        let out = self.options.out();
        let in_out = |error| Failure::from(error).about(out.display());
        let store = Store::open(&out).map_err(in_out)?;
        if let (None, Some(stored)) = (self.options.seed()?, store.contest().map_err(in_out)?) {
            contest.seed = stored.seed;
        }
        store.check_terms(contest).map_err(in_out)?;
        Ok(store)
    }

    /// The contest, as yet without entrants.
    fn contest(&self, rules: &dyn Rules, limits: &Limits, policy: &Policy) -> Result<Contest> {
        let (mut terms, mut ranking) = (Options::terms_of(limits, policy), Settings::default());
        let settings = rules.settings();
        for option in self.game.options() {
            let kept_in = if option.affects_play { &mut terms } else { &mut ranking };
            kept_in.set(option.name, settings.get(option.name).unwrap_or_default());
        }
        let games_per_pair = self.options.games_per_pair()?;
        Ok(Contest {
            game: self.game.name().into(),
            revision: Some(rules.revision()),
            title: self.options.title().unwrap_or(self.game.title()).into(),
            seed: self.options.seed()?.unwrap_or_else(Options::random_seed),
            terms,
            ranking,
            games_per_pair: games_per_pair.unwrap_or(rules.conventions().games_per_pair),
            gauntlet: self.options.gauntlet()?,
            admission: self.options.admission()?,
            max_faults: self.options.max_faults()?,
            presentation: self.options.presentation(Presentation::default())?,
            entrants: Vec::new(),
        })
    }

    fn specs(
        &self,
        runtime: &Runtime,
        entry_builder: &Path,
        uploads: &[Spec],
    ) -> Result<Vec<Spec>> {
        let mut specs = Vec::new();
        let mut folders = (1..).map(|number| entry_builder.join(format!("roster-{number}")));
        for item in &self.listed {
            match item {
                Listed::Bot(spec) => specs.push(spec.clone()),
                Listed::Roster(roster) => {
                    let folder = folders.next().unwrap_or_default();
                    for entry in runtime.collect(roster, &folder)? {
                        if let (Some(commit), Some(error)) = (&entry.commit, &entry.error) {
                            output::note(&format!(
                                "{} is at commit {commit}, but {error}",
                                entry.name
                            ));
                        }
                        specs.push(entry.spec(&folder, RECOGNISERS));
                    }
                }
            }
        }
        // An entrant keeps its name before a listed bot, but a gauntlet is for the first one listed.
        let at = usize::from(self.options.gauntlet()?).min(specs.len());
        specs.splice(at..at, uploads.iter().cloned());
        list::settle_names(&mut specs, &self.options.out());
        self.amendments.iter().try_for_each(|amendment| amendment.apply(&mut specs))?;
        Ok(specs)
    }

    fn entrant(&self, spec: &Spec, entry: &Entry) -> Entrant {
        let amendment = self.amendments.iter().find(|amendment| amendment.is_for(&entry.name));
        let ruling = amendment.and_then(|amendment| amendment.ruling.clone());
        Entrant {
            name: entry.name.clone(),
            hash: entry.hash.clone(),
            ruling,
            profile: Profile::of(spec, entry),
            checks: Vec::new(),
        }
    }
}
