//! Games that are a folder, with a referee that is a program.

mod failures;
mod protocols;
mod tools;

use std::fs;

use serde_json::json;

use crate::serve::client::Served;
use crate::support::{TestDir, always, assert_has, column};

/// Each seat is asked once, and scores the digit that it replies.
const HIGHEST: &str = r#"
read start
for seat in 0 1; do
    echo '{"type": "ask", "seat": '$seat', "lines": ["bid"]}'
    read answer
    bid=$(echo "$answer" | sed -n 's/.*\["\([0-9]\)"\].*/\1/p')
    scores="$scores${scores:+,}${bid:--1}"
    echo '{"type": "frame", "text": "bids: '$scores'", "caption": "a bid"}'
done
echo '{"type": "end", "scores": ['$scores']}'
"#;

/// It has a folder `game` with that referee and those further keys, and the bots `one` and `two`.
fn with_game(referee: &str, keys: &str) -> TestDir {
    let dir = TestDir::new();
    dir.write(
        "game/game.toml",
        format!("referee = 'sh referee.sh'\n{keys}\n"),
    )
    .write("game/referee.sh", referee)
    .write("one", always("1"))
    .write("two", always("2"));
    dir
}

#[test]
fn a_match_is_replayed_and_ranked_once_its_game_is_gone() {
    let dir = with_game(HIGHEST, "games = 2");
    let played = dir.json("play game one two --record match.json");
    let table = dir.json("run game one two --sandbox off");
    assert_eq!(column(&table["standings"], "points"), json!([2, 0]));
    fs::remove_dir_all(dir.path("game")).unwrap();

    assert_eq!(dir.json("replay match.json")["seats"], played["seats"]);
    assert_has(
        &dir.text("replay match.json --move 2"),
        &["a bid", "bids: 1,2"],
    );
    let again = dir.json("replay results 1 --again");
    assert_eq!(column(&again["seats"], "difference"), json!([null, null]));
    assert_eq!(
        dir.json("report results")["tournaments"][0]["standings"],
        table["standings"]
    );
    let command = dir.text("replay results 1 --command");
    let replayed = dir.json(command.trim().strip_prefix("joute ").unwrap());
    assert_eq!(
        column(&replayed["seats"], "score"),
        column(&dir.json("replay results 1")["seats"], "score")
    );
}

#[test]
fn a_tournament_is_not_resumed_under_another_referee() {
    let dir = with_game(HIGHEST, "games = 2");
    dir.json("run game one two --sandbox off");
    fs::rename(dir.path("game"), dir.path("moved")).unwrap();
    fs::create_dir(dir.path("term")).unwrap();
    fs::rename(dir.path("moved"), dir.path("term/game")).unwrap();
    assert_eq!(
        dir.json("run term/game one two --games 4 --sandbox off")["matches"],
        4
    );
    dir.write("term/game/referee.sh", format!("{HIGHEST}\n"));
    dir.refuses(
        "run term/game one two --sandbox off",
        &["another version of the files of game"],
    );
}

#[test]
fn settings_reach_the_referee_with_the_types_of_their_defaults() {
    let referee = format!(
        "read start; echo \"$start\" >&2\n{}",
        HIGHEST.replace("read start", "")
    );
    let dir = with_game(&referee, "[settings]\nsize = 7\nwalls = [1]\nname = 'a'");
    let traced = dir.text("play game one two --trace --set size=9 --set name=9");
    assert_has(
        &traced,
        &[
            "referee # {",
            r#"{"name":"9","size":9,"walls":[1]}"#,
            "referee < {",
        ],
    );
    dir.refuses(
        "play game one two --set sise=9",
        &["--set sise", "did you mean \"size\""],
    );
    dir.refuses(
        "play game one two --set size=big",
        &["--set size", "a whole number"],
    );
    dir.refuses("play game one two one", &["3 bots", "played by 2"]);

    let file = "game = '../game'\nentries = ['../one', '../two']\ngames = 1\nout = '../results'\n";
    dir.write(
        "cup/cup.toml",
        format!("{file}[settings]\nsize = 8\nwalls = [2, 3]"),
    );
    dir.json("run cup/cup.toml --set size=5 --sandbox off");
    assert_has(
        &dir.text("replay results 1 --command"),
        &["joute play ./game", "size=5", "walls=[2,3]"],
    );
}

#[test]
fn a_built_in_game_takes_its_options_as_settings_too() {
    let dir = TestDir::new();
    let scores = |options| {
        column(
            &dir.json(&format!("play rps @random @champion --seed 1 {options}"))["seats"],
            "score",
        )
    };
    assert_eq!(scores("--set rounds=7 --seats 2"), scores("--rounds 7"));
    assert_ne!(scores("--set rounds=7"), scores(""));
    dir.refuses(
        "run rps @random @champion --seats 3",
        &["--seats", "played by 2, not 3"],
    );
}

#[test]
fn a_game_is_built_once_and_its_house_players_may_be_files() {
    let dir = with_game(
        "",
        "build = 'cp source.sh referee.sh'\n[bots]\nlow = 'bots/low'\nhigh = 'sh bots/high'",
    );
    dir.write("game/source.sh", HIGHEST)
        .write("game/bots/low", always("3"))
        .write("game/bots/high", always("8"));
    assert_eq!(
        column(&dir.json("play game @low @high")["seats"], "score"),
        json!([3, 8])
    );
    assert_eq!(dir.read("game/referee.sh"), "");
    dir.refuses("play game @low @random", &["no @random", "@low, @high"]);

    dir.write(
        "game/game.toml",
        "referee = 'sh referee.sh'\nbuild = 'echo no compiler >&2; false'",
    );
    let failed = dir.call("play game one two");
    assert_eq!(failed.status, Some(2));
    assert_has(&failed.stderr, &["the referee of game", "no compiler"]);
}

#[test]
fn the_page_takes_no_file_from_outside_the_game() {
    let dir = with_game(HIGHEST, "rules = '../one'");
    dir.refuses(
        "play game one two",
        &["game.toml, line 2", "outside the game's folder"],
    );
}

#[test]
#[ignore = "needs Landlock"]
fn a_served_contest_admits_uploads_and_confines_the_referee() {
    let dir = TestDir::new();
    let peek = format!("cat '{}' && exit\n", dir.path("cup.toml").display());
    dir.write("game/game.toml", "referee = 'sh referee.sh'\ngames = 2")
        .write("game/referee.sh", peek + HIGHEST)
        .write("cup.toml", "game = 'game'");
    let served = Served::start(&dir, "cup.toml");
    for (name, bot) in [
        ("ada", always("5")),
        ("bob", always("4")),
        ("eve", "#!/bin/sh\nexit 1".into()),
    ] {
        let link = served.invite(name);
        served.upload(&link, bot);
        let status = if name == "eve" { "refused" } else { "admitted" };
        assert_eq!(served.uploads(&link)[0]["status"], status);
    }
    served.order("POST api/contest/start");
    served.reach("finished");
    let table = &dir.json("report results")["tournaments"][0]["standings"];
    assert_eq!(
        (column(table, "name"), column(table, "points")),
        (json!(["ada", "bob"]), json!([2, 0]))
    );
}
