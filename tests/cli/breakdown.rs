//! Where a bot loses, in `compare` and in a gauntlet.

use serde_json::{Value, json};

use crate::support::{TestDir, assert_has, column};

/// Each row's facet and its wins, draws and losses.
fn rows(breakdown: &Value) -> Value {
    let row = |row: &Value| {
        json!([
            row["by"],
            row["value"],
            row["wins"],
            row["draws"],
            row["losses"]
        ])
    };
    breakdown.as_array().unwrap().iter().map(row).collect()
}

#[test]
fn a_gauntlet_shows_each_seat_and_opponent() {
    let dir = TestDir::new();
    let line = "run rps @rock @paper @scissors --gauntlet --games 4 --rounds 3 --seed 1";
    let table = dir.json(line);
    assert_eq!(
        rows(&table["breakdown"]),
        json!([
            ["seat", "first", 2, 0, 2],
            ["seat", "second", 2, 0, 2],
            ["opponent", "paper", 0, 0, 4],
            ["opponent", "scissors", 4, 0, 0]
        ])
    );
    assert_has(&dir.text(line), &["against scissors", "100% (51 to 100)"]);
}

#[test]
fn a_comparison_shows_each_map_and_keeps_its_games() {
    let dir = TestDir::new();
    let line = "compare filler @heatmap @random --maps map00,map01 --max-games 12 --seed 1";
    let compared = dir.json(line);
    let rows = rows(&compared["breakdown"]);
    assert_eq!(
        (&rows[0], &rows[1]),
        (
            &json!(["map", "map00", 6, 0, 0]),
            &json!(["map", "map01", 6, 0, 0])
        )
    );
    assert!(!dir.path("results").exists());

    for _ in 0..2 {
        let kept = dir.json(&format!("{line} --out results"));
        assert_eq!(kept["breakdown"], compared["breakdown"]);
        assert_eq!(
            (&kept["page"], dir.stored_matches()),
            (&json!("results/index.html"), 12)
        );
    }
    assert_has(&dir.text("replay results 12"), &["heatmap wins"]);
}

#[test]
fn a_loss_on_a_map_is_played_again_on_that_map() {
    let dir = TestDir::new();
    let compared =
        dir.json("compare filler @random @heatmap --maps map00,map01 --max-games 4 --seed 1");
    for loss in compared["worst_losses"].as_array().unwrap() {
        let played = dir.json(
            loss["command"]
                .as_str()
                .unwrap()
                .strip_prefix("joute ")
                .unwrap(),
        );
        assert_eq!(column(&played["seats"], "score"), loss["scores"]);
    }
    assert_has(&compared["worst_losses"].to_string(), &["map01"]);
}

#[test]
fn a_repeated_map_keeps_the_last_and_points_to_maps() {
    let dir = TestDir::new();
    let line = "compare filler @heatmap @random --max-games 2 --seed 1";
    let call = dir.call(&format!("{line} --map map01 --map map00"));
    assert_has(&call.stderr, &["--maps"]);
    assert_eq!(call.stdout, dir.text(&format!("{line} --map map00")));
}
