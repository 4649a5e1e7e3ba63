use serde_json::{Value, json};

use super::standings;
use crate::support::{TestDir, assert_has, column};

const RUN: &str = "run filler @heatmap @random @voronoi --games 2 --seed 4";
const TINY: &str =
    "O.......\n........\n........\n........\n........\n........\n........\n.......X\n";

#[test]
fn each_map_has_a_table_and_the_ranking_is_their_sum() {
    let dir = TestDir::new();
    let table = dir
        .write("maps/tiny.txt", TINY)
        .json(&format!("{RUN} --maps 'map00, maps/tiny.txt'"));
    assert_eq!(
        (&table["matches"], &table["scheduled"]),
        (&json!(12), &json!(12))
    );
    assert_eq!(column(&table["variants"], "name"), json!(["map00", "tiny"]));
    assert_eq!(table["settings"]["maps"], "map00,tiny");
    assert_eq!(table["settings"]["map"], Value::Null);
    for row in table["standings"].as_array().unwrap() {
        let on_map = |variant: &Value| {
            let mut rows = variant["standings"].as_array().unwrap().iter();
            rows.find(|it| it["name"] == row["name"]).unwrap()["points"]
                .as_f64()
                .unwrap()
        };
        let sum: f64 = table["variants"]
            .as_array()
            .unwrap()
            .iter()
            .map(on_map)
            .sum();
        assert_eq!(row["points"].as_f64(), Some(sum));
    }

    let matches = dir.text("report results --export matches.csv");
    let on_tiny = Vec::from_iter(matches.lines().filter(|line| line.ends_with(",tiny")));
    assert_eq!(on_tiny.len(), 6);
    let number = on_tiny[0].split(',').next().unwrap();
    let replay = dir.json(&format!("replay results {number}"));
    let cells = column(&replay["seats"], "score")
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it.as_u64().unwrap())
        .sum::<u64>();
    assert!(cells < 64, "{replay}");
    assert_has(replay["command"].as_str().unwrap(), &["--map", "map-"]);
}

#[test]
fn a_further_map_adds_its_matches_and_changes_no_other() {
    let dir = TestDir::new();
    let one = dir.write("tiny", TINY).json(&format!("{RUN} --maps map00"));
    let run = format!("{RUN} --maps tiny,map00");
    assert_has(
        &dir.text(&run),
        &["12 matches (6 played now)", "On tiny", "On map00"],
    );
    let both = dir.json(&run);
    assert_eq!(
        standings(&both["variants"][1], "wins"),
        standings(&one, "wins")
    );
}

#[test]
fn a_bad_list_of_maps_is_refused() {
    let dir = TestDir::new();
    dir.write("a/tiny", TINY)
        .write("copy", TINY)
        .write("bad", "hello");
    for (maps, cause) in [
        ("map00,map07", "\"map07\" is not a file"),
        ("map00,map00", "keep one"),
        ("a/tiny,copy", "keep one"),
        ("bad", "bad"),
        (",", "name the maps"),
        ("map00 --map map01", "--map names a map too"),
    ] {
        dir.refuses(&format!("{RUN} --maps {maps}"), &[cause]);
    }
}
