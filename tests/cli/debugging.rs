//! From a stored match to its command, a seat's input, and where a bot differs.

use serde_json::json;

use crate::support::{Desk, always, assert_has, column};

/// Plays rock, but for paper in the third round.
const CHANGED: &str = "#!/bin/sh
while read line; do round=$((round + 1)); [ $round = 3 ] && echo paper || echo rock; done
";

const UNSEEDED: &str = "#!/bin/sh
while read line; do [ $(od -An -N1 -tu1 /dev/urandom) -lt 128 ] && echo rock || echo paper; done
";

/// Runs the command that a stored match gives, and expects the same result.
#[track_caller]
fn assert_plays_again(desk: &Desk, source: &str) -> String {
    let mut stored = desk.json(&format!("replay {source}"));
    let command = desk.text(&format!("replay {source} --command"));
    assert_eq!(stored.as_object_mut().unwrap().remove("command").unwrap(), command.trim());
    assert_eq!(desk.json(command.trim().strip_prefix("joute ").unwrap()), stored, "{command}");
    command
}

#[test]
fn a_record_gives_the_command_that_plays_it_again() {
    let desk = Desk::new();
    desk.write("my bot", always("rock")).write("map", "O.....\n......\n..#...\n.....X\n");
    desk.text(
        "play rps 'my bot' b=@random --rounds 7 --reveal-names --timeout 9s --seed 4 --record a",
    );
    assert_eq!(
        assert_plays_again(&desk, "a"),
        "joute play rps 'my bot' 'b=@random' --reveal-names --rounds 7 --timeout 9s --seed 4\n"
    );

    desk.text("play filler @random @random --map map --rules wrap --record b");
    std::fs::remove_file(desk.path("map")).unwrap();
    assert_plays_again(&desk, "b");
}

#[test]
fn so_does_a_match_of_a_tournament() {
    let desk = Desk::new();
    desk.write("ada/play.sh", "while read line; do echo $1; done").write(
        "cup.toml",
        "game = 'rps'\nrounds = 9\ntimeout = '7s'\nsandbox = false\n\
         entries = ['ada', 'dice=@random', '@frequency']\n[entry.ada]\nrun = 'sh play.sh paper'",
    );
    desk.text("run cup.toml");
    for number in 1..=3 {
        assert_has(&assert_plays_again(&desk, &format!("results {number}")), &["--timeout 7s"]);
        let again = desk.json(&format!("replay results {number} --again"));
        assert_eq!(column(&again["seats"], "same_replies"), json!([9, 9]));
    }
    desk.refuses("replay results", &["number"]);
    desk.refuses("replay results 4", &["results", "4"]);
}

#[test]
fn a_seats_input_is_what_the_bot_read() {
    for game in ["battleship", "filler", "rps"] {
        let desk = Desk::new();
        desk.text(&format!("bot {game} random --write inner"));
        desk.write("spy", "#!/bin/sh\ntee heard | ./inner\n");
        desk.text(&format!("play {game} @random spy --seed 1 --timeout 30s --record it.json"));
        let call = desk.call("replay it.json --input written");
        assert_has(&call.stderr, &["JOUTE_SEED=", "< written"]);
        assert!(desk.read("heard").len() > 500 && desk.read("heard") == desk.read("written"));
    }
}

#[test]
fn a_changed_bot_shows_the_first_move_where_it_differs() {
    let desk = Desk::new();
    desk.write("bot", always("rock")).write("new", CHANGED);
    desk.text("play rps @random bot --rounds 9 --record it.json");
    assert_has(&desk.text("replay it.json --again"), &["bot plays as in the record: 9 replies"]);
    assert_has(
        &desk.text("replay it.json --with new"),
        &[
            "new first differs at move 3, after 2 replies",
            "recorded: \"rock\"",
            "now:      \"paper\"",
        ],
    );

    desk.write("bot", "#!/bin/sh\nread line; echo rock; echo oops >&2; exit 7\n");
    let difference = &desk.json("replay it.json --again --seat 2")["seats"][0]["difference"];
    assert_eq!((&difference["move"], &difference["cause"]), (&json!(2), &json!("change")));
    assert_has(difference["now"]["fault"]["detail"].as_str().unwrap(), &["status 7", "oops"]);
}

#[test]
fn moves_are_numbered_as_in_the_replay() {
    let desk = Desk::new();
    desk.text("play filler @heatmap @random --map map00 --seed 1 --record it.json");
    let found =
        &desk.json("replay it.json --with @voronoi --seat random")["seats"][0]["difference"];
    let recorded = found["recorded"]["reply"].as_str().unwrap();
    let shown = desk.text(&format!("replay it.json --move {}", found["move"]));
    assert_has(&shown, &[&format!("random plays {recorded}\n")]);
    desk.refuses("replay it.json --with @voronoi", &["--seat", "heatmap or random"]);
    desk.refuses("replay it.json --input file --seat 3", &["--seat"]);
}

#[test]
fn randomness_of_its_own_is_reported_as_such() {
    let desk = Desk::new();
    desk.write("dice", UNSEEDED).text("play rps dice @frequency --rounds 60 --record it.json");
    assert_has(
        &desk.text("replay it.json --again"),
        &["dice first differs", "randomness of its own", "frequency plays as in the record"],
    );
}

#[test]
fn a_late_reply_is_not_taken_for_randomness() {
    let desk = Desk::new();
    desk.write("bot", always("rock")).write("mute", "#!/bin/sh\nwhile read line; do :; done\n");
    desk.text("play rps bot @rock --rounds 3 --record it.json");
    let found = desk.json("replay it.json --with mute --timeout 50ms --startup 0");
    assert_eq!(found["seats"][0]["difference"]["cause"], "timing");
}
