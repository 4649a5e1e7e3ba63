//! From a stored match to its command, a seat's input, and where a bot differs.

use serde_json::json;

use crate::support::{TestDir, always, assert_has, column};

/// Plays rock, but for paper in the third round.
const CHANGED: &str = "#!/bin/sh
while read line; do round=$((round + 1)); [ $round = 3 ] && echo paper || echo rock; done
";

const UNSEEDED: &str = "#!/bin/sh
while read line; do [ $(od -An -N1 -tu1 /dev/urandom) -lt 128 ] && echo rock || echo paper; done
";

/// Runs the command that a stored match gives, and expects the same result.
#[track_caller]
fn assert_plays_again(dir: &TestDir, source: &str) -> String {
    let mut stored = dir.json(&format!("replay {source}"));
    let command = dir.text(&format!("replay {source} --command"));
    assert_eq!(
        stored.as_object_mut().unwrap().remove("command").unwrap(),
        command.trim()
    );
    assert_eq!(
        dir.json(command.trim().strip_prefix("joute ").unwrap()),
        stored,
        "{command}"
    );
    command
}

#[test]
fn a_record_gives_the_command_that_plays_it_again() {
    let dir = TestDir::new();
    dir.write("my bot", always("rock"))
        .write("map", "O.....\n......\n..#...\n.....X\n");
    dir.text(
        "play rps 'my bot' b=@random --rounds 7 --reveal-names --timeout 9s --seed 4 --record a",
    );
    assert_eq!(
        assert_plays_again(&dir, "a"),
        "joute play rps 'my bot' 'b=@random' --reveal-names --rounds 7 --timeout 9s --seed 4\n"
    );

    dir.text("play filler @random @random --map map --rules wrap --record b");
    std::fs::remove_file(dir.path("map")).unwrap();
    assert_plays_again(&dir, "b");
}

#[test]
fn so_does_a_match_of_a_tournament() {
    let dir = TestDir::new();
    dir.write("ada/play.sh", "while read line; do echo $1; done")
        .write(
            "cup.toml",
            "game = 'rps'\nrounds = 9\ntimeout = '7s'\nsandbox = false\n\
         entries = ['ada', 'dice=@random', '@frequency']\n[entry.ada]\nrun = 'sh play.sh paper'",
        );
    dir.text("run cup.toml");
    for number in 1..=3 {
        assert_has(
            &assert_plays_again(&dir, &format!("results {number}")),
            &["--timeout 7s"],
        );
        let again = dir.json(&format!("replay results {number} --again"));
        assert_eq!(column(&again["seats"], "same_replies"), json!([9, 9]));
    }
    dir.refuses("replay results", &["number"]);
    dir.refuses("replay results 4", &["results", "4"]);
}

#[test]
fn a_seats_input_is_what_the_bot_read() {
    for game in ["battleship", "filler", "rps", "dilemma"] {
        let dir = TestDir::new();
        dir.text(&format!("bot {game} random --write inner"));
        dir.write("spy", "#!/bin/sh\ntee heard | ./inner\n");
        dir.text(&format!(
            "play {game} @random spy --seed 1 --timeout 30s --record it.json"
        ));
        let call = dir.call("replay it.json --input written");
        assert_has(&call.stderr, &["JOUTE_SEED=", "< written"]);
        assert!(dir.read("heard").len() > 500 && dir.read("heard") == dir.read("written"));
    }
}

#[test]
fn a_changed_bot_shows_the_first_move_where_it_differs() {
    let dir = TestDir::new();
    dir.write("bot", always("rock")).write("new", CHANGED);
    dir.text("play rps @random bot --rounds 9 --record it.json");
    assert_has(
        &dir.text("replay it.json --again"),
        &["bot plays as in the record: 9 replies"],
    );
    assert_has(
        &dir.text("replay it.json --with new"),
        &[
            "new first differs at move 3, after 2 replies",
            "recorded: \"rock\"",
            "now:      \"paper\"",
        ],
    );

    dir.write(
        "bot",
        "#!/bin/sh\nread line; echo rock; echo oops >&2; exit 7\n",
    );
    let difference = &dir.json("replay it.json --again --seat 2")["seats"][0]["difference"];
    assert_eq!(
        (&difference["move"], &difference["cause"]),
        (&json!(2), &json!("change"))
    );
    assert_has(
        difference["now"]["fault"]["detail"].as_str().unwrap(),
        &["status 7", "oops"],
    );
}

#[test]
fn moves_are_numbered_as_in_the_replay() {
    let dir = TestDir::new();
    dir.text("play filler @heatmap @random --map map00 --seed 1 --record it.json");
    let found = &dir.json("replay it.json --with @voronoi --seat random")["seats"][0]["difference"];
    let recorded = found["recorded"]["reply"].as_str().unwrap();
    let shown = dir.text(&format!("replay it.json --move {}", found["move"]));
    assert_has(&shown, &[&format!("random plays {recorded}\n")]);
    dir.refuses(
        "replay it.json --with @voronoi",
        &["--seat", "heatmap or random"],
    );
    dir.refuses("replay it.json --input file --seat 3", &["--seat"]);
}

#[test]
fn randomness_of_its_own_is_reported_as_such() {
    let dir = TestDir::new();
    dir.write("dice", UNSEEDED)
        .text("play rps dice @frequency --rounds 60 --record it.json");
    assert_has(
        &dir.text("replay it.json --again"),
        &[
            "dice first differs",
            "randomness of its own",
            "frequency plays as in the record",
        ],
    );
}

#[test]
fn a_late_reply_is_not_taken_for_randomness() {
    let dir = TestDir::new();
    dir.write("bot", always("rock"))
        .write("mute", "#!/bin/sh\nwhile read line; do :; done\n");
    dir.text("play rps bot @rock --rounds 3 --record it.json");
    let found = dir.json("replay it.json --with mute --timeout 50ms --startup 0");
    assert_eq!(found["seats"][0]["difference"]["cause"], "timing");
}

#[test]
fn a_record_with_the_wrong_number_of_seats_is_refused() {
    let dir = TestDir::new();
    dir.text("play rps @rock @paper --rounds 2 --record whole.json");
    let whole: serde_json::Value = serde_json::from_str(&dir.read("whole.json")).unwrap();
    for pointer in ["/seats", "/outcome/seats"] {
        for seats in [0, 1, 3] {
            let mut record = whole.clone();
            let list = record.pointer_mut(pointer).unwrap().as_array_mut().unwrap();
            list.resize(seats, list[0].clone());
            dir.write("damaged.json", record.to_string());
            dir.refuses("replay damaged.json", &["damaged", "2 seats"]);
        }
    }
}
