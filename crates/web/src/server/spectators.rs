//! The routes that need no token.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::Response;
use axum::routing::get;

use super::newsroom::Newsroom;
use crate::Error;
use crate::night::Refusal;

pub(super) fn routes(newsroom: &Arc<Newsroom>) -> Result<Router, Error> {
    let page = newsroom.page("main")?;
    Ok(Router::new()
        .route("/", get(async move |headers: HeaderMap| page.answer(&headers)))
        .route("/data/{*name}", get(document))
        .with_state(Arc::clone(newsroom)))
}

async fn document(
    State(newsroom): State<Arc<Newsroom>>,
    Path(name): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    let document = match name.parse() {
        Ok(name) => newsroom.document(name).await?,
        Err(()) if name == "summary.json" => newsroom.summary(),
        Err(()) => return Err(Refusal::NotFound),
    };
    Ok(document.answer(&headers))
}
