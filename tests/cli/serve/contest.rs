use std::io::{Read, Write};

use serde_json::json;

use super::all_documents;
use super::client::Served;
use crate::support::{TestDir, always, assert_has, column, eventually};

pub(super) fn dir_with(keys: &str) -> TestDir {
    let dir = TestDir::new();
    dir.write("cup.toml", format!("game = 'rps'\nrounds = 5\n{keys}"));
    dir
}

#[test]
#[ignore = "needs Landlock"]
fn each_route_wants_its_own_token_and_none_is_stored() {
    let dir = dir_with("");
    let served = Served::start(&dir, "cup.toml");
    assert!(served.url.starts_with("http://127.0.0.1:"));
    let [ada, bob] = ["ada", "bob"].map(|name| served.invite(name));
    served.upload(&ada, always("rock")).json();

    let own = [
        "GET {}",
        "GET {}/uploads/1",
        "POST {}/uploads?file=x",
        "POST {}/practices",
        "GET {}/practices/1",
    ]
    .map(|route| route.replace("{}", &ada.path));
    let new_link = format!("POST {}/link", ada.path);
    let organisers = [
        "GET api/contest",
        "POST api/contest/start",
        "POST api/contest/pause",
        "POST api/contest/reopen",
        "POST api/contest/deadline",
        "POST api/contest/link",
        "POST api/entrants",
        "POST {}/link",
        "POST {}/name",
        "POST {}/deadline",
        "POST {}/ruling",
        "DELETE {}/ruling",
        "POST {}/remove",
        "POST {}/restore",
        "POST {}/retest",
        "POST {}/retry",
    ]
    .map(|route| route.replace("{}", &ada.path));
    for route in own.iter().chain(&organisers) {
        served.ask(route, "", "").is_refusal(401, "unknown-token");
        served
            .ask(route, &ada.token[1..], "")
            .is_refusal(401, "unknown-token");
        served
            .ask(route, &bob.token, "")
            .is_refusal(403, "forbidden");
    }
    for route in &organisers {
        served
            .ask(route, &ada.token, "")
            .is_refusal(403, "forbidden");
    }
    served
        .ask(&format!("GET {}/uploads/1", bob.path), &bob.token, "")
        .is_refusal(404, "not-found");
    served
        .ask(&format!("GET {}/uploads/x", bob.path), &bob.token, "")
        .is_refusal(404, "not-found");
    assert_eq!(
        served.ask(&own[1], &served.organiser, "").text,
        always("rock")
    );

    let again = served
        .ask("POST api/entrants", &served.organiser, "ADA")
        .json();
    assert_eq!(again, json!({"links": [], "known": ["ADA"]}));
    let token = served.order(&new_link)["links"][0]["token"]
        .as_str()
        .unwrap()
        .to_owned();
    served
        .ask(&own[0], &ada.token, "")
        .is_refusal(401, "unknown-token");
    assert_eq!(served.ask(&own[0], &token, "").json()["name"], "ada");

    let stored = std::fs::read(dir.path("results/.submissions/submissions.db")).unwrap();
    let stored = String::from_utf8_lossy(&stored);
    assert!(
        stored.contains("bob")
            && [&token, &bob.token, &served.organiser]
                .iter()
                .all(|it| !stored.contains(*it))
    );
    dir.refuses("serve cup.toml --listen 0", &["another joute is serving"]);
}

#[test]
#[ignore = "needs Landlock"]
fn uploads_are_limited_in_size_rate_and_time() {
    let dir =
        dir_with("max-upload = '1MiB'\nuploads-per-hour = 2\ndeadline = 2999-01-01T00:00:00+01:00");
    let served = Served::start(&dir, "cup.toml");
    let [ada, bob] = ["ada", "bob"].map(|name| served.invite(name));
    served
        .upload(&ada, vec![b'#'; (1 << 20) + 1])
        .is_refusal(413, "limit of 1 MiB");
    served
        .upload(&ada, vec![b'#'; 15 << 20])
        .is_refusal(413, "limit of 1 MiB");
    served.upload(&ada, "").is_refusal(400, "empty");
    for reply in ["rock", "paper"] {
        served.upload(&ada, always(reply)).json();
    }
    served
        .upload(&ada, vec![b'#'; 1 << 20])
        .is_refusal(429, "2 uploads an hour; try again in 60 min");
    served.upload(&bob, always("rock")).json();
    drop(served);

    let served = Served::start(&dir, "cup.toml --deadline '2020-01-01 18:00 UTC'");
    served
        .upload(&bob, always("paper"))
        .is_refusal(409, "the deadline was 2020-01-01 18:00:00 UTC");
    assert_eq!(column(&served.uploads(&ada), "number"), json!([2, 1]));
}

#[test]
#[ignore = "needs Landlock"]
fn an_upload_that_ends_after_the_start_is_refused() {
    let dir = dir_with("entries = ['@rock', '@paper']");
    let served = Served::start(&dir, "cup.toml");
    let ada = served.invite("ada");
    let mut slow = served.connect();
    let head = format!(
        "POST /{}/uploads?file=bot HTTP/1.0\r\nauthorization: Bearer {}",
        ada.path, ada.token
    );
    write!(slow, "{head}\r\ncontent-length: 2\r\n\r\n#").unwrap();
    eventually(|| {
        dir.path("results/.submissions/incoming")
            .read_dir()
            .unwrap()
            .count()
            == 1
    });
    served.upload(&ada, "#").is_refusal(429, "still on its way");

    served.order("POST api/contest/start");
    let mut answer = String::new();
    slow.write_all(b"#")
        .and_then(|()| slow.read_to_string(&mut answer))
        .unwrap();
    assert_has(&answer, &["409", "the tournament has started"]);
    assert_eq!(served.uploads(&ada), json!([]));
}

#[test]
#[ignore = "needs Landlock"]
fn a_contest_survives_a_crash_at_each_stage() {
    let dir = dir_with("games = 150\njobs = 1");
    let served = Served::start(&dir, "cup.toml");
    let [ada, bob] = ["ada", "bob"].map(|name| served.invite(name));
    served.upload(&ada, always("scissors")).json();
    served
        .upload(&ada, always("paper") + "# private source")
        .json();
    drop(served);

    let served = Served::start(&dir, "cup.toml");
    assert_eq!(served.uploads(&ada)[0]["status"], "admitted");
    assert_eq!(
        served
            .ask(&format!("GET {}/uploads/1", ada.path), &ada.token, "")
            .text,
        always("scissors")
    );
    served.order("POST api/contest/start");
    eventually(|| served.order("GET api/contest")["failure"].is_string());
    assert_has(
        &served.order("GET api/contest").to_string(),
        &["two entries or more", "waiting"],
    );

    served
        .upload(
            &bob,
            always("rock").replace("while", "sleep 0.02; echo private log >&2; while"),
        )
        .json();
    served.order("POST api/contest/start");
    eventually(|| served.data("summary.json")["matches"] != 0);
    served.order("POST api/contest/pause");
    served.reach("paused");
    drop(served);

    let served = Served::start(&dir, "cup.toml");
    assert_eq!(served.order("GET api/contest")["phase"], "paused");
    served
        .upload(&bob, always("scissors"))
        .is_refusal(409, "started");
    served.order("POST api/contest/start");
    drop(served);

    let served = Served::start(&dir, "cup.toml");
    served.reach("finished");
    let standings = &served.data("standings.json")["standings"];
    assert_eq!(
        (column(standings, "name"), column(standings, "wins")),
        (json!(["ada", "bob"]), json!([150, 0]))
    );
    assert!(!all_documents(&served).contains("private"));
    assert_has(
        &dir.read("results/index.html"),
        &[r#""stderr":false"#, r#""source":false"#],
    );
}

#[test]
#[ignore = "needs Landlock"]
fn an_upload_cannot_read_a_rivals() {
    let dir = dir_with("");
    let served = Served::start(&dir, "cup.toml");
    let [ada, bob] = ["ada", "bob"].map(|name| served.invite(name));
    served
        .upload(&ada, always("rock") + "# private source")
        .json();
    let rival = dir.path("results/.submissions/1/bot");
    assert!(rival.exists());
    served
        .upload(&bob, format!("#!/bin/sh\ncat '{}' >&2\n", rival.display()))
        .json();
    let uploads = served.uploads(&bob).to_string();
    assert!(
        uploads.contains("Permission denied") && !uploads.contains("private"),
        "{uploads}"
    );
}

#[test]
#[ignore = "needs Landlock"]
fn an_upload_of_no_known_kind_is_not_run_as_a_shell_script() {
    let dir = dir_with("");
    let served = Served::start(&dir, "cup.toml");
    let ada = served.invite("ada");
    for file in ["notes.txt", "bot"] {
        served
            .upload_as(file, &ada, "while read line; do echo rock; done")
            .json();
        let checks = served.uploads(&ada)[0]["checks"].to_string();
        assert_has(&checks, &[file, "is not source code"]);
    }
}

#[test]
#[ignore = "needs Landlock"]
fn an_upload_gets_the_arguments_of_its_table() {
    let dir = dir_with("[entry.bob]\nargs = ['paper']");
    let served = Served::start(&dir, "cup.toml");
    let bot = format!("#!/bin/sh\n{}", crate::arguments::OBEDIENT);
    served.enter([("ada", bot.clone()), ("bob", bot)]);
    served.play();
    let standings = &served.data("summary.json")["standings"];
    assert_eq!(
        column(standings, "name"),
        json!(["bob", "ada"]),
        "{standings}"
    );
    assert_eq!(column(standings, "rank"), json!([1, 2]));
}
