//! The tests that an entry passes before it may play.

use std::io;

use serde::{Deserialize, Serialize};

use crate::message::stored::{StoredCheck, WithMessage};
use crate::{
    Diagnosis, Fault, FaultKind, Message, Outcome, Rules, Seat, SeatRecord, Setup, Table,
    diagnosis, message,
};

/// In all of an admission: a bot that needs more has no isolated timeouts.
const RETRIES: u32 = 2;

/// In place of a built-in's name: the entry under test takes the other seats too.
pub const ITSELF: &str = "itself";

const ACCOMMODATION: &str = "accommodation";
/// A bot that mistakes its seat shows it at once. A later fault comes of the position.
const OPENING_REPLIES: usize = 10;

const REFEREE: &str = "referee";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredCheck")]
pub struct Check {
    pub name: String,
    pub passed: bool,
    /// Whether failing it refuses the entry, rather than being a warning.
    pub required: bool,
    /// Of a failure: the cause on the first line, then the evidence and any advice.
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

    /// Something that joute did to make an entry run. It is no failure, but is shown as a remark.
    pub fn accommodation(detail: Message) -> Check {
        Check::advisory(ACCOMMODATION, Ok(detail))
    }

    pub fn is_accommodation(&self) -> bool {
        self.name == ACCOMMODATION
    }

    /// The tests could not be finished, which is not held against the entry.
    pub fn of_referee(failure: Message) -> Check {
        Check::advisory(REFEREE, Err(failure))
    }

    /// The same, for a reader who must not see what the referee wrote.
    pub fn of_referee_without_evidence() -> Check {
        Check::of_referee(message!("game-referee-failed-in-admission"))
    }

    pub fn blames_referee(&self) -> bool {
        self.name == REFEREE && !self.passed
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
    /// Runs the script in a new match, with a new seed, and that built-in in each other seat.
    fn run(
        &mut self,
        seat: Seat,
        opponent: &str,
        script: &mut Script<()>,
    ) -> io::Result<SeatRecord>;

    /// A runner that knows what the entry is written in can add advice.
    fn diagnose(&self, fault: &Fault, _record: &SeatRecord) -> Diagnosis {
        Diagnosis::of(fault)
    }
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
    pub(crate) opponent: String,
    pub(crate) seed: u64,
    /// Of its fault, if it has one.
    pub(crate) diagnosis: Option<Diagnosis>,
    /// Whether the fault came again from this seat, and not from the others.
    depends_on_seat: bool,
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

    /// A match from each seat. Only the first counts if the entry never replies in it.
    pub fn play_each_seat(
        &mut self,
        rules: &dyn Rules,
        opponent: &str,
    ) -> io::Result<Vec<TestMatch>> {
        let mut matches = vec![self.play(rules, Seat::FIRST, opponent, true)?];
        let is_mute = matches[0].record.transcript.timed_out() && !matches[0].has_replied();
        for seat in Seat::all(rules.seats()).skip(1) {
            matches.push(self.play(rules, seat, opponent, !is_mute)?);
        }
        if let Some(index) = matches.iter().position(|it| it.fails_alone(&matches)) {
            let played = &mut matches[index];
            // A bot that fails now and then would often seem to fail from one seat. A timeout has
            // had its second try.
            played.depends_on_seat = played.record.transcript.timed_out()
                || self.play(rules, played.seat, opponent, false)?.fault_kind()
                    == played.fault_kind();
        }
        if is_mute {
            matches.truncate(1);
        }
        Ok(matches)
    }

    fn play(
        &mut self,
        rules: &dyn Rules,
        seat: Seat,
        opponent: &str,
        may_retry: bool,
    ) -> io::Result<TestMatch> {
        let mut play =
            |setup: &Setup, table: &mut dyn Table| Ok((setup.seed, rules.referee(setup, table)?));
        let run = if may_retry {
            self.run_with_retry(seat, opponent, &mut play)?
        } else {
            self.run(seat, opponent, &mut play)?
        };
        let (seed, outcome) = run.found;
        let fault = outcome.seats[seat].fault.as_ref();
        Ok(TestMatch {
            seat,
            diagnosis: fault.map(|fault| self.runner.diagnose(fault, &run.record)),
            outcome,
            record: run.record,
            opponent: opponent.into(),
            seed,
            depends_on_seat: false,
        })
    }
}

impl TestMatch {
    pub fn fault(&self) -> Option<&Fault> {
        self.outcome.seats[self.seat].fault.as_ref()
    }

    pub fn has_replied(&self) -> bool {
        self.record.transcript.startup_micros().is_some()
    }

    fn fault_kind(&self) -> Option<FaultKind> {
        self.fault().map(|fault| fault.kind)
    }

    /// Whether it has a fault early on, and each match from another seat has none, or another kind
    /// later on.
    fn fails_alone(&self, matches: &[TestMatch]) -> bool {
        let replies = |played: &TestMatch| played.record.transcript.micros().len();
        let does_better = |other: &TestMatch| {
            other.fault().is_none()
                || other.fault_kind() != self.fault_kind() && replies(other) > replies(self) + 1
        };
        let mut others = matches.iter().filter(|other| other.seat != self.seat);
        self.fault().is_some() && replies(self) <= OPENING_REPLIES && others.all(does_better)
    }

    /// The first fault of one of these kinds, told in full.
    pub fn first_fault(matches: &[TestMatch], kinds: &[FaultKind]) -> Option<Message> {
        let has_one = |it: &&TestMatch| it.fault_kind().is_some_and(|kind| kinds.contains(&kind));
        let played = matches.iter().find(has_one)?;
        diagnosis::tell(
            played,
            played.depends_on_seat && played.fails_alone(matches),
        )
    }

    /// Whether a [fault that was told](TestMatch::first_fault) comes only from one seat.
    pub fn blames_seat(told: &Message) -> bool {
        told.includes("game-only-from-seat")
    }

    /// What every game asks: `starts`, and if it does, `protocol` and `time`.
    pub fn basic_checks(matches: &[TestMatch]) -> Vec<Check> {
        use FaultKind::{Crash, Malformed, Memory, Timeout};
        if !matches.iter().any(TestMatch::has_replied) {
            let fault = TestMatch::first_fault(matches, &FaultKind::ALL)
                .unwrap_or(message!("game-never-replied"));
            return vec![Check::required("starts", Err(fault))];
        }
        let protocol = match TestMatch::first_fault(matches, &[Crash, Malformed, Memory]) {
            Some(fault) => Err(fault),
            None => Ok(message!("game-protocol-passed")),
        };
        let time = match TestMatch::first_fault(matches, &[Timeout]) {
            Some(fault) => Err(fault),
            None => Ok(message!("game-time-passed")),
        };
        vec![
            Check::required("starts", Ok(message!("game-starts-passed"))),
            Check::required("protocol", protocol),
            Check::required("time", time),
        ]
    }
}
