//! Examines a live contest's uploads, and plays its matches.

mod practice;

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{fs, slice};

use joute_entry::collect::Student;
use joute_entry::{Commands, EntryBuilder, Spec, Sweeper, forget_timed_out_build};
use joute_game::{Check, FindGame, Message, message, seed};
use joute_report::{Results, write_page};
use joute_runner::{Event, Failure, InPath, Runtime};
use joute_sandbox::{Cancellation, Supervisor};
use joute_tournament::{
    Amendment, Contest, Format, LadderState, Listed, Plan, Ruling, Served, Store, Upload,
};
use serde_json::json;

use crate::{Error, lock};
pub(crate) use practice::{PracticeResult, Practised};

/// An entrant's upload, as a bot.
pub(crate) struct Submission {
    pub name: String,
    /// The upload's.
    pub number: i64,
    pub path: PathBuf,
    pub commands: Commands,
    pub ruling: Option<Ruling>,
    /// On a ladder, which does not test it again.
    pub checks: Option<Vec<Check>>,
}

/// The entrants of a tournament.
pub(crate) struct Field {
    pub submissions: Vec<Submission>,
    /// With those who have uploaded nothing.
    pub students: Vec<Student>,
    /// Of entrants who were renamed or removed.
    pub former_names: Vec<String>,
    pub ladder: Option<LadderState>,
    pub finalists: Option<usize>,
}

/// Is given the results, how many of their matches are new, and their page.
type OnFinished = fn(&Results, u64, &Path);

/// Its errors are joute's own, in words for the organiser.
pub struct ContestRunner {
    plan: Plan,
    runtime: Runtime,
    /// As it was announced.
    contest: Contest,
    /// The stored contest's. With it, an upload has the very tests that it will have at the start.
    seed: AtomicU64,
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
        let contest = plan.announce()?;
        let runner = ContestRunner {
            seed: contest.seed.into(),
            contest,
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

    pub(crate) fn amendments(&self) -> &[Amendment] {
        &self.plan.amendments
    }

    /// Those that the contest file names one by one, unlike a roster's or a class's, and the panel.
    pub(crate) fn listed_bots(&self) -> impl Iterator<Item = &Spec> {
        self.house_entries().chain(&self.plan.panel)
    }

    fn house_entries(&self) -> impl Iterator<Item = &Spec> {
        self.plan.listed.iter().filter_map(|listed| match listed {
            Listed::Bot(spec) => Some(spec),
            _ => None,
        })
    }

    /// All that the tests of an upload with these commands depend on, beside its files.
    pub(crate) fn terms_of_tests(&self, commands: &Commands) -> String {
        let contest = &self.contest;
        let folder = contest.folder.as_ref().map(|folder| &folder.hash);
        let game = (&contest.game, contest.revision, folder, contest.seats);
        json!([game, contest.terms, contest.admission, commands]).to_string()
    }

    /// A build that ran out of time is otherwise not tried again.
    pub(crate) fn forget_slow_build(&self, checks: &[Check]) -> Result<(), Error> {
        for check in checks.iter().filter(|check| check.refuses()) {
            forget_timed_out_build(&self.plan.entries_folder(), &check.detail.to_string())?;
        }
        Ok(())
    }

    /// The seed may have been shown, so another is drawn unless the organiser chose it.
    pub(crate) fn take_back_start(&self, store: &mut Store) -> Result<(), Failure> {
        if !self.plan.is_seed_chosen {
            self.seed.store(rand::random_range(0..seed::LIMIT), Relaxed);
        }
        store.take_back_start(self.seed.load(Relaxed))?;
        let page = self.plan.out.join("index.html");
        if page.exists() {
            fs::remove_file(&page).in_path(&page)?;
        }
        Ok(())
    }

    /// Once it is cancelled, it returns soon, and what it returns means nothing.
    pub(crate) fn examine(
        &self,
        submission: &Submission,
        cancellation: &Cancellation,
    ) -> Result<Vec<Check>, Message> {
        self.checks(submission, &self.runtime.supervisor.until(cancellation))
            .map_err(|failure| {
                let failure = failure.about(&submission.name);
                if cancellation.is_cancelled() {
                    in_words(&failure)
                } else {
                    self.announce(failure)
                }
            })
    }

    /// Frees the disk of what was unpacked and built for any uploads but these.
    pub(crate) fn tidy(&self, current: &[Submission]) {
        if let Err(failure) = self.sweep(current) {
            self.announce(failure.about("cannot remove what replaced uploads have left"));
        }
    }

    /// Plays what is not stored yet until `stop` is set, and says whether nothing is left.
    pub(crate) fn play(
        &self,
        field: Field,
        stop: &Cancellation,
        on_play: impl Fn(),
    ) -> Result<bool, Message> {
        let listed: usize = self.plan.listed.iter().map(Listed::entries).sum();
        let seats = self.contest.seats;
        let fewest = match (field.ladder, self.contest.format) {
            (Some(LadderState::Open), _) => 0,
            (_, Format::Panel) => 1,
            _ => seats,
        };
        if listed + field.submissions.len() < fewest {
            return Err(message!("server-too-few", seats));
        }
        *lock(&self.is_playing) = true;
        let played = self.play_to_the_end(field, stop, on_play);
        *lock(&self.is_playing) = false;
        match played {
            Ok(()) => Ok(true),
            Err(Failure::Interrupted) => Ok(false),
            Err(failure) => Err(self.announce(failure)),
        }
    }

    /// The server goes on, so the failure is also shown where it was started.
    pub(crate) fn announce(&self, failure: impl Into<Failure>) -> Message {
        let failure = failure.into();
        (self.runtime.notify)(Event::Error(&failure.to_string()));
        in_words(&failure)
    }

    fn play_to_the_end(
        &self,
        field: Field,
        stop: &Cancellation,
        on_play: impl Fn(),
    ) -> Result<(), Failure> {
        let upload = |submission: &Submission| {
            Ok(Upload {
                spec: self.spec(submission)?,
                number: submission.number,
                ruling: submission.ruling.clone(),
                checks: submission.checks.clone(),
            })
        };
        let served = Served {
            ladder: field.ladder,
            finalists: field.finalists,
            uploads: (field.submissions.iter().map(upload)).collect::<Result<_, Failure>>()?,
            students: field.students,
            former_names: field.former_names,
        };
        let progress = self.plan.run(&self.runtime, &served, stop, on_play)?;
        let out = &self.plan.out;
        let results = Results::read(out, self.find_game).in_path(out)?;
        progress.require_complete(&results.standings)?;
        if served.ladder == Some(LadderState::Open) {
            return Ok(());
        }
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
            .examine(entry, self.seed.load(Relaxed))?;
        for check in &mut checks {
            check.required &= self.contest.admission;
            // The entrant is not shown what the referee wrote, so the organiser must be.
            if check.blames_referee() {
                let failure = Failure::BrokenProgram(check.detail.to_string());
                self.announce(failure.about(&submission.name));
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
        let opponents = (0..self.opponents().len()).map(practice::label);
        let labels = Vec::from_iter(current.iter().map(label).chain(opponents));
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
        let mut spec = Spec::of_upload(&submission.path, &submission.name, recognisers)?;
        spec.commands = submission.commands.or(&spec.commands);
        Ok(spec)
    }
}

fn in_words(failure: &Failure) -> Message {
    message!("server-failure", cause = failure.to_string())
}

fn label(submission: &Submission) -> String {
    format!("upload-{}", submission.number)
}
