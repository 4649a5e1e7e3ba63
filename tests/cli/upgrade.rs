//! A results folder of format 1 becomes one of format 2, whole or not at all.

use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::disk::with_room_for;
use crate::format_1::{assert_extends, fixture, stored_cup};
use crate::released::copy_of;
use crate::serve::client::Served;
use crate::support::{TestDir, assert_has, eventually};

const FORMAT_1_TABLES: [&str; 6] = [
    "sqlite_schema",
    "contest",
    "entries",
    "admissions",
    "matches",
    "records",
];

fn database(dir: &TestDir) -> Connection {
    Connection::open(dir.path("results/results.db")).unwrap()
}

fn format(dir: &TestDir) -> u32 {
    database(dir)
        .query_row("PRAGMA user_version", [], |row| row.get(0))
        .unwrap()
}

fn rows(dir: &TestDir, select: &str) -> Vec<Vec<rusqlite::types::Value>> {
    let database = database(dir);
    let mut select = database.prepare(select).unwrap();
    let columns = select.column_count();
    let rows = select.query_map([], |row| {
        (0..columns).map(|column| row.get(column)).collect()
    });
    rows.unwrap().map(Result::unwrap).collect()
}

fn format_1_contents(dir: &TestDir) -> impl PartialEq + use<> {
    FORMAT_1_TABLES.map(|table| rows(dir, &format!("SELECT * FROM {table}")))
}

/// The released cup, as if each of its six pairs had played its match that many times.
fn large_cup(legs: u32) -> TestDir {
    let dir = stored_cup();
    let grow = format!(
        "WITH RECURSIVE legs (leg) AS (SELECT 1 UNION SELECT leg + 1 FROM legs WHERE leg + 1 < {legs})
         INSERT INTO matches
         SELECT id + 6 * leg, iif(leg % 2, second, first), iif(leg % 2, first, second), leg,
             result, ending, first_score, first_fault, first_replies, first_reply_micros,
             second_score, second_fault, second_replies, second_reply_micros
         FROM legs, matches;
         INSERT INTO records
         SELECT id, json_zlib FROM matches, records WHERE id > 6 AND match = (id - 1) % 6 + 1;"
    );
    database(&dir).execute_batch(&grow).unwrap();
    count_legs(&dir, legs);
    dir
}

fn count_legs(dir: &TestDir, legs: u32) {
    let update = "UPDATE contest SET json = json_set(json, '$.games_per_pair', ?)";
    database(dir).execute(update, [legs]).unwrap();
}

fn standings(dir: &TestDir) -> Value {
    serde_json::from_str(&dir.text("report results --export standings.json")).unwrap()
}

#[track_caller]
fn assert_serves_the_released_documents(served: &Served) {
    let documents: Value = serde_json::from_slice(&fixture("replaced/documents.json")).unwrap();
    for (name, document) in documents.as_object().unwrap() {
        assert_extends(&served.data(name), document);
    }
}

#[test]
fn earlier_versions_are_the_same_in_both_formats() {
    let dir = copy_of("replaced");
    assert_serves_the_released_documents(&Served::start(&dir, "results"));
    assert_eq!(format(&dir), 1);
    let records = rows(&dir, "SELECT * FROM records");
    let checks = rows(&dir, "SELECT checks_json FROM admissions ORDER BY 1");

    assert_has(&dir.text("run cup.toml"), &["12 matches (0 played now)"]);
    assert_eq!(format(&dir), 2);
    assert_serves_the_released_documents(&Served::start(&dir, "results"));
    assert_eq!(rows(&dir, "SELECT * FROM records"), records);
    assert_eq!(
        rows(&dir, "SELECT checks_json FROM admissions ORDER BY 1"),
        checks
    );

    // The earlier version's matches count again.
    // It had no run bit, which `TestDir::write` would set.
    fs::write(
        dir.path("lizard"),
        dir.read("lizard").replace("lizard", "scissors"),
    )
    .unwrap();
    assert_has(&dir.text("run cup.toml"), &["12 matches (0 played now)"]);
}

#[test]
fn retry_upgrades_a_folder_too() {
    let dir = stored_cup();
    assert_eq!(
        dir.json("retry results lizard")["matches"],
        json!([4, 5, 6])
    );
    assert_eq!(format(&dir), 2);
    assert_has(&dir.text("run cup.toml"), &["6 matches (3 played now)"]);
}

#[test]
fn a_refused_command_leaves_format_1() {
    let dir = stored_cup();
    let before = format_1_contents(&dir);
    for (line, cause) in [
        ("run cup.toml --rounds 3", "rounds 20, not 3"),
        ("run cup.toml --seed 2", "seed 1, not 2"),
        ("run battleship @random @hunter", "the game rps"),
        ("retry results nobody", "no entry is named"),
    ] {
        dir.refuses(line, &[cause]);
        assert_eq!(format(&dir), 1, "{line}");
    }
    assert!(format_1_contents(&dir) == before);
}

#[test]
fn a_row_that_makes_no_sense_stops_the_upgrade() {
    for damage in ["result = 'both'", "number = -1"] {
        let dir = stored_cup();
        database(&dir)
            .execute_batch(&format!("UPDATE matches SET {damage} WHERE id = 6"))
            .unwrap();
        let before = format_1_contents(&dir);
        dir.refuses("run cup.toml", &["results.db is damaged"]);
        dir.refuses("report results", &["results.db is damaged"]);
        assert_eq!(format(&dir), 1);
        assert!(format_1_contents(&dir) == before, "{damage}");
    }
}

#[test]
fn a_full_disk_leaves_format_1() {
    let dir = large_cup(500);
    let before = format_1_contents(&dir);
    // Enough for the entries' snapshots and for an ordinary write, but not for 3,000 matches.
    with_room_for(200, &dir, "run cup.toml").is_failure(3, &["disk has room"]);
    assert_eq!(format(&dir), 1);
    assert!(format_1_contents(&dir) == before);

    assert_has(&dir.text("run cup.toml"), &["(0 played now)"]);
    assert_eq!((format(&dir), dir.stored_matches()), (2, 3000));
}

#[test]
fn a_kill_in_the_middle_leaves_format_1_and_the_next_run_upgrades_it() {
    const LEGS: u32 = 15_000;
    // Only the upgrade writes this much to the log. It writes about 10 MB, and commits last.
    const UNDER_WAY: u64 = 1 << 20;
    let dir = large_cup(LEGS);
    let contents = format_1_contents(&dir);
    let records = rows(&dir, "SELECT * FROM records");
    let mut before = standings(&dir);
    assert_eq!(before["matches"], 6 * LEGS);

    let log_bytes = || fs::metadata(dir.path("results/results.db-wal")).map_or(0, |it| it.len());
    let mut joute = dir.spawn("run cup.toml");
    eventually(|| log_bytes() > UNDER_WAY);
    joute.kill().unwrap();
    assert_eq!(joute.wait().unwrap().code(), None);
    assert!(log_bytes() > UNDER_WAY);

    // joute is the first to open what the kill left.
    assert_eq!(standings(&dir), before);
    assert_eq!(format(&dir), 1, "the kill came after the commit");
    assert!(format_1_contents(&dir) == contents);

    assert_has(&dir.text("run cup.toml"), &["(0 played now)"]);
    assert_eq!(format(&dir), 2);
    count_legs(&dir, LEGS);
    // The run has added the term that the first release did not have.
    before["settings"]["time-budget"] = json!("5s");
    assert_eq!(standings(&dir), before);
    assert!(rows(&dir, "SELECT * FROM records") == records);
}

#[test]
fn a_server_follows_a_folder_that_is_upgraded_under_it() {
    let dir = copy_of("replaced");
    let served = Served::start(&dir, "results");
    dir.text("run cup.toml");
    assert_eq!(format(&dir), 2);
    assert_serves_the_released_documents(&served);

    dir.text("run cup.toml --games 3");
    eventually(|| served.data("summary.json")["matches"] == 18);
}
