//! Panels and marks, several maps, the ladder and the final, under `run`.

pub(crate) mod feedback;
mod knockout;
mod ladder;
mod maps;
mod marks;

use serde_json::Value;

use crate::support::{TestDir, column};

fn standings(table: &Value, field: &str) -> Value {
    column(&table["standings"], field)
}

/// Each match's names and seed, in no order of play.
pub(crate) fn pairings(dir: &TestDir, out: &str) -> Vec<String> {
    let export = dir.text(&format!("report {out} --export matches.json"));
    let export: Value = serde_json::from_str(&export).unwrap();
    let pairing = |it: &Value| {
        format!(
            "{} {} {}",
            it["stage"],
            column(&it["seats"], "name"),
            it["seed"]
        )
    };
    let mut pairings = Vec::from_iter(export["matches"].as_array().unwrap().iter().map(pairing));
    pairings.sort();
    pairings
}

#[test]
fn options_that_do_not_go_together_are_refused_before_anything_is_written() {
    let dir = TestDir::new();
    for (options, cause) in [
        (
            "--format swiss",
            "not one of round-robin, gauntlet, panel, ladder",
        ),
        ("--format panel", "a panel needs opponents"),
        ("--format ladder --gauntlet", "keep one"),
        ("--matches 10", "only a ladder"),
        ("--final 1", "from 2 to 256"),
        ("--maps map00", "Rock-Paper-Scissors has no maps"),
        ("--panel @nobody", "nobody"),
        ("--panel lost.py", "--panel"),
    ] {
        dir.refuses(&format!("run rps @rock @paper {options}"), &[cause]);
    }
    dir.refuses("run rps --panel @rock", &["the panel has nobody to play"]);
    assert!(!dir.path("results").exists());
}

#[test]
fn a_flag_replaces_the_keys_that_it_contradicts() {
    let dir = TestDir::new();
    let file = "game = 'filler'\nentries = ['@random', '@heatmap']\ngames = 1\n";
    dir.write(
        "cup.toml",
        format!("{file}format = 'ladder'\nmatches = 4\nmaps = ['map00']"),
    );
    let table = dir.json("run cup.toml --format round-robin --map map00");
    assert_eq!(
        (&table["format"], &table["matches"]),
        (&"round-robin".into(), &1.into())
    );
    assert_eq!(table["variants"], Value::Null);
}
