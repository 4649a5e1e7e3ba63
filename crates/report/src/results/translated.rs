//! Faults, checks and remarks as the page reads them: with their texts in every language.

use joute_game::{Check, Fault, FaultKind, Message, Translations};
use serde::Serialize;

use super::Results;

#[derive(Serialize)]
pub(super) struct FaultJson {
    kind: FaultKind,
    detail: Translations,
}

#[derive(Serialize)]
pub(super) struct CheckJson<'a> {
    name: &'a str,
    passed: bool,
    required: bool,
    detail: Translations,
    /// Whether the detail lacks its private arguments.
    is_withheld: bool,
}

/// Of a disqualification, or of a remark.
#[derive(Serialize)]
pub(super) struct ReasonJson<'a> {
    pub name: &'a str,
    pub reason: Translations,
    pub is_withheld: bool,
}

impl From<&Fault> for FaultJson {
    fn from(fault: &Fault) -> FaultJson {
        FaultJson {
            kind: fault.kind,
            detail: fault.detail.translations(),
        }
    }
}

impl Results {
    /// A check's detail may quote stderr, or the source in a compiler's words.
    pub(super) fn check_json<'a>(&self, check: &'a Check, shows_private: bool) -> CheckJson<'a> {
        // What a referee wrote may give its game away.
        let detail = if check.blames_referee() && !self.disclosure.stderr {
            &Check::of_referee_without_evidence().detail
        } else {
            &check.detail
        };
        CheckJson {
            name: &check.name,
            passed: check.passed,
            required: check.required,
            detail: self.publish(detail, shows_private).translations(),
            is_withheld: !shows_private && detail.has_private(),
        }
    }

    pub(super) fn reason_json<'a>(&self, name: &'a str, reason: &Message) -> ReasonJson<'a> {
        ReasonJson {
            name,
            reason: self.publish_evidence(reason).translations(),
            is_withheld: !self.disclosure.has_evidence() && reason.has_private(),
        }
    }

    /// It may quote the seed and the stderr of a match.
    pub(super) fn publish_evidence(&self, evidence: &Message) -> Message {
        self.publish(evidence, self.disclosure.has_evidence())
    }

    fn publish(&self, message: &Message, shows_private: bool) -> Message {
        let message = self.without_folder(message);
        if shows_private {
            message
        } else {
            message.without_private()
        }
    }
}
