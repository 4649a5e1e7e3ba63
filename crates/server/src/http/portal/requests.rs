//! Whose a request is, and what it carries. Each mistake is a [`Refusal`].

use std::sync::Arc;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::header;
use axum::http::request::Parts;
use joute_game::message;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Answer;
use crate::live_contest::{Holder, Refusal};
use crate::{LiveContest, Token};

/// Of anything but an upload.
const LARGEST_BODY: usize = 1 << 20;

/// A request with the organiser's token.
pub(super) struct Organiser;

/// A request with the token of the entrant in its path, or with the organiser's.
pub(super) struct For(pub i64, pub Holder);

/// A request with the organiser's token, about the entrant in its path.
pub(super) struct About(pub i64);

/// The upload or the practice match in its path.
#[derive(Deserialize)]
pub(super) struct Numbered {
    pub number: i64,
}

/// A body in JSON, whatever its content type says: `curl -d` calls it a form.
pub(super) struct Given<T>(pub T);

impl FromRequestParts<Arc<LiveContest>> for Organiser {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, contest: &Arc<LiveContest>) -> Answer<Self> {
        contest.require_organiser(&token(request)?)?;
        Ok(Organiser)
    }
}

impl FromRequestParts<Arc<LiveContest>> for For {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, contest: &Arc<LiveContest>) -> Answer<Self> {
        #[derive(Deserialize)]
        struct Named {
            id: i64,
        }

        let token = token(request)?;
        let Named { id } = in_path(request).await?;
        Ok(For(id, contest.require_entrant(&token, id)?))
    }
}

impl FromRequestParts<Arc<LiveContest>> for About {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, contest: &Arc<LiveContest>) -> Answer<Self> {
        Organiser::from_request_parts(request, contest).await?;
        let For(id, _) = For::from_request_parts(request, contest).await?;
        Ok(About(id))
    }
}

impl<S: Sync> FromRequestParts<S> for Numbered {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Answer<Self> {
        in_path(request).await
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Given<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Answer<Self> {
        let body = whole(request.into_body()).await?;
        serde_json::from_slice(&body).map(Given).map_err(|error| {
            Refusal::BadRequest(message!("server-bad-json", cause = error.to_string()))
        })
    }
}

pub(super) async fn whole(body: Body) -> Answer<Bytes> {
    let bytes = to_bytes(body, LARGEST_BODY).await;
    bytes.map_err(|_| Refusal::TooLarge(LARGEST_BODY as u64))
}

async fn in_path<T: DeserializeOwned + Send>(request: &mut Parts) -> Answer<T> {
    let path = Path::from_request_parts(request, &()).await;
    path.map(|Path(it)| it).map_err(|_| Refusal::NotFound)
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
