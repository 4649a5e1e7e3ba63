//! Puts an entry through its game's admission tests, and through those that concern its files.

use std::io;
use std::time::Duration;

use joute_entry::{Entry, Runner};
use joute_game::{
    AdmissionTest, Check, Diagnosis, Fault, ITSELF, Message, PerSeat, Script, Seat, SeatRecord,
    TestRunner, message, seed,
};
use joute_sandbox::{Limits, ProcessPool};

use crate::MatchRunner;
use crate::match_runner::Said;

/// Long enough that a bot which is ended can be said not to exit by itself.
const TIME_TO_EXIT: Duration = Duration::from_secs(1);

/// The time for all of an entry's tests, in matches. An entry that keeps to its time in a match
/// has enough.
const MATCHES_IN_BUDGET: u32 = 5;

/// How runtimes say that confinement refused them something.
const DENIALS: [&str; 7] = [
    "permission denied",
    "operation not permitted",
    "function not implemented",
    "eacces",
    "eperm",
    "enosys",
    "accessdenied",
];

impl MatchRunner<'_> {
    /// The entry is admitted unless one of these checks [refuses](Check::refuses) it.
    pub fn examine(&self, entry: &Entry, seed: u64) -> io::Result<Vec<Check>> {
        let ready = match (&entry.runner, &entry.build_log) {
            (Runner::Broken(reason), _) => {
                return Ok(vec![Check::required("builds", Err(reason.clone()))]);
            }
            (_, Some(log)) => message!("runner-builds", log = log.display().to_string()),
            (_, None) => message!("runner-needs-no-build"),
        };
        let mut checks = vec![Check::required("builds", Ok(ready))];
        checks.extend(
            entry
                .accommodations
                .iter()
                .cloned()
                .map(Check::accommodation),
        );
        if let Some(class) = &entry.class {
            checks.extend(class.checks(self.supervisor)?);
        }
        if checks.iter().any(Check::refuses) {
            return Ok(checks);
        }
        checks.extend(self.play_tests(entry, seed)?);
        if checks.iter().any(|check| !check.passed) {
            self.rule_out_full_disk(entry)?;
        }
        let Some(failure) = checks.iter_mut().find(|check| check.refuses()) else {
            return Ok(checks);
        };
        let explained = entry.explain(failure.detail.clone());
        if explained != failure.detail {
            failure.detail = explained;
            return Ok(checks);
        }
        let confinement = if entry.is_confined() {
            self.blame_confinement(entry, seed, failure)?
        } else {
            None
        };
        let is_unexplained =
            failure.name == "starts" && failure.detail.includes("runner-advice-silent");
        if confinement.is_none() && entry.is_confined() && is_unexplained {
            let rule = message!("runner-confinement-rule");
            let hint = message!("runner-perhaps-confinement", rule);
            failure.detail = failure.detail.clone().above(hint);
        }
        if let Some(hint) = entry
            .class
            .as_ref()
            .and_then(|class| class.version_hint.clone())
        {
            failure.detail = failure.detail.clone().then(hint);
        }
        checks.extend(confinement.map(|detail| Check::required("confinement", Err(detail))));
        Ok(checks)
    }

    fn play_tests(&self, entry: &Entry, seed: u64) -> io::Result<Vec<Check>> {
        // Some tests expect a bot to hang, so there is a timeout even where matches have none.
        let timeout = self
            .limits
            .timeout
            .or(Some(self.rules.conventions().timeout));
        let runner = MatchRunner {
            limits: Limits {
                timeout,
                grace: TIME_TO_EXIT,
                ..self.limits
            },
            ..*self
        };
        let seed = seed::derive(seed, &[b"admission", entry.name.as_bytes()]);
        let budget = self
            .limits
            .time_budget
            .map(|it| it.saturating_mul(MATCHES_IN_BUDGET));
        let time_left = budget.unwrap_or(Duration::MAX);
        let mut under_test = EntryUnderTest {
            runner,
            entry,
            seed,
            time_left,
            pool: ProcessPool::default(),
        };
        let checks = self.rules.admit(&mut AdmissionTest::new(&mut under_test));
        if !under_test.time_left.is_zero() {
            return checks;
        }
        let detail = message!("runner-out-of-time", budget = time_left);
        Ok(vec![Check::required("time", Err(detail))])
    }

    /// Running a stranger's bot unconfined, to see whether it then passes, is what confinement is
    /// there to prevent. But the usual cause is a log file, and a copy of its folder is safe to write.
    fn blame_confinement(
        &self,
        entry: &Entry,
        seed: u64,
        failure: &Check,
    ) -> io::Result<Option<Message>> {
        let said = failure.detail.to_string().to_lowercase();
        let was_denied = DENIALS.iter().any(|denial| said.contains(denial));
        let is_mute = failure.detail.includes("runner-wrote-nothing");
        let has_stopped = ["starts", "protocol"].contains(&failure.name.as_str()) && !is_mute;
        if !was_denied && !has_stopped {
            return Ok(None);
        }
        let next_failure = match entry.in_writable_copy().map_err(io::Error::other)? {
            Some((copy, _folder)) => self
                .play_tests(&copy, seed)?
                .into_iter()
                .find(Check::refuses),
            None => Some(failure.clone()),
        };
        let rule = message!("runner-confinement-rule");
        Ok(Some(match next_failure {
            None => message!("runner-writes-in-folder", rule),
            Some(Check { name, detail, .. }) if name != failure.name => {
                message!("runner-writes-and-fails", rule, check = name, detail)
            }
            Some(_) if was_denied => message!("runner-was-denied", rule),
            Some(_) => return Ok(None),
        }))
    }
}

struct EntryUnderTest<'a> {
    runner: MatchRunner<'a>,
    entry: &'a Entry,
    seed: u64,
    /// Once this is zero, the tests end with an error.
    time_left: Duration,
    /// An entry that will play match after match in one process is tested so too.
    pool: ProcessPool<'a>,
}

impl TestRunner for EntryUnderTest<'_> {
    fn run(
        &mut self,
        seat: Seat,
        opponent: &str,
        script: &mut Script<()>,
    ) -> io::Result<SeatRecord> {
        self.seed = seed::derive(self.seed, &[]);
        let built_in = Entry::built_in(opponent, 0);
        let opponent = if opponent == ITSELF {
            self.entry
        } else {
            &built_in
        };
        let entries = &PerSeat::from_fn(self.runner.rules.seats(), |other| {
            if other == seat { self.entry } else { opponent }
        });
        let limits = self.runner.limits;
        let time_budget = limits.time_budget.map(|budget| budget.min(self.time_left));
        let runner = MatchRunner {
            limits: Limits {
                time_budget,
                ..limits
            },
            ..self.runner
        };
        let is_reusable = matches!(&self.entry.runner, Runner::Program(it) if it.is_reusable);
        let (.., Said { seats, .. }) =
            runner.play_unfrozen(self.seed, entries, |setup, table| {
                table.reuse_from(&mut self.pool)?;
                script(setup, table)?;
                if is_reusable {
                    table.release(seat, &mut self.pool)?;
                }
                Ok(())
            })?;

        let transcript = &seats[seat].transcript;
        let replies = transcript
            .micros()
            .iter()
            .map(|&micros| Duration::from_micros(micros.into()));
        let unanswered = limits.timeout.filter(|_| transcript.timed_out());
        self.time_left = self
            .time_left
            .saturating_sub(replies.chain(unanswered).sum());
        if self.time_left.is_zero() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        Ok(seats[seat].clone())
    }

    fn diagnose(&self, fault: &Fault, record: &SeatRecord) -> Diagnosis {
        self.runner.diagnose(self.entry, fault, record)
    }
}
