//! What `serve` asks of the rest of joute: to examine an upload, and to play the tournament.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use joute_arena::{Contest, Stage};
use joute_entry::{Purpose, Spec, Workshop};
use joute_game::{Check, Rules};
use joute_web::Submission;

use crate::commands::report::write_page;
use crate::failure::Result;
use crate::output;
use crate::plan::Plan;
use crate::venue::Venue;

pub(crate) struct Backstage {
    plan: Plan,
    rules: Box<dyn Rules>,
    venue: Venue,
    /// As it was announced. With its seed, an upload has the very tests that it will have at the start.
    contest: Contest,
    /// Whether stdout is kept for one JSON document.
    is_quiet: bool,
}

impl Backstage {
    pub(crate) fn open(plan: Plan, is_quiet: bool) -> Result<Backstage> {
        let (rules, venue) = (plan.options.rules(plan.game)?, Venue::open(plan.options.jobs()?)?);
        let backstage = Backstage { contest: plan.announce()?, plan, rules, venue, is_quiet };
        backstage.workshop()?.check_protections()?;
        Ok(backstage)
    }

    pub(crate) fn contest(&self) -> &Contest {
        &self.contest
    }

    fn workshop(&self) -> Result<Workshop<'_>> {
        let options = &self.plan.options;
        let (folder, policy) =
            (options.out().join(Workshop::FOLDER), options.policy(Purpose::Tournament, true)?);
        Ok(Workshop::new(&*self.rules, &self.venue.host, &folder, policy)?)
    }

    fn checks(&self, submission: &Submission) -> Result<Vec<Check>> {
        let entry = &self.workshop()?.prepare(&[spec(submission)?], || ())?[0];
        let limits = self.plan.options.limits(&self.rules.conventions(), Purpose::Tournament)?;
        let stage = Stage { rules: &*self.rules, host: &self.venue.host, limits };
        let advise =
            |check: Check| Check { required: check.required && self.contest.admission, ..check };
        Ok(stage.examine(entry, self.contest.seed)?.into_iter().map(advise).collect())
    }

    fn hold(
        &self,
        submissions: &[Submission],
        stop: &AtomicBool,
        ready: &dyn Fn(),
    ) -> Result<bool> {
        let uploads: Vec<Spec> = submissions.iter().map(spec).collect::<Result<_>>()?;
        let tournament = self.plan.prepare(&self.venue, &uploads)?;
        ready();
        let held = tournament.play(&self.venue, stop)?;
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

impl joute_web::Backstage for Backstage {
    fn examine(&self, submission: &Submission) -> std::result::Result<Vec<Check>, String> {
        self.checks(submission).map_err(|failure| failure.about(&submission.name).announce())
    }

    fn play(
        &self,
        submissions: &[Submission],
        stop: &AtomicBool,
        ready: &dyn Fn(),
    ) -> std::result::Result<bool, String> {
        self.hold(submissions, stop, ready).map_err(|failure| failure.announce())
    }
}

fn spec(Submission { name, path }: &Submission) -> Result<Spec> {
    Ok(Spec::from_path(path)?.named(name))
}
