//! Faults and checks as they are stored: their public JSON, and the `message` behind its `detail`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::{Language, catalogue};
use crate::{Argument, Check, Fault, FaultKind, Message, private};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Message")]
pub(super) struct Parts {
    id: Cow<'static, str>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    args: BTreeMap<Cow<'static, str>, Argument>,
}

#[derive(Serialize)]
pub(crate) struct WithMessage<'a, T> {
    #[serde(flatten)]
    pub public: &'a T,
    #[serde(with = "Parts")]
    pub message: &'a Message,
}

pub(crate) fn fault<S: Serializer>(fault: &Option<Fault>, to: S) -> Result<S::Ok, S::Error> {
    fault
        .as_ref()
        .map(|fault| WithMessage {
            public: fault,
            message: &fault.detail,
        })
        .serialize(to)
}

#[derive(Deserialize)]
pub(crate) struct StoredFault {
    kind: FaultKind,
    detail: String,
    #[serde(default)]
    message: Value,
}

#[derive(Deserialize)]
pub(crate) struct StoredCheck {
    name: String,
    passed: bool,
    required: bool,
    detail: String,
    #[serde(default)]
    message: Value,
}

/// The first release stored no message, and a later one may store one that this one cannot read.
fn read(message: Value) -> Option<Message> {
    Parts::deserialize(message)
        .ok()
        .filter(|it| catalogue::format(it, Language::English).is_some())
}

impl From<StoredFault> for Fault {
    fn from(
        StoredFault {
            kind,
            detail,
            message,
        }: StoredFault,
    ) -> Fault {
        Fault::new(
            kind,
            read(message).unwrap_or_else(|| Message::plain(detail)),
        )
    }
}

impl From<StoredCheck> for Check {
    fn from(
        StoredCheck {
            name,
            passed,
            required,
            detail,
            message,
        }: StoredCheck,
    ) -> Check {
        // Any part of a check's bare text may be stderr, source or a seed.
        let detail = read(message).unwrap_or_else(|| Message::plain(private(detail)));
        Check {
            name,
            passed,
            required,
            detail,
        }
    }
}
