//! A ladder that plays while uploads stay open.

use serde_json::{Value, json};

use super::client::{Answer, Link, Served};
use crate::support::{TestDir, always, column, eventually};

/// Nobody in it plays by chance, since the number of its matches depends on when an upload arrives.
fn ladder(more: &str) -> (TestDir, Served) {
    let dir = TestDir::new();
    let file = "game = 'rps'\nformat = 'ladder'\nrounds = 3\nentries = ['@rock', 'stone=@rock']\n";
    dir.write("term.toml", format!("{file}{more}"));
    let served = Served::start(&dir, "term.toml");
    (dir, served)
}

/// Until the spectators have all that the server has played.
fn rest(served: &Served) -> Value {
    eventually(|| served.order("GET api/contest")["phase"] == "resting");
    served.reach("resting");
    served.data("summary.json")
}

fn hand_in(served: &Served, link: &Link, reply: &str) -> Value {
    served.upload(link, always(reply)).json();
    served.uploads(link);
    rest(served)
}

fn row<'a>(summary: &'a Value, name: &str) -> &'a Value {
    let mut rows = summary["standings"].as_array().unwrap().iter();
    rows.find(|row| row["name"] == name).unwrap()
}

fn post(served: &Served, order: &str, body: Value) -> Answer {
    served.ask(
        &format!("POST api/contest/{order}"),
        &served.organiser,
        body.to_string(),
    )
}

#[test]
#[ignore = "needs confinement"]
fn a_new_version_takes_over_and_a_refused_one_leaves_the_last_in_play() {
    let (dir, served) = ladder("");
    let ada = served.invite("ada");
    let first = hand_in(&served, &ada, "scissors");
    assert_eq!(
        (&row(&first, "ada")["rank"], &first["seed"]),
        (&json!(3), &Value::Null)
    );
    assert_eq!(first["matches"], first["scheduled"]);

    let unchanged = hand_in(&served, &ada, "banana");
    assert_eq!(unchanged["standings"], first["standings"]);
    let view = served.view(&ada);
    assert_eq!(
        column(&view["uploads"], "status"),
        json!(["refused", "admitted"])
    );
    assert_eq!(
        (&view["status"], &view["playing_upload"]),
        (&json!("admitted"), &json!(1))
    );
    assert_eq!(view["call"]["closed"], Value::Null);

    let second = hand_in(&served, &ada, "paper");
    assert_eq!(row(&second, "ada")["rank"], 1);
    assert_eq!(second["retired"], row(&first, "ada")["rated_matches"]);
    let history = served.data("entries/0.json")["history"].take();
    let versions: Vec<u32> = serde_json::from_value(column(&history, "version")).unwrap();
    assert!(
        versions.is_sorted() && versions[0] == 1 && versions.ends_with(&[2]),
        "{versions:?}"
    );
    assert_eq!(
        history[versions.len() - 1]["rating"],
        row(&second, "ada")["rating"]
    );

    let database = rusqlite::Connection::open(dir.path("results/results.db")).unwrap();
    let records: u64 =
        (database.query_row("SELECT count(*) FROM records", [], |it| it.get(0))).unwrap();
    assert_eq!(
        second["matches"], records,
        "a retired match keeps no record"
    );

    served.tell(&ada, "name", json!({"name": "Ada L"})).json();
    assert_eq!(
        row(&rest(&served), "Ada L")["rating"],
        row(&second, "ada")["rating"]
    );
    assert_eq!(served.data("entries/0.json")["history"], history);
    served
        .tell(&ada, "retest", json!({}))
        .is_refusal(400, "admitted and plays");
}

#[test]
#[ignore = "needs confinement"]
fn a_version_starts_from_the_rating_of_the_last() {
    let (dir, served) = ladder("");
    let ada = served.invite("ada");
    let before = hand_in(&served, &ada, "scissors");
    hand_in(&served, &ada, "paper");
    let database = rusqlite::Connection::open(dir.path("results/results.db")).unwrap();
    let select = "SELECT elo FROM priors ORDER BY player DESC";
    let prior: f64 = database.query_row(select, [], |row| row.get(0)).unwrap();
    let rating = row(&before, "ada")["rating"].as_f64().unwrap();
    assert!(
        rating < -100.0 && (prior - rating).abs() < 0.1,
        "{prior}, {rating}"
    );
}

#[test]
#[ignore = "needs confinement"]
fn a_freeze_is_followed_by_a_round_robin_and_a_final_and_can_be_taken_back() {
    let (_dir, served) = ladder("games = 2");
    let ada = served.invite("ada");
    let open = hand_in(&served, &ada, "paper");
    post(&served, "final", json!({"finalists": 2})).is_refusal(409, "not-frozen");
    post(&served, "round-robin", json!({})).is_refusal(409, "not-frozen");
    (served.ask("GET api/contest/marks.csv", &served.organiser, ""))
        .is_refusal(409, "no-marks-yet");

    served.order("POST api/contest/freeze");
    served
        .upload(&ada, always("rock"))
        .is_refusal(409, "started");
    served.finish();
    served.order("POST api/contest/round-robin");
    post(&served, "final", json!({"finalists": 1})).is_refusal(400, "from 2 to 256");
    post(&served, "final", json!({"finalists": 3})).json();
    served.finish();
    let standings = served.data("standings.json");
    assert_eq!(
        (&standings["format"], &standings["matches"]),
        (&json!("round-robin"), &json!(6))
    );
    post(&served, "reveal", json!({"ties": 3})).is_refusal(400, "so far that is 2");

    served.order("POST api/contest/reopen");
    let reopened = rest(&served);
    assert_eq!(reopened["standings"], open["standings"]);
    assert_eq!(
        (&reopened["final"], &reopened["seed"]),
        (&Value::Null, &Value::Null)
    );
    served.upload(&ada, always("rock")).json();
}

#[test]
#[ignore = "needs confinement"]
fn tests_and_practice_do_not_wait_for_a_busy_ladder() {
    let dir = TestDir::new();
    let slow = "#!/bin/sh\nwhile read line; do sleep 0.3; echo rock; done\n";
    let file = "game = 'rps'\nformat = 'ladder'\nrounds = 1\nentries = ['@rock', 'slow']\njobs = 1\ntime-budget = '1min'";
    dir.write("slow", slow).write("term.toml", file);
    let served = Served::start(&dir, "term.toml");
    served.order("POST api/contest/start");
    served.reach("playing");
    let ada = served.invite("ada");
    served.upload(&ada, always("banana")).json();
    assert_eq!(served.uploads(&ada)[0]["status"], "refused");
    served
        .tell(&ada, "practices", json!({"opponent": "@rock"}))
        .json();
    eventually(|| served.view(&ada)["practice"]["result"] == "loss");
    // After an upload, the ladder is "preparing" for a moment before it plays on.
    eventually(|| served.order("GET api/contest")["phase"] == "playing");
}

#[test]
#[ignore = "needs confinement"]
fn only_a_ladder_is_frozen() {
    let dir = TestDir::new();
    let served = Served::start(dir.write("cup.toml", "game = 'rps'"), "cup.toml");
    post(&served, "freeze", json!({})).is_refusal(400, "not a ladder");
}
