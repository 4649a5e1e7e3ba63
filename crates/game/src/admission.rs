//! The tests that an entry passes before it may play.

use std::io;

use serde::{Deserialize, Serialize};

use crate::message::stored::{StoredCheck, WithMessage};
use crate::{
    Fault, FaultKind, Message, Outcome, Rules, Seat, SeatRecord, Setup, Table, message, private,
};

/// In all of an admission: a bot that needs more has no isolated timeouts.
const RETRIES: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredCheck")]
pub struct Check {
    pub name: String,
    pub passed: bool,
    /// Whether failing it refuses the entry, rather than being a warning.
    pub required: bool,
    /// Of a failure: what was sent, what came back, and how to put it right.
    pub detail: Message,
}

/// What was found to be in order, or what was not.
pub type Finding = Result<Message, Message>;

impl Check {
    pub fn required(name: &str, finding: Finding) -> Check {
        let passed = finding.is_ok();
        let (Ok(detail) | Err(detail)) = finding;
        Check {
            name: name.into(),
            passed,
            required: true,
            detail,
        }
    }

    pub fn advisory(name: &str, finding: Finding) -> Check {
        Check {
            required: false,
            ..Check::required(name, finding)
        }
    }

    pub fn refuses(&self) -> bool {
        self.required && !self.passed
    }

    /// Unlike their plain JSON, this keeps the id and the arguments of each detail.
    pub fn to_stored_json(checks: &[Check]) -> String {
        let stored = checks.iter().map(|check| WithMessage {
            public: check,
            message: &check.detail,
        });
        serde_json::to_string(&Vec::from_iter(stored)).expect("a check has only strings for keys")
    }
}

/// Something to do at a table with the entry in one seat.
pub type Script<'a, T> = dyn FnMut(&Setup, &mut dyn Table) -> io::Result<T> + 'a;

/// Seats the entry under test.
pub trait TestRunner {
    /// Runs the script with a new process and a new seed, and that built-in in each other seat.
    fn run(
        &mut self,
        seat: Seat,
        opponent: &str,
        script: &mut Script<()>,
    ) -> io::Result<SeatRecord>;
}

/// One entry's admission, as a game conducts it.
pub struct AdmissionTest<'a> {
    runner: &'a mut dyn TestRunner,
    retries: u32,
}

/// What a script found, and what the entry said meanwhile.
pub struct TestRun<T> {
    pub found: T,
    pub record: SeatRecord,
}

/// A whole match against a built-in.
pub struct TestMatch {
    pub seat: Seat,
    pub outcome: Outcome,
    pub record: SeatRecord,
    opponent: String,
    seed: u64,
}

impl<'a> AdmissionTest<'a> {
    pub fn new(runner: &'a mut dyn TestRunner) -> AdmissionTest<'a> {
        AdmissionTest {
            runner,
            retries: RETRIES,
        }
    }

    pub fn run<T>(
        &mut self,
        seat: Seat,
        opponent: &str,
        script: &mut Script<T>,
    ) -> io::Result<TestRun<T>> {
        let mut found = None;
        let record = self.runner.run(seat, opponent, &mut |setup, table| {
            script(setup, table).map(|it| found = Some(it))
        })?;
        Ok(TestRun {
            found: found.expect("the runner runs the script"),
            record,
        })
    }

    /// Like [`AdmissionTest::run`], but an isolated timeout, which may be the machine's, gets a
    /// second try.
    pub fn run_with_retry<T>(
        &mut self,
        seat: Seat,
        opponent: &str,
        script: &mut Script<T>,
    ) -> io::Result<TestRun<T>> {
        let run = self.run(seat, opponent, script)?;
        if !run.record.transcript.timed_out() || self.retries == 0 {
            return Ok(run);
        }
        self.retries -= 1;
        self.run(seat, opponent, script)
    }

    /// A match from each seat, or only from the first if the entry never replies.
    pub fn play_each_seat(
        &mut self,
        rules: &dyn Rules,
        opponent: &str,
    ) -> io::Result<Vec<TestMatch>> {
        let mut matches: Vec<TestMatch> = Vec::new();
        for seat in Seat::all(rules.seats()) {
            let mut play = |setup: &Setup, table: &mut dyn Table| {
                Ok((setup.seed, rules.referee(setup, table)?))
            };
            let TestRun {
                found: (seed, outcome),
                record,
            } = self.run_with_retry(seat, opponent, &mut play)?;
            matches.push(TestMatch {
                seat,
                outcome,
                record,
                opponent: opponent.into(),
                seed,
            });
            if matches[0].record.transcript.timed_out() && !matches[0].has_replied() {
                break;
            }
        }
        Ok(matches)
    }
}

impl TestMatch {
    pub fn fault(&self) -> Option<&Fault> {
        self.outcome.seats[self.seat].fault.as_ref()
    }

    fn has_replied(&self) -> bool {
        self.record.transcript.startup_micros().is_some()
    }

    /// The first fault of one of these kinds, told in full.
    pub fn first_fault(matches: &[TestMatch], kinds: &[FaultKind]) -> Option<Message> {
        matches.iter().find_map(|played| {
            let fault = played.fault().filter(|fault| kinds.contains(&fault.kind))?;
            Some(message!(
                "game-test-fault",
                seat = played.seat.to_string(),
                opponent = &played.opponent,
                seed = private(played.seed),
                detail = played.record.with_stderr(fault).detail,
            ))
        })
    }

    /// What every game asks: `starts`, and if it does, `protocol` and `time`.
    pub fn basic_checks(matches: &[TestMatch]) -> Vec<Check> {
        use FaultKind::{Crash, Malformed, Memory, Timeout};
        if !matches.iter().any(TestMatch::has_replied) {
            let fault = TestMatch::first_fault(matches, &FaultKind::ALL)
                .unwrap_or(message!("game-never-replied"));
            return vec![Check::required(
                "starts",
                Err(message!("game-starts-failed", fault)),
            )];
        }
        let protocol = match TestMatch::first_fault(matches, &[Crash, Malformed, Memory]) {
            Some(fault) => Err(message!("game-protocol-failed", fault)),
            None => Ok(message!("game-protocol-passed")),
        };
        let time = match TestMatch::first_fault(matches, &[Timeout]) {
            Some(fault) => Err(message!("game-time-failed", fault)),
            None => Ok(message!("game-time-passed")),
        };
        vec![
            Check::required("starts", Ok(message!("game-starts-passed"))),
            Check::required("protocol", protocol),
            Check::required("time", time),
        ]
    }
}
