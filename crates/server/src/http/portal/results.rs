//! The private side of the results: the marks for the organiser, and each entrant's own feedback.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Extension, Router};
use joute_report::{Error as ReportError, Export, Results, to_json};
use joute_tournament::{Entrant, StoreError};

use super::requests::{For, Numbered, Organiser};
use super::{Answer, Shared};
use crate::LiveContest;
use crate::http::blocking;
use crate::http::document_cache::DocumentCache;
use crate::http::prepared::{CSV, JSON};
use crate::live_contest::Refusal;

type Documents = Extension<Arc<DocumentCache>>;

pub(super) fn routes() -> Router<Arc<LiveContest>> {
    Router::new()
        .route("/api/contest/marks.csv", get(marks))
        .route("/api/entrants/{id}/feedback", get(feedback))
        .route("/api/entrants/{id}/matches/{number}", get(replay))
}

/// From the store itself, since the spectators' snapshot may be from before the last order.
async fn marks(
    _: Organiser,
    State(contest): Shared,
    Extension(documents): Documents,
) -> Answer<impl IntoResponse> {
    let export = move || {
        if !contest.is_stored() {
            return Err(Refusal::NoMarksYet);
        }
        let mut csv = Vec::new();
        (documents.read_results()?.export(Export::MarksCsv, &mut csv)).map_err(refusal)?;
        Ok(csv)
    };
    Ok(([(header::CONTENT_TYPE, CSV)], blocking(export).await?))
}

/// It is null until the entrant has an entry in the results.
async fn feedback(
    For(id, _): For,
    contest: Shared,
    documents: Documents,
) -> Answer<impl IntoResponse> {
    of_entry(id, contest, documents, |results, entry| {
        let feedback = entry.map(|entry| results.feedback_for(&entry.name));
        Ok(to_json(&feedback.transpose().map_err(refusal)?))
    })
    .await
}

async fn replay(
    For(id, _): For,
    Numbered { number }: Numbered,
    contest: Shared,
    documents: Documents,
) -> Answer<impl IntoResponse> {
    of_entry(id, contest, documents, move |results, entry| {
        results
            .replay_for(entry.ok_or(Refusal::NotFound)?, number.cast_unsigned())
            .map_err(refusal)
    })
    .await
}

async fn of_entry(
    id: i64,
    State(contest): Shared,
    Extension(documents): Documents,
    write: impl FnOnce(&Results, Option<&Entrant>) -> Answer<Vec<u8>> + Send + 'static,
) -> Answer<impl IntoResponse> {
    let json = documents.private(move |results| {
        let uploads = contest.upload_numbers(id)?;
        let is_own = |entry: &&Entrant| entry.upload.is_some_and(|it| uploads.contains(&it));
        let entry = results.contest().entrants.iter().find(is_own);
        write(results, entry)
    });
    Ok(([(header::CONTENT_TYPE, JSON)], json.await?))
}

fn refusal(error: ReportError) -> Refusal {
    match error {
        ReportError::Store(StoreError::NoSuchMatch(_)) => Refusal::NotFound,
        ReportError::MarksNotFinal => Refusal::NoMarksYet,
        other => Refusal::Failed(other.into()),
    }
}
