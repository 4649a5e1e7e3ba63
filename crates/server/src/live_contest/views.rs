//! The JSON documents that entrants and the organiser are given.

use jiff::Timestamp;
use serde::Serialize;

use super::{Entrant, Phase, Token, Upload};

/// What the organiser sees.
#[derive(Serialize)]
pub(crate) struct Overview {
    pub phase: Phase,
    pub failure: Option<String>,
    pub call: CallForEntries,
    pub entrants: Vec<LatestUpload>,
}

#[derive(Serialize)]
pub(crate) struct LatestUpload {
    #[serde(flatten)]
    pub entrant: Entrant,
    pub upload: Option<UploadView>,
}

/// What an entrant sees.
#[derive(Serialize)]
pub(crate) struct EntrantView {
    #[serde(flatten)]
    pub entrant: Entrant,
    pub call: CallForEntries,
    pub uploads: Vec<UploadView>,
}

#[derive(Serialize)]
pub(crate) struct CallForEntries {
    pub deadline: Option<Timestamp>,
    /// The code with which an upload would now be refused.
    pub closed: Option<&'static str>,
    pub max_upload_bytes: u64,
    pub uploads_per_hour: u32,
}

#[derive(Serialize)]
pub(crate) struct UploadView {
    #[serde(flatten)]
    pub upload: Upload,
    pub status: UploadStatus,
    /// Why joute could not examine it.
    pub failure: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum UploadStatus {
    Pending,
    Admitted,
    Refused,
    Unexamined,
}

#[derive(Serialize)]
pub(crate) struct Invitations {
    links: Vec<Link>,
    /// The names that had a link already.
    known: Vec<String>,
}

#[derive(Serialize)]
struct Link {
    #[serde(flatten)]
    entrant: Entrant,
    link: String,
    token: Token,
}

impl Invitations {
    /// A link is relative to the server's address, which a proxy may change. Browsers send nothing
    /// after the `#`, so a token is in no log.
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
