//! The routes of the entrants and the organiser.

mod entrant;
mod organiser;
mod requests;
mod results;

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::routing::get;
use axum::{Extension, Router};

use super::document_cache::DocumentCache;
use super::intake::Intake;
use crate::live_contest::Refusal;
use crate::{Error, LiveContest};

type Shared = State<Arc<LiveContest>>;
type Answer<T> = Result<T, Refusal>;

pub(super) fn routes(
    contest: Arc<LiveContest>,
    documents: &Arc<DocumentCache>,
) -> Result<Router, Error> {
    let page = |start| {
        let page = documents.page(start)?;
        Ok::<_, Error>(get(async move |headers: HeaderMap| {
            ([(header::X_FRAME_OPTIONS, "DENY")], page.answer(&headers))
        }))
    };
    Ok(Router::new()
        .route("/submit", page("portal/submit")?)
        .route("/organiser", page("portal/organiser")?)
        .merge(entrant::routes())
        .merge(organiser::routes())
        .merge(results::routes())
        .layer(Extension(Arc::clone(documents)))
        .layer(Extension(Arc::new(Intake::new(Arc::clone(&contest)))))
        .with_state(contest))
}
