//! `joute tune`.

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::support::{Call, TestDir, assert_has, eventually};

/// It plays paper the more often, the nearer its first argument is to 8, and else scissors.
const PEAKED: &str = r#"#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
    char line[256];
    int distance = abs(atoi(words[1]) - 8);
    srand((unsigned) atoll(getenv("JOUTE_SEED")));
    while (fgets(line, sizeof line, stdin)) {
        puts(rand() % 16 < 2 + distance * 2 ? "scissors" : "paper");
        fflush(stdout);
    }
}"#;

pub(crate) const TUNE: &str = "tune rps 'ada.c {a} {b}' --param a=1..9 --param b=0.0..1.0 --against @rock --rounds 9 --seed 3";

pub(crate) fn with_bot() -> TestDir {
    let dir = TestDir::new();
    dir.write("ada.c", PEAKED);
    dir
}

#[test]
fn it_finds_the_peak_and_confirms_it() {
    let dir = with_bot();
    let line = format!("{TUNE} --max-games 1200 --out results");
    let tuned = dir.json(&line);
    assert_eq!(
        (&tuned["better"], &tuned["games"]),
        (&json!(true), &json!(1200))
    );
    assert!(
        tuned["best"]["a"].as_i64() >= Some(7) && tuned["best"]["b"].is_f64(),
        "{tuned}"
    );
    assert!(tuned["interval"][0].as_f64() > Some(0.0));
    let command = format!("ada.c {} ", tuned["best"]["a"]);
    assert!(
        tuned["command"].as_str().unwrap().starts_with(&command),
        "{tuned}"
    );

    let stored = dir.stored_matches();
    let parts = [
        "They beat the middle of the ranges (a=5, b=0.5)",
        "on fresh seeds",
        "█",
        &command,
    ];
    assert_has(&dir.text(&line), &parts);
    assert_eq!(dir.stored_matches(), stored, "nothing is played twice");
}

#[test]
fn it_says_when_it_found_nothing_better() {
    let line = "tune rps 'ada.c 5 {b}' --param b=0.0..1.0 --rounds 3 --max-games 200 --seed 1";
    assert_has(
        &with_bot().text(line),
        &["Nothing better than the middle of the ranges (b=0.5)"],
    );
}

#[test]
fn after_a_shorter_search_or_an_interruption_it_goes_on_to_the_same_answer() {
    let dir = with_bot();
    let line = format!("{TUNE} --max-games 800");
    dir.json(&format!("{TUNE} --max-games 320 --out results"));
    let child = dir.spawn(&format!("{line} --out results --jobs 1 --json"));
    eventually(|| dir.stored_matches() > 320);
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let call = Call::from(child.wait_with_output().unwrap());
    let stopped: Value = serde_json::from_str(&call.stdout).unwrap();
    assert_eq!((call.status, &stopped["elo"]), (Some(130), &Value::Null));
    assert_eq!(dir.json(&format!("{line} --out results")), dir.json(&line));
}

#[test]
fn values_that_break_the_bot_are_named() {
    let dir = TestDir::new();
    dir.write(
        "ada/bot.sh",
        "[ $1 -gt 7 ] && exit 1\nwhile read line; do echo rock; done\n",
    );
    let text = dir.text("tune rps 'ada {a}' --param a=1..8 --rounds 1 --max-games 130 --seed 1");
    assert_has(&text, &["It had a fault in", "first as ada 8:"]);
}

#[test]
fn a_search_that_makes_no_sense_is_refused() {
    let dir = with_bot();
    for (arguments, cause) in [
        ("'ada.c {a}' --param a=9..1", "must be less than the second"),
        ("'ada.c {a}' --param a", "depth=1..9"),
        ("'ada.c {a}' --param a=0..inf", "a=0..inf"),
        ("ada.c --param a=1..9", "the bot's arguments have no {a}"),
        ("'ada.c {a} {b}' --param a=1..9", "{b} has no range"),
        (
            "'ada.c {a}' --param a=1..9 --param a=1..3",
            "a has two ranges",
        ),
        (
            "'ada.c {a}' --param a=1..9 --max-games 10",
            "needs at least 124",
        ),
    ] {
        let call = dir.call(&format!("tune rps {arguments}"));
        assert_eq!(call.status, Some(2), "{arguments}");
        assert_has(&call.stderr, &[cause]);
    }
}
