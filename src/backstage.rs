//! What `serve` asks of the rest of joute: to examine an upload, and to play the tournament.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use joute_entry::{EntryBuilder, Purpose, Spec, Sweeper};
use joute_game::{Check, Rules};
use joute_report::Submission;
use joute_sandbox::{Cancellation, Supervisor};
use joute_tournament::{Contest, MatchRunner, Store};

use crate::commands::report::write_page;
use crate::failure::Result;
use crate::games::RECOGNISERS;
use crate::output;
use crate::plan::Plan;
use crate::runtime::Runtime;

pub(crate) struct Backstage {
    plan: Plan,
    rules: Box<dyn Rules>,
    runtime: Runtime,
    /// As it was announced. With its seed, an upload has the very tests that it will have at the start.
    contest: Contest,
    /// Whether stdout is kept for one JSON document.
    is_quiet: bool,
    sweeper: Sweeper,
    /// A tournament may use anything in the entry builder, so nothing is swept meanwhile.
    is_playing: Mutex<bool>,
}

impl Backstage {
    pub(crate) fn open(plan: Plan, is_quiet: bool) -> Result<Backstage> {
        let backstage = Backstage {
            rules: plan.options.rules(plan.game)?,
            runtime: Runtime::open(plan.options.jobs()?)?,
            contest: plan.announce()?,
            sweeper: Sweeper::new(&plan.options.out().join(EntryBuilder::FOLDER)),
            is_playing: Mutex::new(false),
            is_quiet,
            plan,
        };
        backstage.entry_builder(&backstage.runtime.supervisor)?.check_protections()?;
        Ok(backstage)
    }

    pub(crate) fn contest(&self) -> &Contest {
        &self.contest
    }

    fn entry_builder<'a>(&'a self, supervisor: &'a Supervisor) -> Result<EntryBuilder<'a>> {
        let folder = self.plan.options.out().join(EntryBuilder::FOLDER);
        let policy = self.plan.options.policy(Purpose::Tournament, true)?;
        Ok(EntryBuilder::new(&*self.rules, supervisor, &folder, policy)?.beside(&self.sweeper))
    }

    fn checks(&self, submission: &Submission, supervisor: &Supervisor) -> Result<Vec<Check>> {
        let _cores = self.runtime.supervisor.claim_cores();
        let entry_builder = self.entry_builder(supervisor)?;
        let entry = &entry_builder.prepare(&[spec(submission)?], || ())?[0];
        let limits = self.plan.options.limits(&self.rules.conventions(), Purpose::Tournament)?;
        let runner = MatchRunner { rules: &*self.rules, supervisor, limits };
        let mut checks = runner.examine(entry, self.contest.seed)?;
        for check in &mut checks {
            check.required &= self.contest.admission;
        }
        // Its build is kept for the start.
        if !checks.iter().any(Check::refuses) {
            self.sweeper.label(entry, &label(submission))?;
        }
        Ok(checks)
    }

    fn sweep(&self, current: &[Submission]) -> Result<()> {
        let is_playing = self.is_playing();
        if *is_playing {
            return Ok(());
        }
        let (_, stored) = Store::read(&self.plan.options.out())?;
        let snapshots =
            Vec::from_iter(stored.entrants.into_iter().filter_map(|it| it.profile.snapshot));
        let unwanted =
            self.sweeper.sweep(&Vec::from_iter(current.iter().map(label)), &snapshots)?;
        // The start need not wait while that is deleted.
        drop(is_playing);
        drop(unwanted);
        Ok(())
    }

    fn is_playing(&self) -> MutexGuard<'_, bool> {
        self.is_playing.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn hold(
        &self,
        submissions: &[Submission],
        stop: &AtomicBool,
        ready: &dyn Fn(),
    ) -> Result<bool> {
        let uploads: Vec<Spec> = submissions.iter().map(spec).collect::<Result<_>>()?;
        let tournament = self.plan.prepare(&self.runtime, &uploads)?;
        ready();
        let held = tournament.play(&self.runtime, stop)?;
        if stop.load(Relaxed) && !held.results.standings.is_complete() {
            return Ok(false);
        }
        held.unless_interrupted()?;
        let page = write_page(&self.plan.options.out(), std::slice::from_ref(&held.results))?;
        if !self.is_quiet {
            output::print(format_args!("\n{}\nResults: {}\n", held.text(), page.display()))?;
        }
        Ok(true)
    }
}

impl joute_report::Backstage for Backstage {
    fn examine(
        &self,
        submission: &Submission,
        cancellation: &Cancellation,
    ) -> std::result::Result<Vec<Check>, String> {
        self.checks(submission, &self.runtime.supervisor.until(cancellation)).map_err(|failure| {
            let failure = failure.about(&submission.name);
            if cancellation.is_cancelled() { failure.into_message() } else { failure.announce() }
        })
    }

    fn tidy(&self, current: &[Submission]) {
        if let Err(failure) = self.sweep(current) {
            failure.about("cannot remove what replaced uploads have left").announce();
        }
    }

    fn play(
        &self,
        submissions: &[Submission],
        stop: &AtomicBool,
        ready: &dyn Fn(),
    ) -> std::result::Result<bool, String> {
        *self.is_playing() = true;
        let held = self.hold(submissions, stop, ready);
        *self.is_playing() = false;
        held.map_err(|failure| failure.announce())
    }
}

fn spec(Submission { name, path, .. }: &Submission) -> Result<Spec> {
    Ok(Spec::from_path(path, RECOGNISERS)?.named(name))
}

fn label(submission: &Submission) -> String {
    format!("upload-{}", submission.number)
}
