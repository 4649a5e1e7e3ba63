//! The routes of the entrants and the organiser.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use futures_util::StreamExt;
use serde::{Deserialize, Serialize};

use super::blocking;
use super::connection::Arrival;
use super::document_cache::DocumentCache;
use super::intake::{Intake, LONGEST_SILENCE, Upload};
use crate::live_contest::views::{EntrantView, Invitations, Overview};
use crate::live_contest::{Entrant, Refusal, Sender};
use crate::{Error, LiveContest, Token};

const LARGEST_ROSTER: usize = 1 << 20;

type Shared = State<Arc<LiveContest>>;
type Answer<T> = Result<T, Refusal>;

pub(super) fn routes(
    contest: Arc<LiveContest>,
    documents: &DocumentCache,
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
        .route("/api/contest", get(overview))
        .route("/api/contest/start", post(start))
        .route("/api/contest/pause", post(pause))
        .route("/api/entrants", post(invite))
        .route("/api/entrants/{id}", get(entrant_view))
        .route("/api/entrants/{id}/link", post(replace_link))
        .route("/api/entrants/{id}/uploads", post(upload))
        .route("/api/entrants/{id}/uploads/{number}", get(download))
        .layer(Extension(Arc::new(Intake::new(Arc::clone(&contest)))))
        .with_state(contest))
}

/// A request with the organiser's token.
struct Organiser;

/// A request with the token of the entrant in its path, or with the organiser's.
struct For(Entrant, Sender);

impl FromRequestParts<Arc<LiveContest>> for Organiser {
    type Rejection = Refusal;

    async fn from_request_parts(
        request: &mut Parts,
        contest: &Arc<LiveContest>,
    ) -> Answer<Organiser> {
        contest
            .require_organiser(&token(request)?)
            .map(|()| Organiser)
    }
}

impl FromRequestParts<Arc<LiveContest>> for For {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, contest: &Arc<LiveContest>) -> Answer<For> {
        #[derive(Deserialize)]
        struct Named {
            id: i64,
        }

        let token = token(request)?;
        let Path(Named { id }) = Path::from_request_parts(request, &())
            .await
            .map_err(|_| Refusal::NotFound)?;
        let (entrant, sender) = contest.require_entrant(&token, id)?;
        Ok(For(entrant, sender))
    }
}

fn token(request: &Parts) -> Answer<Token> {
    let value = request
        .headers
        .get(header::AUTHORIZATION)
        .and_then(|value| value.to_str().ok());
    match value.and_then(|value| value.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
            Ok(Token::claimed(token.trim()))
        }
        _ => Err(Refusal::UnknownToken),
    }
}

async fn overview(_: Organiser, State(contest): Shared) -> Answer<Json<Overview>> {
    blocking(move || contest.overview().map(Json)).await
}

async fn start(
    _: Organiser,
    Extension(intake): Extension<Arc<Intake>>,
    Extension(arrival): Extension<Arrival>,
    State(contest): Shared,
) -> Answer<Json<Overview>> {
    // A task of its own goes on if the organiser hangs up, and so never leaves uploads half closed.
    let start = tokio::spawn(async move { intake.start(arrival.time()).await });
    start.await.map_err(std::io::Error::other)??;
    blocking(move || contest.overview().map(Json)).await
}

async fn pause(_: Organiser, State(contest): Shared) -> Answer<Json<Overview>> {
    blocking(move || {
        contest
            .pause()
            .map_err(Refusal::from)
            .and_then(|()| contest.overview())
            .map(Json)
    })
    .await
}

async fn invite(_: Organiser, State(contest): Shared, body: Body) -> Answer<Json<Invitations>> {
    let roster = to_bytes(body, LARGEST_ROSTER)
        .await
        .map_err(|_| Refusal::TooLarge(LARGEST_ROSTER as u64))?;
    blocking(move || contest.invite(&roster).map(Json)).await
}

async fn replace_link(
    _: Organiser,
    For(entrant, _): For,
    State(contest): Shared,
) -> Answer<Json<Invitations>> {
    blocking(move || contest.replace_link(entrant).map(Json)).await
}

async fn entrant_view(For(entrant, _): For, State(contest): Shared) -> Answer<Json<EntrantView>> {
    blocking(move || contest.entrant_view(entrant).map(Json)).await
}

async fn download(
    For(entrant, _): For,
    path: Result<Path<(i64, i64)>, PathRejection>,
    State(contest): Shared,
) -> Answer<impl IntoResponse> {
    let Path((_, number)) = path.map_err(|_| Refusal::NotFound)?;
    let contents =
        blocking(move || Ok(std::fs::read(contest.uploaded_file(&entrant, number)?)?)).await?;
    Ok(([(header::CONTENT_DISPOSITION, "attachment")], contents))
}

#[derive(Deserialize)]
struct FileName {
    file: String,
}

#[derive(Serialize)]
struct Receipt {
    number: i64,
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
            intake
                .take(
                    Upload {
                        entrant,
                        sender,
                        file,
                        arrival,
                    },
                    &mut pieces,
                )
                .await
        }
        Err(_) => Err(Refusal::BadRequest(
            "name the file, as in ?file=bot.zip".into(),
        )),
    };
    // Hung up on while it is still sending, a browser shows a broken connection and not the reason.
    let _ = tokio::time::timeout(LONGEST_SILENCE, async {
        while let Some(Ok(_)) = pieces.next().await {}
    })
    .await;
    Ok((StatusCode::CREATED, Json(Receipt { number: number? })))
}
