//! What to suggest to the author of an entry that failed a test, given what it is written in.

use std::time::Duration;

use joute_entry::Entry;
use joute_game::text::{evidence, headline};
use joute_game::{Argument, Diagnosis, Fault, FaultKind, Message, SeatRecord, message};

use crate::MatchRunner;

impl MatchRunner<'_> {
    pub(crate) fn diagnose(&self, entry: &Entry, fault: &Fault, record: &SeatRecord) -> Diagnosis {
        let mut cause = Diagnosis::of(fault).cause;
        // An adapter does the reading, the writing and the flushing.
        let speaks_protocol = entry.class.is_none() && !self.is_adapted_script(entry);
        let is_silent = evidence(record.stderr.as_bytes()).is_empty();
        let advice = match (fault.kind, cause.id()) {
            (_, "sandbox-wrote-nothing") => {
                if let Some(timeout) = cause.argument("timeout") {
                    cause = message!("runner-wrote-nothing", timeout);
                }
                Some(if speaks_protocol && !self.was_busy(record) {
                    flush_advice(entry)
                } else {
                    message!("runner-advice-busy")
                })
            }
            (_, "sandbox-no-line-feed") => Some(flush_advice(entry)),
            (_, "sandbox-no-reply") if speaks_protocol => Some(message!("runner-advice-stuck")),
            (_, "sandbox-no-reply") => Some(message!("runner-advice-busy")),
            (_, "sandbox-ended") if speaks_protocol && is_normal_exit(&cause) => {
                let has_failed = headline(record.stderr.as_bytes()).is_some();
                (!has_failed).then_some(message!("runner-advice-keep-reading"))
            }
            (_, "sandbox-ended") if is_silent => Some(message!("runner-advice-silent")),
            (FaultKind::Malformed, _) if speaks_protocol => Some(message!("runner-advice-stdout")),
            _ => None,
        };
        Diagnosis { cause, advice }
    }

    /// Whether it computed while its first reply was due. One that has not flushed waits for input,
    /// though it may spin once that closes.
    fn was_busy(&self, record: &SeatRecord) -> bool {
        let allowed = self.limits.timeout.unwrap_or_default() + self.limits.startup;
        Duration::from_micros(record.usage.cpu_micros) > allowed / 2 + self.limits.grace
    }
}

fn is_normal_exit(ended: &Message) -> bool {
    let Some(Argument::Message(exit)) = ended.argument("exit") else {
        return false;
    };
    matches!(exit.argument("code"), Some(Argument::Number(0)))
}

fn flush_advice(entry: &Entry) -> Message {
    message!(
        "runner-advice-flush",
        language = entry.language().unwrap_or_default()
    )
}
