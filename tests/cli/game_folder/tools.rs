//! `new-game` and `check-game`.

use serde_json::{Value, json};

use super::{HIGHEST, with_game};
use crate::support::{TestDir, assert_has, column, failures};

fn check_game(referee: &str) -> (Option<i32>, Value) {
    let call = with_game(referee, "").call("check-game game one --sandbox off --json");
    (
        call.status,
        serde_json::from_str(&call.stdout).expect(&call.stderr),
    )
}

#[test]
fn a_sound_referee_passes() {
    let (status, report) = check_game(HIGHEST);
    assert_eq!((status, failures(&report).len()), (Some(0), 0), "{report}");
    assert_eq!(
        column(&report["checks"], "name"),
        json!(["plays", "silent", "crashing", "babbling", "repeats"])
    );
}

#[test]
fn a_referee_that_trusts_replies_or_rewards_a_fault_fails() {
    let (status, report) = check_game(&HIGHEST.replace(
        "read answer",
        "read answer; case $answer in *hello*) exit 1;; esac",
    ));
    assert_eq!(
        (status, Vec::from_iter(failures(&report).into_keys())),
        (Some(1), vec!["babbling"])
    );
    assert_has(
        failures(&report)["babbling"],
        &["\"hello there\" in the first seat", "status 1"],
    );

    let (status, report) = check_game(&HIGHEST.replace(":--1", ":-9"));
    assert_eq!(
        (status, Vec::from_iter(failures(&report).into_keys())),
        (Some(1), vec!["crashing", "silent"])
    );
    assert_has(failures(&report)["silent"], &["made that bot the winner"]);
}

#[test]
fn a_referee_that_does_not_repeat_itself_is_warned_of() {
    let (status, report) = check_game(&HIGHEST.replace("a bid", "'$$'"));
    assert_eq!(
        (status, Vec::from_iter(failures(&report).into_keys())),
        (Some(0), vec!["repeats"])
    );
}

#[test]
#[ignore = "needs Python, Node and confinement"]
fn each_starter_game_passes_its_check_and_admits_its_kit() {
    for language in ["python", "javascript"] {
        let dir = TestDir::new();
        dir.text(&format!("new-game cycles --lang {language}"));
        dir.refuses("new-game cycles", &["not empty"]);
        let report = dir.json("check-game cycles --seed 1");
        assert_eq!(failures(&report).len(), 0, "{report}");
        dir.text("new cycles mine");
        dir.refuses("new cycles other --lang c", &[language]);
        dir.text("init cycles");
        let table = dir.json("run contest.toml mine --seats 3 --games 3 --seed 1");
        assert_eq!(
            (&table["matches"], &table["disqualified"]),
            (&json!(3), &json!([])),
            "{table}"
        );
    }
}
