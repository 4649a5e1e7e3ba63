//! Why a request is turned down.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use joute_game::{Message, Translations, message};
use serde::Serialize;

use super::Deadline;
use crate::Error;

#[derive(Debug)]
pub(crate) enum Refusal {
    UnknownToken,
    Forbidden,
    NotFound,
    BadRequest(Message),
    DeadlinePassed(Deadline),
    Started,
    NotStarted,
    NotFrozen,
    NoMarksYet,
    Removed,
    NoUpload,
    NameTaken(String),
    /// With the limit, in bytes.
    TooLarge(u64),
    /// With the limit, in bytes.
    OverQuota(u64),
    TooOften {
        limit: u32,
        wait_seconds: u64,
    },
    TooManyPractices {
        limit: u32,
        wait_seconds: u64,
    },
    Busy,
    StillPractising,
    Failed(Error),
}

#[derive(Serialize)]
struct RefusalJson {
    code: &'static str,
    error: Message,
    translations: Translations,
}

impl Refusal {
    /// The second is for programs.
    pub(crate) fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Refusal::UnknownToken => (StatusCode::UNAUTHORIZED, "unknown-token"),
            Refusal::Forbidden => (StatusCode::FORBIDDEN, "forbidden"),
            Refusal::NotFound => (StatusCode::NOT_FOUND, "not-found"),
            Refusal::BadRequest(_) => (StatusCode::BAD_REQUEST, "bad-request"),
            Refusal::DeadlinePassed(_) => (StatusCode::CONFLICT, "deadline-passed"),
            Refusal::Started => (StatusCode::CONFLICT, "started"),
            Refusal::NotStarted => (StatusCode::CONFLICT, "not-started"),
            Refusal::NotFrozen => (StatusCode::CONFLICT, "not-frozen"),
            Refusal::NoMarksYet => (StatusCode::CONFLICT, "no-marks-yet"),
            Refusal::Removed => (StatusCode::CONFLICT, "removed"),
            Refusal::NoUpload => (StatusCode::CONFLICT, "no-upload"),
            Refusal::NameTaken(_) => (StatusCode::CONFLICT, "name-taken"),
            Refusal::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too-large"),
            Refusal::OverQuota(_) => (StatusCode::PAYLOAD_TOO_LARGE, "over-quota"),
            Refusal::TooOften { .. } | Refusal::TooManyPractices { .. } => {
                (StatusCode::TOO_MANY_REQUESTS, "too-often")
            }
            Refusal::Busy | Refusal::StillPractising => (StatusCode::TOO_MANY_REQUESTS, "busy"),
            Refusal::Failed(_) => (StatusCode::INTERNAL_SERVER_ERROR, "failed"),
        }
    }

    fn message(&self) -> Message {
        let minutes = self.wait_seconds().unwrap_or_default().div_ceil(60);
        match self {
            Refusal::UnknownToken => message!("server-unknown-token"),
            Refusal::Forbidden => message!("server-forbidden"),
            Refusal::NotFound => message!("server-not-found"),
            Refusal::BadRequest(problem) => problem.clone(),
            Refusal::DeadlinePassed(at) => {
                message!("server-deadline-passed", deadline = at.to_string())
            }
            Refusal::Started => message!("server-started"),
            Refusal::NotStarted => message!("server-not-started"),
            Refusal::NotFrozen => message!("server-not-frozen"),
            Refusal::NoMarksYet => message!("server-no-marks-yet"),
            Refusal::Removed => message!("server-removed"),
            Refusal::NoUpload => message!("server-no-upload"),
            Refusal::NameTaken(name) => message!("server-name-taken", name),
            Refusal::TooLarge(limit) => message!("server-too-large", limit = limit >> 20),
            Refusal::OverQuota(limit) => message!("server-over-quota", limit = limit >> 30),
            Refusal::TooOften { limit, .. } => message!("server-too-often", limit, minutes),
            Refusal::TooManyPractices { limit, .. } => {
                message!("server-too-many-practices", limit, minutes)
            }
            Refusal::Busy => message!("server-busy"),
            Refusal::StillPractising => message!("server-still-practising"),
            Refusal::Failed(error) => message!("server-failed", cause = error.to_string()),
        }
    }

    fn wait_seconds(&self) -> Option<u64> {
        match self {
            Refusal::TooOften { wait_seconds, .. }
            | Refusal::TooManyPractices { wait_seconds, .. } => Some(*wait_seconds),
            _ => None,
        }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal::Failed(error)
    }
}

impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Refusal {
        Refusal::Failed(error.into())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, code) = self.status_and_code();
        let advice = match self {
            Refusal::UnknownToken => Some([(header::WWW_AUTHENTICATE, "Bearer".into())]),
            _ => (self.wait_seconds()).map(|wait| [(header::RETRY_AFTER, wait.to_string())]),
        };
        let error = self.message();
        let json = RefusalJson {
            code,
            translations: error.translations(),
            error,
        };
        (status, advice, Json(json)).into_response()
    }
}
