//! `@human`.

use std::fs::File;

use serde_json::{Value, json};

use crate::support::{Call, JOUTE, TestDir, assert_has, column};

/// The result, and what the person was shown.
fn play(arguments: &str, typed: impl AsRef<[u8]>) -> (Value, String) {
    let dir = TestDir::new();
    let keyboard = File::open(dir.write("typed", typed).path("typed")).unwrap();
    let mut command = dir.command(JOUTE, &format!("play {arguments} --seed 1 --json"));
    let Call { stdout, stderr, .. } = command.stdin(keyboard).output().unwrap().into();
    (serde_json::from_str(&stdout).expect(&stderr), stderr)
}

#[test]
fn a_mistyped_throw_is_asked_again() {
    let (played, shown) = play(
        "rps me=@human @rock --rounds 3",
        b"x\n\n\xff\x1b\nP\r\n paper \ns\n",
    );
    assert_eq!(
        played["seats"][0],
        json!({"name": "me", "rank": 1, "score": 10, "fault": null})
    );
    assert_eq!(shown.matches("Type r, p or s.").count(), 3);
    assert_has(
        &shown,
        &["Your paper against their rock. You have 10, and they have 0."],
    );
}

#[test]
fn a_letter_that_starts_two_moves_is_asked_again() {
    let (played, shown) = play("dilemma @human @cooperator --rounds 2", "f\nfr\nFoe\n");
    assert_eq!(column(&played["seats"], "score"), json!([8, 3]));
    assert_eq!(shown.matches("Type fr or fo.").count(), 1);
    assert_has(&shown, &["Round 2: friend or foe"]);
}

#[test]
fn a_person_plays_battleship_to_the_end_and_wastes_no_shot() {
    let cells = ('a'..='j').flat_map(|column| (1..=10).map(move |row| format!("{column}{row}\n")));
    let typed = format!("k1\nb2\nB2\n{}", String::from_iter(cells));
    let (played, shown) = play("battleship @random @human", typed);
    assert_eq!(played["ending"], "fleet sunk");
    assert_eq!(column(&played["seats"], "fault"), json!([null, null]));
    assert_has(
        &shown,
        &[
            "Type a cell from A1 to J10",
            "already fired at B2",
            "Your fleet",
        ],
    );
}

#[test]
fn a_person_who_tries_every_corner_plays_filler_to_the_end() {
    let corners = (-5..20).flat_map(|a| (-5..20).map(move |b| format!("{a}, {b}\n")));
    let typed = format!("help\n{}", String::from_iter(corners).repeat(60));
    for (rules, order) in [("strict", "row and column"), ("01edu", "column and row")] {
        let arguments = format!("filler @human @heatmap --map map00 --rules {rules}");
        let (played, shown) = play(&arguments, &typed);
        assert_eq!(
            column(&played["seats"], "fault"),
            json!([null, null]),
            "{rules}"
        );
        assert!(played["seats"][0]["score"].as_i64() > Some(3), "{played}");
        assert_has(
            &shown,
            &[
                order,
                "Type two numbers. You could play",
                "No: ",
                "It fits nowhere",
            ],
        );
    }
}

#[test]
fn the_end_of_the_input_gives_up() {
    let (played, shown) = play("rps @human @human", "r\np\nr\n");
    assert_eq!(
        (&played["winner"], &played["seats"][1]["name"]),
        (&json!(0), &json!("human-2"))
    );
    assert_has(&shown, &["you give up"]);
}

#[test]
fn a_person_plays_no_tournament() {
    let dir = TestDir::new();
    for command in [
        "run rps @human @rock",
        "compare rps @human @rock",
        "check rps @human",
    ] {
        dir.refuses(command, &["@human", "joute play"]);
    }
}
