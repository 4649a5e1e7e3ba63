//! Practice against a house bot.

use serde_json::{Value, json};

use super::client::{Answer, Link, Served};
use super::contest::dir_with;
use super::{SEED, all_documents};
use crate::support::{always, assert_has, column, eventually};

fn ask(served: &Served, link: &Link, opponent: &str) -> Answer {
    let body = json!({ "opponent": opponent }).to_string();
    served.ask(&format!("POST {}/practices", link.path), &link.token, body)
}

fn result(served: &Served, link: &Link) -> Value {
    eventually(|| served.view(link)["practice"]["result"].is_string());
    served.view(link)["practice"]["result"].take()
}

fn replay(served: &Served, link: &Link, number: u32) -> Answer {
    served.ask(
        &format!("GET {}/practices/{number}", link.path),
        &link.token,
        "",
    )
}

fn logging(log: &str, reply: &str) -> String {
    always(reply).replace("while", &format!("echo {log} >&2; while"))
}

#[test]
#[ignore = "needs Landlock"]
fn an_entrant_gets_the_replay_and_their_own_stderr_and_nobody_elses() {
    let dir = dir_with(&format!("seed = {SEED}\nentries = ['teacher', 'crashing']"));
    dir.write("teacher", logging("secret plan", "rock"))
        .write("crashing", "#!/bin/sh\necho secret trace >&2; exit 1");
    let served = Served::start(&dir, "cup.toml");
    let [ada, bob] = served.enter([
        ("ada", logging("own log", "paper")),
        ("bob", always("rock")),
    ]);
    assert_has(
        &served.view(&ada)["opponents"].to_string(),
        &["@random", "@champion", "teacher"],
    );
    ask(&served, &ada, "bob").is_refusal(400, "no house bot");

    let mut seeds = Vec::new();
    for (number, opponent) in (1..).zip(["teacher", "crashing", "@rock"]) {
        assert_eq!(ask(&served, &ada, opponent).status, 202);
        assert_eq!(result(&served, &ada), "win");
        let answer = replay(&served, &ada, number);
        assert_has(
            &column(&answer.json()["seats"], "stderr").to_string(),
            &["own log"],
        );
        if opponent != "crashing" {
            assert_has(&answer.json()["logs"].to_string(), &["own log"]);
        }
        assert!(!answer.text.contains("secret") && !answer.text.contains("joute test"));
        seeds.push(answer.json()["seed"].take());
    }
    assert!(seeds[0] != seeds[1] && !seeds.contains(&json!(SEED)));
    replay(&served, &ada, 2).is_refusal(404, "not-found");
    replay(&served, &bob, 3).is_refusal(404, "not-found");
    assert_eq!(dir.stored_matches(), 0);
    assert!(!all_documents(&served).contains("own log"));
}

#[test]
#[ignore = "needs Landlock"]
fn a_practising_upload_is_confined_and_a_broken_house_bot_tells_nothing() {
    let dir = dir_with("entries = ['broken.c']");
    dir.write("broken.c", "int main(void) { secret }");
    let served = Served::start(&dir, "cup.toml");
    let spy = format!("#!/bin/sh\ncat '{}' >&2\n", dir.path("broken.c").display());
    let [ada, bob] = served.enter([("ada", spy), ("bob", "no program".into())]);

    ask(&served, &ada, "@rock").json();
    assert_eq!(result(&served, &ada), "loss");
    let text = replay(&served, &ada, 1).text;
    assert!(text.contains("Permission denied") && !text.contains("secret"));

    ask(&served, &ada, "broken").json();
    assert_eq!(result(&served, &ada), "failed");
    assert!(!served.view(&ada).to_string().contains("secret"));
    replay(&served, &ada, 2).is_refusal(404, "not-found");

    ask(&served, &bob, "@rock").json();
    assert_eq!(result(&served, &bob), "loss");
    assert_has(&replay(&served, &bob, 3).text, &["is not source code"]);
}

#[test]
#[ignore = "needs Landlock"]
fn practice_is_limited_even_across_a_restart() {
    let dir = dir_with("practices-per-hour = 2");
    let served = Served::start(&dir, "cup.toml");
    let ada = served.invite("ada");
    ask(&served, &ada, "@rock").is_refusal(409, "no-upload");
    served.upload(&ada, always("rock")).json();
    for _ in 0..2 {
        ask(&served, &ada, "@rock").json();
        assert_eq!(result(&served, &ada), "draw");
    }
    drop(served);

    let served = Served::start(&dir, "cup.toml");
    ask(&served, &ada, "@rock").is_refusal(429, "2 practice matches an hour");
    replay(&served, &ada, 2).json();
    drop(served);

    let served = Served::start(&dir, "cup.toml --practices-per-hour 0");
    assert_eq!(served.view(&ada)["opponents"], json!([]));
    ask(&served, &ada, "@rock").is_refusal(400, "no practice");
    dir.refuses(
        "serve cup.toml --practices-per-hour many",
        &["from 0 to 3600"],
    );
}

#[test]
#[ignore = "needs Landlock"]
fn practice_takes_its_turn_on_a_job_that_the_tournament_is_using() {
    let dir = dir_with("games = 100000\njobs = 1\nentries = ['@rock']");
    let served = Served::start(&dir, "cup.toml");
    let [ada] = served.enter([("ada", always("paper"))]);
    served.order("POST api/contest/start");
    let matches = || served.data("summary.json")["matches"].as_u64().unwrap();
    eventually(|| matches() > 0);

    ask(&served, &ada, "@rock").json();
    assert_eq!(result(&served, &ada), "win");
    let before = matches();
    eventually(|| matches() > before);
}

#[test]
#[ignore = "needs Landlock"]
fn an_entrant_has_one_practice_match_at_a_time() {
    let dir = dir_with("timeout = '1min'\nentries = ['silent']");
    dir.write("silent", "#!/bin/sh\nwhile read line; do :; done\n");
    let served = Served::start(&dir, "cup.toml");
    let [ada] = served.enter([("ada", always("paper"))]);
    ask(&served, &ada, "silent").json();
    ask(&served, &ada, "@rock").is_refusal(429, "busy");
}
