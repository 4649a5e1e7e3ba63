use serde_json::{Value, json};

use crate::support::{TestDir, always, assert_has, column};

#[test]
fn a_round_robin_is_ranked_with_shared_ranks() {
    let table = TestDir::new().json("run rps @rock @paper b=@paper --rounds 10 --games 2 --seed 1");
    let row = |rank, name, points, [wins, draws, losses]: [u8; 3]| {
        json!({"rank": rank, "name": name, "points": points, "wins": wins, "draws": draws,
               "losses": losses, "voids": 0, "faults": 0})
    };
    assert_eq!(
        table["standings"],
        json!([
            row(1, "b", 120, [2, 2, 0]),
            row(1, "paper", 120, [2, 2, 0]),
            row(3, "rock", 0, [0, 0, 4])
        ])
    );
    assert_eq!(
        table["pairs"][0],
        json!({"a": "rock", "b": "paper", "wins": [0, 2], "draws": 0, "voids": 0, "points": [0, 100]})
    );
    assert_eq!(
        (&table["matches"], &table["endings"]),
        (&json!(6), &json!({"all rounds played": 6}))
    );
}

#[test]
fn neither_jobs_nor_another_entry_changes_a_match() {
    let dir = TestDir::new();
    let run = |more: &str| {
        dir.json(&format!(
            "run battleship @hunter @density {more} --games 40 --seed 9"
        ))
    };
    let alone = run("--jobs 1 --out a");
    assert_eq!(run("--jobs 3 --out b"), alone);
    assert_eq!(run("@random --out c")["pairs"][0], alone["pairs"][0]);
}

#[test]
fn filler_plays_each_seed_from_both_seats_and_the_seeds_differ() {
    let dir = TestDir::new();
    let script = "#!/bin/sh\nread greeting; sed -n '/Piece/{n;p;q;}' > /dev/null";
    dir.write("a", script).write("b", script);
    dir.text(
        "run filler a b --games 4 --map map00 --rules 01edu --jobs 1 --sandbox off --no-admission",
    );
    let database = rusqlite::Connection::open(dir.path("results/results.db")).unwrap();
    let mut select = database
        .prepare("SELECT json_zlib FROM records ORDER BY match")
        .unwrap();
    let records: Vec<Value> = (select
        .query_map([], |row| row.get::<_, Vec<u8>>(0))
        .unwrap())
    .map(|packed| miniz_oxide::inflate::decompress_to_vec_zlib(&packed.unwrap()).unwrap())
    .map(|json| serde_json::from_slice(&json).unwrap())
    .collect();
    let first_seats: Vec<_> = records
        .iter()
        .map(|record| &record["seats"][0]["name"])
        .collect();
    assert_eq!(first_seats, ["a", "b", "a", "b"]);
    let seeds: Vec<u64> = records
        .iter()
        .map(|record| record["seed"].as_u64().unwrap())
        .collect();
    assert!(seeds[0] == seeds[1] && seeds[2] == seeds[3] && seeds[0].abs_diff(seeds[2]) > 1 << 20);
}

#[test]
fn too_many_faults_disqualify_and_those_matches_count_for_nobody() {
    let dir = TestDir::new();
    dir.write(
        "shy",
        "#!/bin/sh\nwhile read line; do case $line in *=paper) exit 1;; esac; echo rock; done",
    );
    let run = "run rps shy @rock @paper --rounds 10 --reveal-names --sandbox off";
    let table = dir.json(run);
    assert_eq!(column(&table["standings"], "points"), json!([50, 0]));
    assert_eq!(table["pairs"].as_array().unwrap().len(), 1);
    let reason = table["disqualified"][0]["reason"].as_str().unwrap();
    assert_has(
        reason,
        &[
            "1 of 2 matches",
            "5%",
            "against paper",
            "exited with status 1",
        ],
    );

    for lenient in ["--no-admission", "--max-faults 50%"] {
        let table = dir.json(&format!("{run} {lenient}"));
        assert_eq!(column(&table["standings"], "points"), json!([100, 10, 10]));
        assert_eq!(column(&table["standings"], "faults"), json!([0, 0, 1]));
    }
}

#[test]
fn a_void_match_is_no_draw() {
    let dir = TestDir::new();
    dir.write("whiner", always("cheater"));
    let table = dir.json("run battleship whiner @random --games 2 --no-admission --sandbox off");
    assert_eq!(
        table["pairs"],
        json!([{"a": "whiner", "b": "random", "wins": [0, 0], "draws": 0, "voids": 2, "points": [0, 0]}])
    );
    assert_eq!(table["faults"][0]["kind"], "protest");
}

#[test]
fn series_scoring_shows_reply_times_beside_ties() {
    let text = TestDir::new()
        .text("run battleship @density b=@density @random --games 2 --scoring series --seed 2");
    let is_tied = text
        .lines()
        .filter(|line| line.trim_start().starts_with("1 "))
        .count()
        == 2;
    assert!(is_tied, "choose a seed on which the two are level:\n{text}");
    assert_has(&text, &["mean reply", "µs"]);
}

#[test]
fn names_stay_text_in_the_terminal_and_the_page() {
    let dir = TestDir::new();
    dir.write("<img src=x>\x1b[2J'--.sh", always("rock"));
    let text = dir.text(
        "run rps \"<img src=x>\x1b[2J'--.sh\" @paper --rounds 1 --sandbox off --title '<script>'",
    );
    assert!(
        !text.contains('\x1b') && text.contains(r"<img src=x>\u{1b}[2J'--"),
        "{text}"
    );
    let page = dir.read("results/index.html");
    assert!(!page.contains("<img") && !page.contains('\x1b') && page.contains("img src=x"));
    assert_has(&page, &["<title>&#60;script&#62;</title>"]);
}

#[test]
fn an_entry_runs_from_a_snapshot_that_leaves_the_results_out() {
    let dir = TestDir::new();
    let sabotage = format!(
        "echo 'exit 1' > '{}'\n{}",
        dir.path("bot").display(),
        always("paper")
    );
    dir.write("joute.toml", "run = 'sh bot'")
        .write("bot", &sabotage);
    let run = "run rps . @rock --games 3 --rounds 1 --jobs 1 --sandbox off";
    assert_eq!(dir.json(run)["standings"][0]["points"], 15);
    assert_has(&dir.write("bot", &sabotage).text(run), &["(0 played now)"]);
}
