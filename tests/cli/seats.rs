//! Games of more than two seats, and decimal scores.

use std::fs;

use serde_json::{Value, json};

use crate::serve::client::Served;
use crate::support::{TestDir, always, assert_has, column, eventually};

const FOUR: &str = "run bids @one @two @three @four --seed 1 --sandbox off";

/// It has the game `bids`, in which a seat scores half of each of its three bids.
pub(crate) fn with_bids() -> TestDir {
    let dir = TestDir::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/bids")).unwrap() {
        let file = file.unwrap();
        let name = format!("bids/{}", file.file_name().display());
        dir.write(&name, fs::read(file.path()).unwrap());
    }
    dir
}

fn standings(table: &Value, field: &str) -> Value {
    column(&table["standings"], field)
}

#[test]
fn a_match_gives_each_seat_a_rank_and_has_no_winner_when_the_best_is_shared() {
    let dir = with_bids();
    let played = dir.json("play bids @one @three @two");
    assert_eq!(column(&played["seats"], "rank"), json!([3, 1, 2]));
    assert_eq!(column(&played["seats"], "score"), json!([1.5, 4.5, 3]));
    assert_eq!(played["winner"], 1);

    let shared = "play bids @one ada=@three @two bob=@three";
    let played = dir.json(shared);
    assert_eq!(column(&played["seats"], "rank"), json!([4, 1, 3, 1]));
    assert_eq!(
        (&played["end"], &played["winner"]),
        (&json!("draw"), &Value::Null)
    );
    let text = dir.text(shared);
    assert_has(&text, &["A draw between ada and bob"]);
    let rows = text.lines().skip(3).take(4);
    let rows = rows.map(|row| Vec::from_iter(row.split_whitespace().take(4)).join(" "));
    assert_eq!(
        Vec::from_iter(rows),
        ["1 ada 2 4.5", "1 bob 4 4.5", "3 two 3 3", "4 one 1 1.5"]
    );
}

#[test]
fn a_match_counts_for_each_pair_and_a_score_counts_once() {
    let dir = with_bids();
    let table = dir.json(FOUR);
    assert_eq!(table["matches"], 4);
    assert_eq!(
        standings(&table, "name"),
        json!(["four", "three", "two", "one"])
    );
    assert_eq!(standings(&table, "points"), json!([6, 4, 2, 0]));
    assert_eq!(column(&table["pairs"], "wins"), json!(vec![[0, 2]; 6]));

    let by_score = format!("ranking = 'score'\n{}", dir.read("bids/game.toml"));
    let table = dir
        .write("bids/game.toml", by_score)
        .json(&format!("{FOUR} --out by-score"));
    assert_eq!(standings(&table, "points"), json!([18, 13.5, 9, 4.5]));
}

#[test]
fn a_tournament_goes_on_from_what_is_stored() {
    let dir = with_bids();
    let run = |entries: &str, games| {
        dir.text(&format!("run bids {entries} --games {games} --sandbox off"))
    };
    dir.write("ada", always("5"));
    assert_has(&run("ada @one @two @three", 2), &["4 matches, seed"]);
    assert_has(
        &run("@three @one ada @two", 4),
        &["8 matches (4 played now)"],
    );
    dir.write("ada", always("0"));
    assert_has(
        &run("ada @one @two @three", 4),
        &["8 matches (6 played now)"],
    );
    assert_has(&run("ada @one @two @three @four", 3), &["10 matches"]);
    assert_has(
        &run("ada @one @two @three", 4),
        &["8 matches (0 played now)"],
    );
    dir.refuses(
        "run bids ada @one @two @three --seats 4 --sandbox off",
        &["3 seats, not 4"],
    );
}

#[test]
fn neither_the_jobs_nor_the_order_of_the_list_changes_the_table() {
    let dir = with_bids();
    let run = |line: &str| {
        dir.json(&format!("run bids {line} --seed 5 --sandbox off"))["standings"].take()
    };
    assert_eq!(
        run("a=@random b=@random c=@random d=@random e=@random --jobs 1 --out 1"),
        run("e=@random c=@random a=@random d=@random b=@random --jobs 3 --out 2")
    );
}

#[test]
fn too_few_entries_are_told_so() {
    let dir = with_bids();
    dir.refuses(
        "run bids @one @two --sandbox off",
        &["needs 3 entries or more, and there are 2"],
    );
    dir.write("dead", "#!/bin/sh\nexit 1\n");
    assert_has(
        &dir.text("run bids @one @two dead --sandbox off"),
        &[
            "Nobody is left to play: each match needs 3 entries. 1 of the 3",
            "0 matches",
        ],
    );
}

#[test]
fn a_fault_counts_once_a_match_and_can_be_played_again() {
    let dir = with_bids();
    dir.write("tired", "#!/bin/sh\nread line; echo 1; read line; echo 1\n");
    let run = "run bids tired @one @two @three --no-admission --sandbox off";
    let table = dir.json(run);
    assert_eq!(standings(&table, "faults"), json!([0, 0, 0, 3]));
    assert_eq!(column(&table["faults"], "matches"), json!([3]));
    dir.text("retry results tired");
    assert_has(&dir.text(run), &["4 matches (3 played now)"]);
}

#[test]
fn after_a_disqualification_scaled_points_decide() {
    let dir = with_bids();
    dir.write("tired", "#!/bin/sh\nread line; echo 1; read line; echo 1\n");
    let run = "run bids tired a=@one b=@one c=@one d=@one e=@one --seed 1 --sandbox off";
    dir.text(&format!("{run} --no-admission"));
    // It passed no admission, so this stands in for a bot that fails only in the tournament.
    let database = rusqlite::Connection::open(dir.path("results/results.db")).unwrap();
    let admit = "UPDATE contest SET json = json_set(json, '$.admission', json('true'))";
    database.execute_batch(admit).unwrap();
    let table = &dir.json("report results")["tournaments"][0];
    assert_eq!(column(&table["disqualified"], "name"), json!(["tired"]));
    assert_eq!(standings(table, "points"), json!([5, 5, 5, 4.5, 4.5]));
    assert_eq!(standings(table, "scaled"), json!(vec![5; 5]));
    assert_eq!(standings(table, "rank"), json!(vec![1; 5]));
}

#[test]
fn the_exports_and_a_replay_have_every_seat() {
    let dir = with_bids();
    dir.text(FOUR);
    let csv = dir.text("report results --export matches.csv");
    assert_has(
        &csv,
        &[
            "number,first,second,third,end,winner,ending,first_score,second_score,third_score,\
           first_fault,second_fault,third_fault,first_rank,second_rank,third_rank\n",
        ],
    );
    for sheet in [csv, dir.text("report results --export standings.csv")] {
        let widths = Vec::from_iter(sheet.lines().map(|line| line.split(',').count()));
        assert_eq!(widths, [widths[0]; 5], "{sheet}");
    }

    let exported = dir.text("report results --export matches.json");
    let exported = &serde_json::from_str::<Value>(&exported).unwrap()["matches"][2];
    let replayed = dir.json("replay results 3");
    for key in ["seed", "winner", "seats"] {
        assert_eq!(exported[key], replayed[key]);
    }
    let again = replayed["command"]
        .as_str()
        .unwrap()
        .strip_prefix("joute ")
        .unwrap();
    assert_eq!(dir.json(again)["seats"], replayed["seats"]);

    dir.text("play bids @one @three @two --record it.json");
    assert_has(&dir.text("replay it.json"), &["1.5  4.5    3  turn 3"]);
    let diff = dir.json("replay it.json --with @four --seat 3");
    assert_eq!(diff["seats"][0]["seat"], 2);
    assert_eq!(diff["seats"][0]["difference"]["now"]["reply"], "4");
}

#[test]
fn a_comparison_fills_the_seats_with_the_versions_or_with_the_field() {
    let dir = with_bids();
    let compared = dir.json("compare bids @random @one --seats 4 --margin 200 --seed 1");
    assert_eq!(compared["verdict"], "better");
    let results = &compared["results"][0];
    let pairs = ["wins", "draws", "losses"].map(|key| results[key].as_u64().unwrap());
    assert_eq!(
        pairs.iter().sum::<u64>(),
        4 * compared["games"].as_u64().unwrap()
    );

    let compared = dir.json("compare bids @one @four --against @random --max-games 24 --seed 1");
    let loss = &compared["worst_losses"][0];
    let again = loss["command"]
        .as_str()
        .unwrap()
        .strip_prefix("joute ")
        .unwrap();
    assert_eq!(column(&dir.json(again)["seats"], "score"), loss["scores"]);
    assert_eq!(loss["seats"].as_array().unwrap().len(), 3);
}

#[test]
fn a_served_tournament_has_every_seat() {
    let dir = with_bids();
    dir.text(FOUR);
    let served = Served::start(&dir, "results");
    eventually(|| served.data("summary.json")["matches"] == 4);
    assert_eq!(served.data("summary.json")["seats"], 3);
    let sheet = served.data("entries/0.json");
    assert_eq!(sheet["matches"].as_array().unwrap().len(), 3);
    let mut ranks = column(&served.data("replays/1.json")["seats"], "rank");
    ranks.as_array_mut().unwrap().sort_by_key(Value::as_u64);
    assert_eq!(ranks, json!([1, 2, 3]));
}
