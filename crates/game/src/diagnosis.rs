//! A fault in the admission tests, as its entry's author is told of it.

use crate::text::{evidence, headline};
use crate::{Argument, Fault, FaultKind, Message, SeatRecord, TestMatch, message, private};

/// What went wrong in one line, and what to do about it if the evidence does not show that.
pub struct Diagnosis {
    pub cause: Message,
    pub advice: Option<Message>,
}

impl Diagnosis {
    /// From the fault alone.
    pub fn of(fault: &Fault) -> Diagnosis {
        let cause = match (fault.part("detail"), fault.part("expected")) {
            (Some(detail), Some(expected)) if fault.kind == FaultKind::Malformed => {
                message!("game-expected", expected, detail)
            }
            (Some(Argument::Message(detail)), _) => detail.clone(),
            _ => fault.detail.clone(),
        };
        Diagnosis {
            cause,
            advice: None,
        }
    }
}

/// The cause, the evidence, when it happened, and any advice, each on lines of its own.
pub(crate) fn tell(played: &TestMatch, is_seat_to_blame: bool) -> Option<Message> {
    let fault = played.fault()?;
    let Diagnosis { cause, advice } = played.diagnosis.as_ref()?;
    let seat = &played.seat.to_string();
    let mut told = with_headline(cause, fault.kind, &played.record);
    if is_seat_to_blame {
        told = message!("game-only-from-seat", seat, cause = told);
    }
    let evidence = evidence(played.record.stderr.as_bytes());
    if !evidence.is_empty() {
        told = told.above(message!("game-stderr", evidence = private(evidence)));
    }
    let opponent = &played.opponent;
    let seed = private(played.seed);
    told = told.above(match fault.part("sent") {
        Some(sent) => message!("game-test-exchange", seat, opponent, seed, sent),
        None => message!("game-test-match", seat, opponent, seed),
    });
    let seat_advice = is_seat_to_blame.then_some(message!("game-seat-advice"));
    let advice = seat_advice.or_else(|| advice.clone());
    Some(advice.into_iter().fold(told, Message::above))
}

/// After any other fault, an error may be only how the bot took the closing of its input.
fn with_headline(cause: &Message, kind: FaultKind, record: &SeatRecord) -> Message {
    match headline(record.stderr.as_bytes()) {
        Some(error) if kind == FaultKind::Crash => {
            message!("game-with-error", cause, error = private(error))
        }
        _ => cause.clone(),
    }
}
