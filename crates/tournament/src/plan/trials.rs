//! Plays the trials of a comparison or a tuning, among entries that the author has prepared.

use joute_entry::{Entry, Profile, Spec};
use joute_runner::{Failure, InPath, Prepared, Result, Runtime};
use joute_sandbox::Cancellation;

use super::Plan;
use crate::comparison::{OLD, Trials};
use crate::store::ContestLog;
use crate::{Contest, Entrant, Format, MatchLog, Progress, Scheduler, Store};

pub struct TrialRun<'a> {
    plan: &'a Plan,
    prepared: &'a Prepared,
    /// Unless the games are not kept.
    store: Option<Store>,
    pub contest: Contest,
}

impl Plan {
    /// The entries are the new version, the old one, and then the field.
    pub fn open_trials<'a>(
        &'a self,
        specs: &[Spec],
        prepared: &'a Prepared,
        is_kept: bool,
    ) -> Result<TrialRun<'a>> {
        let (store, mut contest) = if is_kept {
            let (store, contest) = self.open_store_of_trials()?;
            (Some(store), contest)
        } else {
            (None, self.contest.clone())
        };
        let entrant = |(place, (spec, entry)): (usize, (&Spec, &Entry))| Entrant {
            hash: entry.hash.clone(),
            is_on_panel: place > OLD,
            profile: Profile::of(spec, entry, self.rules.game().kits()),
            ..Entrant::unprepared(&entry.name, None)
        };
        contest.entrants = specs
            .iter()
            .zip(&prepared.entries)
            .enumerate()
            .map(entrant)
            .collect();
        contest.has_trials = true;
        contest.admission = false;
        if contest.panel().next().is_some() {
            contest.format = Format::Panel;
        }
        Ok(TrialRun {
            plan: self,
            prepared,
            store,
            contest,
        })
    }

    fn open_store_of_trials(&self) -> Result<(Store, Contest)> {
        if Store::read(&self.out).is_ok_and(|(_, stored)| !stored.has_trials) {
            let problem = "that folder holds a tournament; choose another --out";
            return Err(Failure::BadInput(problem.into()).about(self.out.display()));
        }
        self.open_store()
    }
}

impl TrialRun<'_> {
    pub fn trials(&self) -> Trials {
        Trials {
            seed: self.contest.seed,
            field: self.contest.panel().count(),
            seats: self.contest.seats,
            variants: self.contest.variant_count(),
        }
    }

    /// Plays what the scheduler asks for and the store lacks.
    pub fn play<S: Scheduler>(
        &mut self,
        scheduler: &mut S,
        runtime: &Runtime,
        stop: &Cancellation,
        report: impl FnMut(&S, &Progress),
    ) -> Result<Progress> {
        let TrialRun { plan, contest, .. } = self;
        let entries = self.prepared.entries.iter().enumerate();
        let playing = plan.playing(runtime, contest, &self.prepared.house, entries);
        let Some(store) = &mut self.store else {
            return playing.drive(scheduler, None, stop, report);
        };
        store.set_contest(contest).in_path(&plan.out)?;
        let mut log = ContestLog::new(store, contest)?;
        playing.drive(scheduler, Some(&mut log as &mut dyn MatchLog), stop, report)
    }
}
