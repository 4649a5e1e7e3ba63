//! A referee that fails costs no bot anything.

use serde_json::{Value, json};

use super::{HIGHEST, with_game};
use crate::serve::client::Served;
use crate::support::{always, assert_has, column, eventually, is_alive};

/// It does that once both bots are running, and after it has started a child of its own.
fn fails_with(script: &str, told: &str) {
    let dir = with_game("", "");
    let pids = dir.path("pids").display().to_string();
    let ask = |seat| format!(r#"echo '{{"type": "ask", "seat": {seat}, "lines": ["a"]}}'; read a"#);
    let opening = format!(
        "sleep 600 & echo $$ $! >> '{pids}'\nread start\n{}\n{}",
        ask(0),
        ask(1)
    );
    dir.write(
        "game/referee.sh",
        format!("{opening}\necho last words >&2\n{script}"),
    );
    dir.write("one", format!("#!/bin/sh\necho $$ >> '{pids}'\nyes 1"));

    let run = dir.call("run game one two --games 1 --no-admission --sandbox off --seed 1 --json");
    assert_eq!(run.status, Some(2), "{}", run.stderr);
    assert_has(
        &run.stderr,
        &[
            "not counted",
            "one, two",
            told,
            "last words",
            "joute play ./game",
        ],
    );
    let table: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((&table["matches"], dir.stored_matches()), (&json!(0), 0));
    let pids = dir.read("pids");
    assert_eq!(pids.split_whitespace().count(), 3);
    eventually(|| !pids.split_whitespace().any(is_alive));
}

#[test]
fn one_that_crashes() {
    fails_with("exit 3", "exited with status 3");
    fails_with("kill -KILL $$", "signal");
}

#[test]
fn one_that_hangs() {
    fails_with("sleep 600", "said nothing for 30");
}

#[test]
fn one_that_floods() {
    fails_with("cat /dev/zero", "a line past the limit of 2 MiB");
    fails_with(r#"yes '{"type": "frame", "text": ""}'"#, "frames");
    fails_with(
        r#"yes '{"type": "tell", "seat": 0, "lines": []}'"#,
        "the limit",
    );
}

#[test]
fn one_that_breaks_the_protocol() {
    for (line, told) in [
        ("Player 1 wins", "line 3 of its output"),
        (
            r#"{"type": "ask", "seat": 2, "lines": []}"#,
            "a seat from 0 to 1",
        ),
        (r#"{"type": "end", "scores": [1]}"#, "a list of 2 numbers"),
        (r#"{"type": "reply"}"#, "tell, ask, illegal, frame or end"),
    ] {
        fails_with(&format!("echo '{line}'; sleep 600"), told);
    }
}

#[test]
fn the_other_matches_go_on_and_the_command_shows_the_failure_again() {
    let referee = HIGHEST.replace(
        "read answer",
        "read answer; case $answer in *7*) exit 9;; esac",
    );
    let dir = with_game(&referee, "games = 2");
    dir.write("seven", always("7"));
    let run = dir.call("run game one two seven --json --sandbox off");
    assert_eq!(run.status, Some(2));
    assert_has(&run.stderr, &["4 matches were not finished"]);
    let table: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(table["matches"], 2);
    assert_eq!(
        column(&table["standings"], "losses")
            .as_array()
            .unwrap()
            .iter()
            .filter_map(Value::as_u64)
            .sum::<u64>(),
        2
    );
    assert_eq!(table["disqualified"], json!([]));

    let (_, command) = run.stderr.split_once("To play it again: joute ").unwrap();
    for line in [
        command.trim(),
        "check game seven --sandbox off",
        "compare game seven one",
    ] {
        let call = dir.call(line);
        assert_eq!(call.status, Some(2), "{line}");
        assert_has(&call.stderr, &["the referee failed", "status 9"]);
    }
}

#[test]
fn a_referee_that_always_fails_is_not_tried_for_every_match() {
    let dir = with_game("exit 1", "games = 100000");
    let run = dir.call("run game one two --no-admission --sandbox off");
    let (count, _) = run.stderr.split_once(" matches were not finished").unwrap();
    let count: u64 = count.rsplit(' ').next().unwrap().parse().unwrap();
    assert!((10..1000).contains(&count), "{count}");
}

#[test]
#[ignore = "needs Landlock"]
fn an_entrant_is_admitted_and_is_not_shown_what_the_referee_wrote() {
    let dir = with_game("echo the treasure is at 3 4 >&2", "");
    let served = Served::start(dir.write("cup.toml", "game = 'game'"), "cup.toml");
    let link = served.invite("ada");
    served.upload(&link, always("1"));
    let uploads = served.uploads(&link);
    assert_eq!(uploads[0]["status"], "admitted");
    assert_has(&uploads.to_string(), &["referee failed"]);
    assert!(!uploads.to_string().contains("treasure"), "{uploads}");
}
