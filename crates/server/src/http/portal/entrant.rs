//! The routes of one entrant, which the organiser may use too.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use futures_util::StreamExt;
use joute_game::message;
use serde::{Deserialize, Serialize};

use super::requests::{For, Given, Numbered};
use super::{Answer, Shared};
use crate::LiveContest;
use crate::http::blocking;
use crate::http::connection::Arrival;
use crate::http::intake::{Intake, LONGEST_SILENCE, Upload};
use crate::http::prepared::{JSON, Prepared};
use crate::live_contest::Refusal;
use crate::live_contest::views::EntrantView;

#[derive(Deserialize)]
struct FileName {
    file: String,
}

#[derive(Deserialize)]
struct Opponent {
    opponent: String,
}

#[derive(Serialize)]
struct Receipt {
    number: i64,
}

pub(super) fn routes() -> Router<Arc<LiveContest>> {
    Router::new()
        .route("/api/entrants/{id}", get(view))
        .route("/api/entrants/{id}/uploads", post(upload))
        .route("/api/entrants/{id}/uploads/{number}", get(download))
        .route("/api/entrants/{id}/practices", post(practise))
        .route("/api/entrants/{id}/practices/{number}", get(replay))
}

async fn view(For(id, _): For, State(contest): Shared) -> Answer<Json<EntrantView>> {
    blocking(move || contest.entrant_view(id).map(Json)).await
}

async fn download(
    For(id, _): For,
    Numbered { number }: Numbered,
    State(contest): Shared,
) -> Answer<impl IntoResponse> {
    let contents = blocking(move || Ok(std::fs::read(contest.uploaded_file(id, number)?)?)).await?;
    Ok(([(header::CONTENT_DISPOSITION, "attachment")], contents))
}

async fn upload(
    For(entrant, sender): For,
    name: Result<Query<FileName>, QueryRejection>,
    Extension(intake): Extension<Arc<Intake>>,
    Extension(arrival): Extension<Arrival>,
    body: Body,
) -> Answer<impl IntoResponse> {
    let mut pieces = body.into_data_stream();
    let number = match name {
        Ok(Query(FileName { file })) => {
            let upload = Upload {
                entrant,
                sender,
                file,
                arrival,
            };
            intake.take(upload, &mut pieces).await
        }
        Err(_) => Err(Refusal::BadRequest(message!("server-unnamed-file"))),
    };
    // Hung up on while it is still sending, a browser shows a broken connection and not the reason.
    let _ = tokio::time::timeout(LONGEST_SILENCE, async {
        while let Some(Ok(_)) = pieces.next().await {}
    })
    .await;
    Ok((StatusCode::CREATED, Json(Receipt { number: number? })))
}

async fn practise(
    For(id, _): For,
    State(contest): Shared,
    Given(Opponent { opponent }): Given<Opponent>,
) -> Answer<impl IntoResponse> {
    let number = blocking(move || contest.ask_for_practice(id, &opponent)).await?;
    Ok((StatusCode::ACCEPTED, Json(Receipt { number })))
}

async fn replay(
    For(id, _): For,
    Numbered { number }: Numbered,
    State(contest): Shared,
    headers: HeaderMap,
) -> Answer<impl IntoResponse> {
    let gzip = blocking(move || contest.practice_replay(id, number)).await?;
    let replay = Prepared::new(gzip, JSON).answer(&headers);
    Ok(([(header::CACHE_CONTROL, "no-store")], replay))
}
