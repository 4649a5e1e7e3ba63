use serde_json::{Value, json};

use crate::support::{JOUTE, TestDir, always, assert_has, column};

#[test]
fn a_match_is_one_json_document() {
    assert_eq!(
        TestDir::new().json("play rps @rock ada=@paper --rounds 10 --payoff -1,-2,-3 --seed 7"),
        json!({
            "game": "rps", "seed": 7, "end": "win", "winner": 1, "ending": "all rounds played",
            "seats": [
                {"name": "rock", "rank": 2, "score": -30, "fault": null},
                {"name": "ada", "rank": 1, "score": -10, "fault": null},
            ],
        })
    );
}

#[test]
fn every_built_in_plays_the_same_match_as_a_process() {
    let dir = TestDir::new();
    for bot in dir.json("bots")["bots"].as_array().unwrap() {
        let game = bot["game"].as_str().unwrap();
        let name = bot["name"].as_str().unwrap();
        let small = match game {
            "filler" => "--map map00",
            "rps" => "--rounds 100",
            _ => "",
        };
        let play = |bot: &str| dir.json(&format!("play {game} @random x={bot} --seed 3 {small}"));
        let inside = play(&format!("@{name}"));
        assert_eq!(
            column(&inside["seats"], "fault"),
            json!([null, null]),
            "{game} {name}"
        );
        assert_eq!(inside, play(&format!("\"'{JOUTE}' bot {game} {name}\"")));
    }
}

#[test]
fn a_random_seed_is_printed_and_repeats_the_match() {
    let dir = TestDir::new();
    let first = dir.json("play battleship @hunter @hunter");
    assert!(first["seed"].as_u64().unwrap() < 1 << 53);
    assert_eq!(
        dir.json(&format!(
            "play battleship @hunter @hunter --seed {}",
            first["seed"]
        )),
        first
    );
    assert_eq!(
        column(&first["seats"], "name"),
        json!(["hunter", "hunter-2"])
    );
}

#[test]
fn a_bot_sees_its_own_seed_and_never_the_matchs() {
    let dir = TestDir::new();
    dir.write(
        "spy",
        "#!/bin/sh\nread start; echo \"$start\" >&2; env >&2; echo rock",
    );
    dir.json("play rps spy spy --seed 918273645 --rounds 1 --record match.json");
    let record: Value = serde_json::from_str(&dir.read("match.json")).unwrap();
    let seeds = [0, 1].map(|seat| {
        let seen = record["seats"][seat]["stderr"].as_str().unwrap();
        let seed = seen
            .lines()
            .find_map(|line| line.strip_prefix("JOUTE_SEED="))
            .unwrap();
        assert!(!seen.contains("918273645") && seen.contains(&format!("seed={seed} ")));
        seed
    });
    assert_ne!(seeds[0], seeds[1]);
}

#[test]
fn a_record_has_what_each_bot_took() {
    let dir = TestDir::new();
    dir.write("bot", always("paper"))
        .json("play rps bot @rock --rounds 3 --record match.json");
    let seat = &serde_json::from_str::<Value>(&dir.read("match.json")).unwrap()["seats"][0];
    assert_eq!(seat["replies"], "paper\npaper\npaper\n");
    assert_eq!(seat["micros"].as_array().unwrap().len(), 3);
    assert!(seat["cpu_micros"].is_u64());
    assert!(seat["peak_memory_bytes"].as_u64() > Some(0) || !cfg!(target_os = "linux"));
}

#[test]
fn a_fault_tells_the_whole_story_as_plain_text() {
    let dir = TestDir::new();
    dir.write(
        "bad",
        "#!/bin/sh\nprintf 'oops\\033[2J' >&2; printf '\\033[31mK11\\n'",
    );
    let text = dir.text("play battleship bad @random");
    assert_has(
        &text,
        &[
            "random wins (malformed)",
            r#"sent "your turn", expected a cell from A1 to J10, but got "\u{1b}[31mK11""#,
            "Its stderr says:\n      oops\\u{1b}[2J\n",
        ],
    );
    assert!(!text.contains('\x1b'));
}

#[test]
fn a_file_is_greeted_as_a_player_and_a_command_as_typed() {
    let dir = TestDir::new();
    dir.write(
        "my bots/ada.filler",
        "#!/bin/sh\nread greeting; echo \"$greeting\"",
    );
    let played = dir.json("play filler 'my bots/ada.filler' \"sh 'my bots/ada.filler' -v\"");
    let detail = |seat: usize| played["seats"][seat]["fault"]["detail"].as_str().unwrap();
    assert_has(detail(0), &["$$$ exec p1 : [players/ada.filler]"]);
    assert_has(detail(1), &["$$$ exec p2 : [sh 'my bots/ada.filler' -v]"]);
}

#[test]
fn a_folder_runs_what_its_manifest_says_from_inside() {
    let dir = TestDir::new();
    dir.write(
        "entry/joute.toml",
        "name = \"Ada L.\"\r\nrun = \"sh 'the bot' paper\"\r\n",
    );
    dir.write("entry/the bot", "while read line; do echo $1; done");
    let played = dir.json("play rps entry @rock --rounds 2");
    assert_eq!(
        played["seats"][0],
        json!({"name": "Ada L.", "rank": 1, "score": 10, "fault": null})
    );
}

#[test]
fn a_map_file_plays_the_same_however_it_was_saved() {
    let dir = TestDir::new();
    let map = format!(
        "O{0}\n{1}{0}X\n",
        ".".repeat(11),
        "....##......\n".repeat(10)
    );
    let play = |bytes: &[u8]| {
        dir.write("arena", bytes)
            .json("play filler @heatmap @random --map arena --seed 1")
    };
    let clean = play(map.as_bytes());
    assert!(clean["seats"][0]["score"].as_u64() > Some(1));
    let windows = format!("\u{feff}\r\n{}", map.trim_end().replace('\n', " \r\n"));
    assert_eq!(play(windows.as_bytes()), clean);
    assert_eq!(
        play(&Vec::from_iter(
            windows.encode_utf16().flat_map(u16::to_le_bytes)
        )),
        clean
    );
}

#[test]
fn the_demo_writes_one_page_with_every_game() {
    let dir = TestDir::new();
    assert!(
        dir.text("demo --out show")
            .ends_with("Results: show/index.html\n")
    );
    assert_has(
        &dir.read("show/index.html"),
        &[
            "Battleship",
            "Filler",
            "Rock-Paper-Scissors",
            "Prisoner's dilemma",
            "champion",
        ],
    );
    for call in ["serve show", "report show --export standings.csv"] {
        dir.refuses(call, &["show/battleship, show/filler, show/rps"]);
    }
}
