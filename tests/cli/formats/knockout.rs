use serde_json::json;

use super::{pairings, standings};
use crate::support::{TestDir, assert_has};

#[test]
fn the_final_is_seeded_by_rank_and_leaves_the_ranking_as_it_was() {
    let dir = TestDir::new();
    let league = "run rps a=@rock b=@rock c=@rock @paper @scissors --rounds 5 --seed 1";
    let before = dir.json(league);
    assert_eq!(
        standings(&before, "name"),
        json!(["paper", "a", "b", "c", "scissors"])
    );
    let run = format!("{league} --final 8");
    assert_has(
        &dir.text(&run),
        &[
            "c beats scissors by 1 to 0",
            "a beats b as the higher seed, at 0 to 0",
            "The winner is paper.",
        ],
    );
    let table = dir.json(&run);
    assert_eq!(table["standings"], before["standings"]);
    let tie = |slot, a, b, wins: [u32; 2]| json!({"slot": slot, "a": a, "b": b, "wins": wins, "winner": a});
    assert_eq!(
        table["final"]["rounds"],
        json!([
            [tie(1, "c", "scissors", [1, 0])],
            [tie(0, "paper", "c", [1, 0]), tie(1, "a", "b", [0, 0])],
            [tie(0, "paper", "a", [1, 0])]
        ])
    );
    assert_eq!(dir.stored_matches(), 10 + 3 + 21);
}

#[test]
fn neither_jobs_nor_a_lost_match_changes_the_final() {
    let dir = TestDir::new();
    let run = "run rps a=@random b=@random c=@random d=@random e=@crazy --rounds 9 --games 4 --seed 2 --final 4";
    let unbroken = dir.json(&format!("{run} --jobs 1 --out unbroken"));
    assert_eq!(dir.json(&format!("{run} --jobs 4")), unbroken);
    let database = rusqlite::Connection::open(dir.path("results/results.db")).unwrap();
    let lose = "DELETE FROM records WHERE match > 42; DELETE FROM matches WHERE id > 42";
    database.execute_batch(lose).unwrap();
    drop(database);
    assert_eq!(
        dir.json("report results")["tournaments"][0]["final"]["winner"],
        json!(null)
    );
    assert_eq!(dir.json(run), unbroken);
    assert_eq!(pairings(&dir, "results"), pairings(&dir, "unbroken"));
}
