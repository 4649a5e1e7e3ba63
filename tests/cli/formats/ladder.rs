use serde_json::json;

use super::{pairings, standings};
use crate::seats::with_bids;
use crate::support::{TestDir, always, assert_has, eventually};

const RUN: &str =
    "run rps @champion @random @crazy @rock @paper @scissors --format ladder --rounds 30 --seed 5";

#[test]
fn neither_jobs_nor_a_kill_nor_a_larger_budget_changes_a_pairing() {
    let dir = TestDir::new();
    let unbroken = dir.json(&format!("{RUN} --matches 1501 --jobs 1 --out unbroken"));
    assert_eq!(
        (&unbroken["matches"], &unbroken["scheduled"]),
        (&json!(1501), &json!(1501))
    );
    assert_eq!(standings(&unbroken, "name")[0], "champion");
    let ratings: Vec<f64> = serde_json::from_value(standings(&unbroken, "rating")).unwrap();
    assert!(ratings.is_sorted_by(|a, b| a >= b), "{ratings:?}");

    dir.json(&format!("{RUN} --matches 33"));
    let run = format!("{RUN} --matches 1501 --jobs 3");
    for _ in 0..3 {
        let before = dir.stored_matches();
        let mut joute = dir.spawn(&run);
        eventually(|| dir.stored_matches() > before || joute.try_wait().unwrap().is_some());
        joute.kill().unwrap();
        joute.wait().unwrap();
    }
    assert_eq!(dir.json(&run), unbroken);
    assert_eq!(pairings(&dir, "results"), pairings(&dir, "unbroken"));
    assert_eq!(dir.stored_matches(), 1501);
}

#[test]
fn without_a_budget_it_stops_once_every_rating_is_settled() {
    let dir = TestDir::new();
    let table = dir.json(RUN);
    assert_eq!(standings(&table, "settled"), json!(vec![true; 6]));
    assert_eq!(table["matches"], table["scheduled"]);
    assert_has(&dir.text(RUN), &["(0 played now)", "rating"]);
}

#[test]
fn a_changed_entry_is_placed_anew_and_a_disqualified_one_is_not_ranked() {
    let dir = TestDir::new();
    let run = "run rps ada shy @rock @random --format ladder --matches 60 --rounds 3 --sandbox off --seed 1 --reveal-names";
    let shy =
        "#!/bin/sh\nwhile read line; do case $line in *random*) exit;; esac; echo rock; done\n";
    let table = dir
        .write("ada", always("scissors"))
        .write("shy", shy)
        .json(run);
    assert_eq!(table["disqualified"][0]["name"], "shy");
    assert_eq!(standings(&table, "name")[2], "ada");
    let table = dir.write("ada", always("paper")).json(run);
    assert_eq!(
        (&standings(&table, "name")[0], &table["matches"]),
        (&json!("ada"), &json!(60))
    );
}

#[test]
fn a_game_of_more_seats_has_a_ladder_a_panel_and_a_final() {
    let table = with_bids().json(
        "run bids @one @two @three @four --seats 3 --format ladder --matches 30 --panel p=@two --final 2 --games 3 --sandbox off",
    );
    assert_eq!(
        standings(&table, "name"),
        json!(["four", "three", "two", "one"])
    );
    assert_eq!(table["final"]["rounds"][0][0]["wins"], json!([3, 0]));
    assert_eq!(table["panel"], json!(["p"]));
}
