//! The routes that only the organiser may use.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::routing::{MethodRouter, get, post};
use axum::{Extension, Json, Router};
use joute_tournament::Ruling;
use serde::Deserialize;

use super::requests::{About, Given, Organiser, whole};
use super::{Answer, Shared};
use crate::http::blocking;
use crate::http::connection::Arrival;
use crate::http::intake::Intake;
use crate::live_contest::views::{Invitations, OrganiserLink, Overview};
use crate::{Deadline, LiveContest};

type Outcome = Answer<Json<Overview>>;

#[derive(Deserialize)]
struct NewName {
    name: String,
}

#[derive(Deserialize)]
struct NewDeadline {
    /// It may be null but not absent, so that a misspelt key lifts no deadline.
    #[serde(deserialize_with = "Option::deserialize")]
    deadline: Option<Deadline>,
}

#[derive(Deserialize)]
struct NewFinal {
    finalists: usize,
}

#[derive(Deserialize)]
struct Revealed {
    ties: usize,
}

pub(super) fn routes() -> Router<Arc<LiveContest>> {
    Router::new()
        .route("/api/contest", get(overview))
        .route("/api/contest/start", post(start))
        .route("/api/contest/pause", post(pause))
        .route("/api/contest/reopen", post(reopen))
        .route("/api/contest/freeze", post(freeze))
        .route("/api/contest/round-robin", post(round_robin))
        .route("/api/contest/final", post(play_final))
        .route("/api/contest/reveal", post(reveal))
        .route("/api/contest/deadline", post(move_deadline))
        .route("/api/contest/link", post(replace_own_link))
        .route("/api/entrants", post(invite))
        .route("/api/entrants/{id}/link", post(replace_link))
        .route("/api/entrants/{id}/name", post(rename))
        .route("/api/entrants/{id}/deadline", post(extend))
        .route("/api/entrants/{id}/ruling", post(rule).delete(withdraw))
        .route("/api/entrants/{id}/remove", simple(LiveContest::remove))
        .route("/api/entrants/{id}/restore", simple(LiveContest::restore))
        .route("/api/entrants/{id}/retest", simple(LiveContest::retest))
        .route("/api/entrants/{id}/retry", simple(LiveContest::retry))
}

/// Answers with the contest as it is afterwards.
async fn order(
    State(contest): Shared,
    give: impl FnOnce(&LiveContest) -> Answer<()> + Send + 'static,
) -> Outcome {
    blocking(move || {
        give(&contest)?;
        contest.overview().map(Json)
    })
    .await
}

/// An order about an entrant that needs no body.
fn simple(give: fn(&LiveContest, i64) -> Answer<()>) -> MethodRouter<Arc<LiveContest>> {
    post(move |About(id), contest| order(contest, move |it| give(it, id)))
}

async fn overview(_: Organiser, State(contest): Shared) -> Outcome {
    blocking(move || contest.overview().map(Json)).await
}

async fn start(
    _: Organiser,
    intake: Extension<Arc<Intake>>,
    arrival: Extension<Arrival>,
    contest: Shared,
) -> Outcome {
    let start = |contest: &LiveContest| Ok(contest.start()?);
    if contest.is_ladder() {
        return order(contest, start).await;
    }
    closing_order(intake, arrival, contest, start).await
}

async fn freeze(
    _: Organiser,
    intake: Extension<Arc<Intake>>,
    arrival: Extension<Arrival>,
    contest: Shared,
) -> Outcome {
    if !contest.is_ladder() {
        return order(contest, LiveContest::freeze).await;
    }
    closing_order(intake, arrival, contest, LiveContest::freeze).await
}

async fn closing_order(
    Extension(intake): Extension<Arc<Intake>>,
    Extension(arrival): Extension<Arrival>,
    contest: Shared,
    give: fn(&LiveContest) -> Answer<()>,
) -> Outcome {
    // A task of its own goes on if the organiser hangs up, and so never leaves uploads half closed.
    let close = tokio::spawn(async move { intake.close(arrival.time(), give).await });
    close.await.map_err(std::io::Error::other)??;
    overview(Organiser, contest).await
}

async fn round_robin(_: Organiser, contest: Shared) -> Outcome {
    order(contest, LiveContest::play_round_robin).await
}

async fn play_final(_: Organiser, contest: Shared, Given(new): Given<NewFinal>) -> Outcome {
    order(contest, move |it| it.play_final(new.finalists)).await
}

async fn reveal(_: Organiser, contest: Shared, Given(new): Given<Revealed>) -> Outcome {
    order(contest, move |it| it.reveal(new.ties)).await
}

async fn pause(_: Organiser, contest: Shared) -> Outcome {
    order(contest, |it| Ok(it.pause()?)).await
}

async fn reopen(_: Organiser, contest: Shared) -> Outcome {
    order(contest, |it| Ok(it.reopen()?)).await
}

async fn move_deadline(_: Organiser, contest: Shared, Given(new): Given<NewDeadline>) -> Outcome {
    order(contest, |it| it.move_deadline(new.deadline)).await
}

async fn rename(About(id): About, contest: Shared, Given(new): Given<NewName>) -> Outcome {
    order(contest, move |it| it.rename(id, &new.name)).await
}

async fn extend(About(id): About, contest: Shared, Given(new): Given<NewDeadline>) -> Outcome {
    order(contest, move |it| it.extend(id, new.deadline)).await
}

async fn rule(About(id): About, contest: Shared, Given(ruling): Given<Ruling>) -> Outcome {
    order(contest, move |it| it.rule(id, ruling)).await
}

async fn withdraw(About(id): About, contest: Shared) -> Outcome {
    order(contest, move |it| it.withdraw_ruling(id)).await
}

async fn invite(_: Organiser, State(contest): Shared, body: Body) -> Answer<Json<Invitations>> {
    let roster = whole(body).await?;
    blocking(move || contest.invite(&roster).map(Json)).await
}

async fn replace_link(About(id): About, State(contest): Shared) -> Answer<Json<Invitations>> {
    blocking(move || contest.replace_link(id).map(Json)).await
}

async fn replace_own_link(_: Organiser, State(contest): Shared) -> Answer<Json<OrganiserLink>> {
    blocking(move || contest.replace_organiser_link().map(Json)).await
}
