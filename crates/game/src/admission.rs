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
        Check { name: name.into(), passed, required: true, detail }
    }

    pub fn advisory(name: &str, finding: Finding) -> Check {
        Check { required: false, ..Check::required(name, finding) }
    }

    pub fn refuses(&self) -> bool {
        self.required && !self.passed
    }

    /// Unlike their plain JSON, this keeps the id and the arguments of each detail.
    pub fn to_stored_json(checks: &[Check]) -> String {
        let stored =
            checks.iter().map(|check| WithMessage { public: check, message: &check.detail });
        serde_json::to_string(&Vec::from_iter(stored)).expect("a check has only strings for keys")
    }
}

/// Something to do at a table with the entry in one seat.
pub type Script<'a, T> = dyn FnMut(&Setup, &mut dyn Table) -> io::Result<T> + 'a;

/// Seats the entry under test.
pub trait Examiner {
    /// Runs the script with a new process and a new seed, and that built-in in each other seat.
    fn run(
        &mut self,
        seat: Seat,
        opponent: &str,
        script: &mut Script<()>,
    ) -> io::Result<SeatRecord>;
}

/// One entry's admission, as a game conducts it.
pub struct Exam<'a> {
    examiner: &'a mut dyn Examiner,
    retries: u32,
}

/// What a script found, and what the entry said meanwhile.
pub struct Sitting<T> {
    pub found: T,
    pub record: SeatRecord,
}

/// A whole match against a built-in.
pub struct Trial {
    pub seat: Seat,
    pub outcome: Outcome,
    pub record: SeatRecord,
    opponent: String,
    seed: u64,
}

impl<'a> Exam<'a> {
    pub fn new(examiner: &'a mut dyn Examiner) -> Exam<'a> {
        Exam { examiner, retries: RETRIES }
    }

    pub fn sit<T>(
        &mut self,
        seat: Seat,
        opponent: &str,
        script: &mut Script<T>,
    ) -> io::Result<Sitting<T>> {
        let mut found = None;
        let record = self.examiner.run(seat, opponent, &mut |setup, table| {
            script(setup, table).map(|it| found = Some(it))
        })?;
        Ok(Sitting { found: found.expect("the examiner runs the script"), record })
    }

    /// Like [`Exam::sit`], but an isolated timeout, which may be the machine's, gets a second try.
    pub fn sit_fairly<T>(
        &mut self,
        seat: Seat,
        opponent: &str,
        script: &mut Script<T>,
    ) -> io::Result<Sitting<T>> {
        let sitting = self.sit(seat, opponent, script)?;
        if !sitting.record.transcript.timed_out() || self.retries == 0 {
            return Ok(sitting);
        }
        self.retries -= 1;
        self.sit(seat, opponent, script)
    }

    /// A match from each seat, or only from the first if the entry never replies.
    pub fn play_each_seat(&mut self, rules: &dyn Rules, opponent: &str) -> io::Result<Vec<Trial>> {
        let mut trials: Vec<Trial> = Vec::new();
        for seat in Seat::all(rules.seats()) {
            let mut play = |setup: &Setup, table: &mut dyn Table| {
                Ok((setup.seed, rules.referee(setup, table)?))
            };
            let Sitting { found: (seed, outcome), record } =
                self.sit_fairly(seat, opponent, &mut play)?;
            trials.push(Trial { seat, outcome, record, opponent: opponent.into(), seed });
            if trials[0].record.transcript.timed_out() && !trials[0].has_replied() {
                break;
            }
        }
        Ok(trials)
    }
}

impl Trial {
    pub fn fault(&self) -> Option<&Fault> {
        self.outcome.seats[self.seat].fault.as_ref()
    }

    fn has_replied(&self) -> bool {
        self.record.transcript.startup_micros().is_some()
    }

    /// The first fault of one of these kinds, told in full.
    pub fn first_fault(trials: &[Trial], kinds: &[FaultKind]) -> Option<Message> {
        trials.iter().find_map(|trial| {
            let fault = trial.fault().filter(|fault| kinds.contains(&fault.kind))?;
            Some(message!(
                "game-test-fault",
                seat = trial.seat.to_string(),
                opponent = &trial.opponent,
                seed = private(trial.seed),
                detail = trial.record.with_stderr(fault).detail,
            ))
        })
    }

    /// What every game asks: `starts`, and if it does, `protocol` and `time`.
    pub fn basic_checks(trials: &[Trial]) -> Vec<Check> {
        use FaultKind::{Crash, Malformed, Memory, Timeout};
        if !trials.iter().any(Trial::has_replied) {
            let fault = Trial::first_fault(trials, &FaultKind::ALL)
                .unwrap_or(message!("game-never-replied"));
            return vec![Check::required("starts", Err(message!("game-starts-failed", fault)))];
        }
        let protocol = match Trial::first_fault(trials, &[Crash, Malformed, Memory]) {
            Some(fault) => Err(message!("game-protocol-failed", fault)),
            None => Ok(message!("game-protocol-passed")),
        };
        let time = match Trial::first_fault(trials, &[Timeout]) {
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
