//! The JSON documents that entrants and the organiser are given. A text of joute's own is in
//! English, and beside that in every language.

use jiff::Timestamp;
use joute_game::{Check, Message, Translations};
use joute_tournament::{LadderState, Ruling};
use serde::Serialize;

use super::log::Logged;
use super::registry::Practice;
use super::{Deadline, Entrant, Phase, Token};

/// What the organiser sees.
#[derive(Serialize)]
pub(crate) struct Overview {
    pub phase: Phase,
    #[serde(flatten)]
    pub failure: FailureView,
    pub ladder: Option<LadderState>,
    #[serde(rename = "final")]
    pub knockout: Option<FinalView>,
    pub call: CallForEntries,
    pub entrants: Vec<EntrantRow>,
    pub log: Vec<Logged>,
}

#[derive(Serialize)]
pub(crate) struct FinalView {
    pub finalists: usize,
    /// Both count ties.
    pub played: usize,
    pub revealed: usize,
}

#[derive(Serialize)]
pub(crate) struct EntrantRow {
    #[serde(flatten)]
    pub entrant: Entrant,
    #[serde(flatten)]
    pub standing: Standing,
    pub columns: Vec<(String, String)>,
    /// The latest.
    pub upload: Option<UploadView>,
}

/// What an entrant sees.
#[derive(Serialize)]
pub(crate) struct EntrantView {
    #[serde(flatten)]
    pub entrant: Entrant,
    #[serde(flatten)]
    pub standing: Standing,
    pub phase: Phase,
    pub ladder: Option<LadderState>,
    pub call: CallForEntries,
    pub uploads: Vec<UploadView>,
    pub opponents: Vec<String>,
    /// The latest.
    pub practice: Option<Practice>,
    pub log: Vec<Logged>,
}

#[derive(Serialize)]
pub(crate) struct Standing {
    pub status: Status,
    pub playing_upload: Option<i64>,
    /// On a ladder, the one that plays next if it is admitted.
    #[serde(skip)]
    pub upload_under_test: Option<i64>,
    pub ruling: Option<RulingView>,
    pub extension: Option<Deadline>,
    /// Their name in the results, once that upload is in them.
    pub entry: Option<String>,
    pub disqualification: Option<Translations>,
}

#[derive(Serialize)]
pub(crate) struct RulingView {
    #[serde(flatten)]
    pub ruling: Ruling,
    pub is_from_file: bool,
}

#[derive(Serialize)]
pub(crate) struct CallForEntries {
    pub deadline: Option<Deadline>,
    /// The code with which an upload would now be refused.
    pub closed: Option<&'static str>,
    pub max_upload_bytes: u64,
    pub uploads_per_hour: u32,
    pub practices_per_hour: u32,
}

#[derive(Serialize)]
pub(crate) struct UploadView {
    pub number: i64,
    pub file: String,
    pub bytes: u64,
    pub received: Timestamp,
    pub checks: Option<Vec<CheckView>>,
    pub status: Status,
    /// Why joute could not examine it.
    #[serde(flatten)]
    pub failure: FailureView,
}

/// An upload has one of the first four. The others are an entrant's only.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Pending,
    Admitted,
    Refused,
    Unexamined,
    Missing,
    Disqualified,
    Removed,
}

#[derive(Serialize)]
pub(crate) struct CheckView {
    #[serde(flatten)]
    check: Check,
    translations: Translations,
}

#[derive(Serialize)]
pub(crate) struct FailureView {
    failure: Option<Message>,
    failure_translations: Option<Translations>,
}

#[derive(Serialize)]
pub(crate) struct Invitations {
    links: Vec<Link>,
    /// The names that had a link already.
    known: Vec<String>,
}

/// It is relative to the server's address, which a proxy may change. Browsers send nothing after
/// the `#`, so a token is in no log.
#[derive(Serialize)]
struct Link {
    #[serde(flatten)]
    entrant: Entrant,
    link: String,
    token: Token,
}

#[derive(Serialize)]
pub(crate) struct OrganiserLink {
    link: String,
    token: Token,
}

impl CheckView {
    pub(super) fn of(check: &Check) -> CheckView {
        CheckView {
            translations: check.detail.translations(),
            check: check.clone(),
        }
    }
}

impl From<Option<&Message>> for FailureView {
    fn from(failure: Option<&Message>) -> FailureView {
        FailureView {
            failure: failure.cloned(),
            failure_translations: failure.map(Message::translations),
        }
    }
}

impl Invitations {
    pub(super) fn new(issued: Vec<(Entrant, Token)>, known: Vec<String>) -> Invitations {
        let link = |(entrant, token): (Entrant, Token)| Link {
            link: format!("submit#entrant={}&token={token}", entrant.id),
            entrant,
            token,
        };
        Invitations {
            links: issued.into_iter().map(link).collect(),
            known,
        }
    }
}

impl OrganiserLink {
    pub(super) fn new(token: Token) -> OrganiserLink {
        OrganiserLink {
            link: format!("organiser#token={token}"),
            token,
        }
    }
}
