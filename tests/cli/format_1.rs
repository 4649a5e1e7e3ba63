//! Files that the first release wrote. Every later one must open them.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::serve::client::{Link, Served};
use crate::support::{TestDir, assert_has, column};

pub(crate) const RECORDS: [&str; 3] = ["battleship.json", "filler.json", "rps.json"];

/// `submissions.db` holds its hash.
const ADAS_TOKEN: &str = "EQ27xufnr3h8Iu4VxWRGyi5Bef20IEPa";

pub(crate) fn fixture(name: &str) -> Vec<u8> {
    fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/fixtures/format-1")
            .join(name),
    )
    .unwrap()
}

/// A finished tournament of six matches in `results`, which `run cup.toml` resumes.
pub(crate) fn stored_cup() -> TestDir {
    let dir = TestDir::new();
    dir.write("results/results.db", fixture("results.db"));
    dir.write("cup.toml", fixture("cup.toml"))
        .write("lizard", fixture("lizard"));
    dir
}

/// A later version may add keys.
#[track_caller]
pub(crate) fn assert_extends(now: &Value, then: &Value) {
    match (now, then) {
        (_, Value::Object(then)) => {
            for (key, then) in then {
                assert_extends(
                    now.get(key).unwrap_or_else(|| panic!("no {key} in {now}")),
                    then,
                );
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter()
                .zip(then)
                .for_each(|(now, then)| assert_extends(now, then));
        }
        // A build that is tried again fails in today's words, with its output on lines of its own.
        (Value::String(now), Value::String(then)) if now != then => {
            let on_one_line = r#"saying "no such compiler". "#;
            assert_eq!(
                *now,
                then.replace(on_one_line, "saying:\n    no such compiler\n")
            );
        }
        _ => assert_eq!(now, then),
    }
}

/// As they were released, but for the layout of stderr, which is added when a fault is shown.
fn standings() -> Value {
    let released = String::from_utf8(fixture("standings.json")).unwrap();
    let on_one_line = r#"; its stderr ends with \"no such move\"""#;
    let on_its_own_lines = r#"\nIts stderr says:\n    no such move""#;
    serde_json::from_str(&released.replace(on_one_line, on_its_own_lines)).unwrap()
}

#[track_caller]
fn replays_faithfully(dir: &TestDir, source: &str) -> String {
    let call = dir.call(&format!("replay {source}"));
    assert_eq!((call.status, &*call.stderr), (Some(0), ""), "{source}");
    call.stdout
}

#[test]
fn a_database_gives_its_standings_and_every_match() {
    let dir = stored_cup();
    assert_extends(&dir.json("report results")["tournaments"][0], &standings());
    assert_has(
        &dir.read("results/index.html"),
        &["Format 1", "rps/replays/"],
    );
    let replays = (1..=6).map(|number| replays_faithfully(&dir, &format!("results {number}")));
    let faults = replays.filter(|replay| replay.contains("Its stderr says:\n      no such move"));
    assert_eq!(faults.count(), 3);
    assert_eq!(
        Served::start(&dir, "results").data("summary.json")["matches"],
        6
    );
    assert!(fs::read(dir.path("results/results.db")).unwrap() == fixture("results.db"));
}

#[test]
fn its_tournament_resumes_and_grows() {
    let dir = stored_cup();
    assert_extends(&dir.json("run cup.toml"), &standings());
    assert_eq!(dir.stored_matches(), 6);
    assert_has(
        &dir.text("run cup.toml @scissors"),
        &["10 matches (4 played now)"],
    );
}

#[test]
fn a_record_of_each_game_replays() {
    let dir = TestDir::new();
    let verdicts = [
        "hunter wins (fleet sunk)",
        "random wins (no room left)",
        "paper wins (malformed)",
    ];
    let scores = [[17, 11], [11, 10], [25, 0]];
    for ((name, verdict), scores) in RECORDS.into_iter().zip(verdicts).zip(scores) {
        assert_has(
            &replays_faithfully(dir.write(name, fixture(name)), name),
            &[verdict],
        );
        assert_eq!(
            column(&dir.json(&format!("replay {name}"))["seats"], "score"),
            json!(scores)
        );
        dir.text(&format!("replay {name} --html match.html"));
        assert_has(&dir.read("match.html"), &["/replay.json"]);
    }
}

#[test]
fn a_later_record_is_known_for_one_whatever_its_shape() {
    let dir = TestDir::new();
    dir.write("later", r#"{"format": 2, "moves": []}"#);
    dir.refuses("replay later", &["later: ", "format 2, from a later joute"]);
}

#[test]
#[ignore = "needs Landlock"]
fn submissions_keep_their_links_uploads_and_verdicts() {
    let dir = TestDir::new();
    dir.write("cup.toml", "game = 'rps'")
        .write(
            "results/.submissions/submissions.db",
            fixture("submissions.db"),
        )
        .write("results/.submissions/1/lizard", fixture("lizard"));
    let served = Served::start(&dir, "cup.toml");
    let uploads = served.uploads(&Link {
        path: "api/entrants/1".into(),
        token: ADAS_TOKEN.into(),
    });
    assert_extends(
        &uploads,
        &json!([{"file": "lizard", "bytes": 72, "status": "refused"}]),
    );
    assert_eq!(
        column(&uploads[0]["checks"], "passed"),
        json!([true, true, false, true])
    );
    let upload = served.ask("GET api/entrants/1/uploads/1", ADAS_TOKEN, "");
    assert_eq!(upload.text.into_bytes(), fixture("lizard"));
}
