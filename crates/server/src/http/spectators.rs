//! The routes that need no token.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::Response;
use axum::routing::get;

use super::document_cache::DocumentCache;
use crate::Error;
use crate::live_contest::Refusal;

pub(super) fn routes(documents: &Arc<DocumentCache>) -> Result<Router, Error> {
    let page = documents.page("main")?;
    Ok(Router::new()
        .route(
            "/",
            get(async move |headers: HeaderMap| page.answer(&headers)),
        )
        .route("/data/{*name}", get(document))
        .with_state(Arc::clone(documents)))
}

async fn document(
    State(documents): State<Arc<DocumentCache>>,
    Path(name): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    let document = match name.parse() {
        Ok(name) => documents.document(name).await?,
        Err(()) if name == "summary.json" => documents.summary(),
        Err(()) => return Err(Refusal::NotFound),
    };
    Ok(document.answer(&headers))
}
