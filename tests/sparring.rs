//! The bridge to open_spiel's RoShamBo bots, run by the Python that `JOUTE_TEST_PYTHON` names.

use std::env;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

const BRIDGE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/games/rps/sparring/roshambo.py"
);

fn python() -> String {
    env::var("JOUTE_TEST_PYTHON").expect("JOUTE_TEST_PYTHON names a Python with open_spiel")
}

fn bridge(arguments: &[&str], input: &str) -> Output {
    let mut command = Command::new(python());
    command.arg(BRIDGE).args(arguments);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    child.wait_with_output().unwrap()
}

fn replies(arguments: &[&str], input: &str) -> Vec<String> {
    let output = bridge(arguments, input);
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(String::from)
        .collect()
}

/// The seats of a match that joute referees, the bridge's first.
fn play(bot: &str, opponent: &str, rounds: u32) -> Value {
    let bot = format!("{bot}={}", shell_words::join([&python(), BRIDGE]));
    let output = Command::new(env!("CARGO_BIN_EXE_joute"))
        .args([
            "play",
            "rps",
            &bot,
            opponent,
            "--rounds",
            &rounds.to_string(),
        ])
        .args([
            "--payoff",
            "1,0,-1",
            "--seed",
            "1",
            "--timeout",
            "30s",
            "--json",
        ])
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["seats"].take()
}

#[test]
#[ignore = "needs Python with open_spiel"]
fn one_process_plays_all_43_bots_by_name() {
    let names = replies(&["--list"], "");
    assert_eq!(names.len(), 43);
    let script = |name| format!("start name={name}\nround rock paper 0 5\nend rock rock 1 1\n");
    let throws = replies(&[], &names.iter().map(script).collect::<String>());
    assert_eq!(throws.len(), 2 * 43);
    assert!(
        throws
            .iter()
            .all(|throw| ["rock", "paper", "scissors"].contains(&throw.as_str()))
    );
}

#[test]
#[ignore = "needs Python with open_spiel"]
fn a_bot_sees_its_opponents_throws() {
    // This one counters its opponent's last throw.
    let input = "start name=ada\nround paper scissors 0 5\nround rock paper 0 5\n";
    assert_eq!(replies(&["copybot"], input)[1..], ["rock", "scissors"]);
}

#[test]
#[ignore = "needs Python with open_spiel"]
fn the_seed_decides_a_random_bots_throws() {
    let rounds = "round rock rock 1 1\n".repeat(40);
    let throws = |seed: u64| replies(&["randbot"], &format!("start seed={seed}\n{rounds}"));
    assert_eq!(throws(7), throws(7));
    assert_ne!(throws(7), throws(8));
}

#[test]
#[ignore = "needs Python with open_spiel"]
fn greenberg_plays_matches_shorter_and_longer_than_the_competitions() {
    for rounds in [101, 2100] {
        let seat = &play("greenberg", "@rock", rounds)[0];
        assert_eq!(seat["fault"], json!(null));
        assert!(
            seat["score"].as_f64().unwrap() > 0.9 * f64::from(rounds),
            "{seat}"
        );
    }
}

#[test]
#[ignore = "needs Python with open_spiel"]
fn an_unknown_name_is_refused() {
    let output = bridge(&[], "start name=ada\n");
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("No bot is named 'ada'"));
}
