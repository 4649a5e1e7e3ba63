//! Why a request is turned down.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::Deadline;
use crate::Error;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("this link is incomplete, or has been replaced; ask the organiser for a new one")]
    UnknownToken,
    #[error("this link does not allow that")]
    Forbidden,
    #[error("there is no such thing here")]
    NotFound,
    #[error("{0}")]
    BadRequest(String),
    #[error("the deadline was {0}; uploads are closed, and the last one before it stands")]
    DeadlinePassed(Deadline),
    #[error("the tournament has started; uploads are closed, and the last one before it stands")]
    Started,
    #[error("the file is larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(u64),
    #[error(
        "your uploads would pass the limit of {} GiB in all, so your last one stands; \
         the organiser can still upload for you", .0 >> 30
    )]
    OverQuota(u64),
    #[error("the limit is {limit} uploads an hour; try again in {} min", .wait_seconds.div_ceil(60))]
    TooOften { limit: u32, wait_seconds: u64 },
    #[error("an earlier upload is still on its way; wait for it")]
    Busy,
    #[error("the server failed, and changed nothing: {0}")]
    Failed(#[from] Error),
}

#[derive(Serialize)]
struct RefusalJson {
    code: &'static str,
    error: String,
}

impl Refusal {
    /// The second is for programs, and for the page to say it in its own language.
    pub(crate) fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Refusal::UnknownToken => (StatusCode::UNAUTHORIZED, "unknown-token"),
            Refusal::Forbidden => (StatusCode::FORBIDDEN, "forbidden"),
            Refusal::NotFound => (StatusCode::NOT_FOUND, "not-found"),
            Refusal::BadRequest(_) => (StatusCode::BAD_REQUEST, "bad-request"),
            Refusal::DeadlinePassed(_) => (StatusCode::CONFLICT, "deadline-passed"),
            Refusal::Started => (StatusCode::CONFLICT, "started"),
            Refusal::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too-large"),
            Refusal::OverQuota(_) => (StatusCode::PAYLOAD_TOO_LARGE, "over-quota"),
            Refusal::TooOften { .. } => (StatusCode::TOO_MANY_REQUESTS, "too-often"),
            Refusal::Busy => (StatusCode::TOO_MANY_REQUESTS, "busy"),
            Refusal::Failed(_) => (StatusCode::INTERNAL_SERVER_ERROR, "failed"),
        }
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
            Refusal::TooOften { wait_seconds, .. } => {
                Some([(header::RETRY_AFTER, wait_seconds.to_string())])
            }
            _ => None,
        };
        (
            status,
            advice,
            Json(RefusalJson {
                code,
                error: self.to_string(),
            }),
        )
            .into_response()
    }
}
