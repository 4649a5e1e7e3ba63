//! Examines a live contest's uploads, and plays its tournament.

use std::path::Path;
use std::slice;
use std::sync::Mutex;

use joute_entry::{EntryBuilder, Spec, Sweeper};
use joute_game::{Check, FindGame};
use joute_report::{Results, write_page};
use joute_runner::{Event, Failure, InPath, Runtime};
use joute_sandbox::{Cancellation, Supervisor};
use joute_tournament::{Contest, Plan, Served, Store, Upload};

use crate::live_contest::Submission;
use crate::lock;

/// Is given the results, how many of their matches are new, and their page.
type OnFinished = fn(&Results, u64, &Path);

/// Its errors are joute's own, in words for the organiser.
pub struct ContestRunner {
    plan: Plan,
    runtime: Runtime,
    /// As it was announced. With its seed, an upload has the very tests that it will have at the start.
    contest: Contest,
    sweeper: Sweeper,
    /// A tournament may use any build, so nothing is swept meanwhile.
    is_playing: Mutex<bool>,
    find_game: FindGame,
    on_finished: OnFinished,
}

impl ContestRunner {
    pub fn open(
        plan: Plan,
        runtime: Runtime,
        find_game: FindGame,
        on_finished: OnFinished,
    ) -> Result<ContestRunner, Failure> {
        let runner = ContestRunner {
            contest: plan.announce()?,
            sweeper: Sweeper::new(&plan.entries_folder()),
            is_playing: Mutex::new(false),
            plan,
            runtime,
            find_game,
            on_finished,
        };
        runner
            .entry_builder(&runner.runtime.supervisor)?
            .check_protections()?;
        Ok(runner)
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    /// Once it is cancelled, it returns soon, and what it returns means nothing.
    pub(crate) fn examine(
        &self,
        submission: &Submission,
        cancellation: &Cancellation,
    ) -> Result<Vec<Check>, String> {
        self.checks(submission, &self.runtime.supervisor.until(cancellation))
            .map_err(|failure| {
                let failure = failure.about(&submission.name);
                if cancellation.is_cancelled() {
                    failure.to_string()
                } else {
                    self.announce(&failure)
                }
            })
    }

    /// Frees the disk of what was unpacked and built for any uploads but these.
    pub(crate) fn tidy(&self, current: &[Submission]) {
        if let Err(failure) = self.sweep(current) {
            self.announce(&failure.about("cannot remove what replaced uploads have left"));
        }
    }

    /// Plays what is not stored yet until `stop` is set, and says whether nothing is left.
    pub(crate) fn play(
        &self,
        submissions: &[Submission],
        stop: &Cancellation,
        on_play: impl Fn(),
    ) -> Result<bool, String> {
        *lock(&self.is_playing) = true;
        let played = self.play_to_the_end(submissions, stop, on_play);
        *lock(&self.is_playing) = false;
        match played {
            Ok(()) => Ok(true),
            Err(Failure::Interrupted) => Ok(false),
            Err(failure) => Err(self.announce(&failure)),
        }
    }

    fn play_to_the_end(
        &self,
        submissions: &[Submission],
        stop: &Cancellation,
        on_play: impl Fn(),
    ) -> Result<(), Failure> {
        let upload = |submission: &Submission| {
            Ok(Upload {
                spec: self.spec(submission)?,
                number: submission.number,
                ruling: None,
                checks: None,
            })
        };
        let served = Served {
            uploads: (submissions.iter().map(upload)).collect::<Result<_, Failure>>()?,
            ..Served::default()
        };
        let progress = self.plan.run(&self.runtime, &served, stop, on_play)?;
        let out = &self.plan.out;
        let results = Results::read(out, self.find_game).in_path(out)?;
        progress.require_complete(&results.standings)?;
        let page = write_page(out, &self.contest.title, slice::from_ref(&results)).in_path(out)?;
        (self.on_finished)(&results, progress.played, &page);
        Ok(())
    }

    fn checks(
        &self,
        submission: &Submission,
        supervisor: &Supervisor,
    ) -> Result<Vec<Check>, Failure> {
        let _cores = self.runtime.supervisor.claim_cores();
        let builder = self.entry_builder(supervisor)?;
        let entry = &builder.prepare(&[self.spec(submission)?], || ())?[0];
        let mut checks = self
            .plan
            .runner(builder.house(), supervisor)
            .examine(entry, self.contest.seed)?;
        for check in &mut checks {
            check.required &= self.contest.admission;
            // What a referee wrote may give its game away, so only the organiser is shown it.
            if check.blames_referee() {
                let failure = Failure::BrokenProgram(check.detail.to_string());
                self.announce(&failure.about(&submission.name));
                *check = Check::of_referee_without_evidence();
            }
        }
        // Its build is kept for the start.
        if !checks.iter().any(Check::refuses) {
            self.sweeper.label(entry, &label(submission))?;
        }
        Ok(checks)
    }

    fn sweep(&self, current: &[Submission]) -> Result<(), Failure> {
        let is_playing = lock(&self.is_playing);
        if *is_playing {
            return Ok(());
        }
        let (_, stored) = Store::read(&self.plan.out)?;
        let snapshots = stored
            .entrants
            .into_iter()
            .filter_map(|entrant| entrant.profile.snapshot);
        let labels = Vec::from_iter(current.iter().map(label));
        let unwanted = self.sweeper.sweep(&labels, &Vec::from_iter(snapshots))?;
        // The start need not wait while that is deleted.
        drop(is_playing);
        drop(unwanted);
        Ok(())
    }

    fn entry_builder<'a>(
        &'a self,
        supervisor: &'a Supervisor,
    ) -> Result<EntryBuilder<'a>, Failure> {
        Ok(self.plan.entry_builder(supervisor)?.beside(&self.sweeper))
    }

    fn spec(&self, submission: &Submission) -> Result<Spec, Failure> {
        let recognisers = self.plan.policy.recognisers;
        Ok(Spec::of_upload(
            &submission.path,
            &submission.name,
            recognisers,
        )?)
    }

    /// The server goes on, so the failure is also shown where it was started.
    fn announce(&self, failure: &Failure) -> String {
        let message = failure.to_string();
        (self.runtime.notify)(Event::Error(&message));
        message
    }
}

fn label(submission: &Submission) -> String {
    format!("upload-{}", submission.number)
}
