//! An entry's arguments and environment.

use serde_json::Value;

use crate::support::{TestDir, assert_has, column, failures};

/// It plays its first argument, or else `$MOVE`, or else rock.
pub(crate) const OBEDIENT: &str = "while read line; do echo ${1:-${MOVE:-rock}}; done\n";

const OBEDIENT_IN_C: &str = r#"#include <stdio.h>
int main(int count, char **words) {
    char line[256];
    while (fgets(line, sizeof line, stdin)) { puts(count > 1 ? words[1] : "rock"); fflush(stdout); }
}"#;

pub(crate) const VARIANTS: &str = r#"
game = "rps"
entries = ["rock=ada", "paper=ada paper", "scissors=ada"]
games = 1
rounds = 3
sandbox = "off"

[entry.scissors]
env = { MOVE = "scissors" }
"#;

fn with_ada() -> TestDir {
    let dir = TestDir::new();
    dir.write("ada/bot.sh", OBEDIENT);
    dir
}

/// Whether it wins against rock, loses to it, or neither.
#[track_caller]
fn move_of(dir: &TestDir, bot: &str) -> &'static str {
    dir.write("rock.sh", OBEDIENT);
    let played = dir.json(&format!("play rps {bot} rock.sh --rounds 3"));
    let faults = column(&played["seats"], "fault");
    assert_eq!(faults, Value::from([(), ()]), "{played}");
    match column(&played["seats"], "rank").to_string().as_str() {
        "[1,2]" => "paper",
        "[2,1]" => "scissors",
        _ => "rock",
    }
}

#[test]
fn the_words_after_a_folder_or_a_source_file_are_its_arguments() {
    let dir = with_ada();
    dir.write("bot.c", OBEDIENT_IN_C)
        .write("my bot/bot.sh", OBEDIENT);
    for (bot, played) in [
        ("ada", "rock"),
        ("'ada paper'", "paper"),
        ("'new=ada/bot.sh scissors'", "scissors"),
        ("'bot.c paper'", "paper"),
        (r#""'my bot' paper""#, "paper"),
        ("'env MOVE=scissors ada'", "scissors"),
        ("'env MOVE=scissors ada paper'", "paper"),
    ] {
        assert_eq!(move_of(&dir, bot), played, "{bot}");
    }
}

#[test]
fn a_command_stays_one_beside_a_folder_of_its_name() {
    let dir = with_ada();
    dir.write("sh/bot.sh", "exit 1");
    assert_eq!(move_of(&dir, "'sh ada/bot.sh paper'"), "paper");
    assert_eq!(move_of(&dir, "'env MOVE=paper sh ada/bot.sh'"), "paper");
}

#[test]
fn a_bots_words_replace_those_of_its_manifest() {
    let dir = with_ada();
    dir.write("ada/joute.toml", "args = ['paper']");
    assert_eq!(move_of(&dir, "ada"), "paper");
    assert_eq!(move_of(&dir, "'ada scissors'"), "scissors");
    dir.write("ada/joute.toml", "env.MOVE = 'paper'");
    assert_eq!(move_of(&dir, "'env OTHER=1 ada'"), "paper");
    assert_eq!(move_of(&dir, "'env MOVE=scissors ada'"), "scissors");
}

#[test]
fn variants_share_one_build_which_has_neither_arguments_nor_variables() {
    let dir = with_ada();
    let build = format!("echo built$1$MOVE >> '{}'", dir.path("builds").display());
    dir.write(
        "ada/joute.toml",
        format!("run = 'sh bot.sh'\nbuild = {build:?}"),
    )
    .write("contest.toml", VARIANTS);
    let standings = &dir.json("run contest.toml --jobs 3")["standings"];
    assert_eq!(column(standings, "wins"), Value::from([1, 1, 1]));
    assert_eq!(dir.read("builds"), "built\n");
}

#[test]
fn other_arguments_or_variables_make_another_version() {
    let dir = with_ada();
    let versions = |contest: &str| -> u64 {
        dir.write("contest.toml", contest).text("run contest.toml");
        let database = rusqlite::Connection::open(dir.path("results/results.db")).unwrap();
        let count = "SELECT count(DISTINCT hash) FROM players WHERE hash != ''";
        database.query_row(count, [], |row| row.get(0)).unwrap()
    };
    assert_eq!(versions(VARIANTS), 3);
    assert_eq!(versions(&format!("{VARIANTS}[entry.rock]\nargs = []")), 3);
    assert_eq!(versions(&format!("{VARIANTS}args = ['rock']")), 4);
    assert_eq!(versions(&format!("{VARIANTS}[entry.rock]\nenv.A = 'b'")), 5);
}

#[test]
fn a_stored_match_is_played_again_with_its_arguments_and_variables() {
    let dir = with_ada();
    dir.write("contest.toml", VARIANTS).text("run contest.toml");
    for number in 1..=3 {
        let stored = dir.json(&format!("replay results {number}"));
        let command = dir.text(&format!("replay results {number} --command"));
        let played = dir.json(command.trim().strip_prefix("joute ").unwrap());
        assert_eq!(
            column(&played["seats"], "score"),
            column(&stored["seats"], "score")
        );
        for seat in 1..=2 {
            let again = dir.text(&format!("replay results {number} --again --seat {seat}"));
            assert_has(&again, &["plays as in the record"]);
        }
    }
}

#[test]
fn what_cannot_be_given_to_a_bot_is_refused() {
    let dir = with_ada();
    dir.refuses(
        "play rps '@random 3' ada",
        &["a built-in takes no arguments"],
    );
    dir.refuses(
        "play rps 'env JOUTE_SEED=1 ada' ada",
        &["JOUTE_SEED", "cannot be set"],
    );
    for (table, cause) in [
        ("[entry.random]\nargs = ['3']", "takes no arguments"),
        ("[entry.ada]\nargs = '--depth 3'", "expected a list"),
        ("[entry.ada]\nargs = [3]", "text in quotes"),
        ("[entry.ada]\nenv = 'A=1'", "expected a table"),
        ("[entry.ada]\nenv.'A=B' = '1'", "cannot be set"),
    ] {
        let contest = format!("game = 'rps'\nentries = ['ada', '@random']\n{table}");
        dir.write("contest.toml", contest)
            .refuses("run contest.toml", &["contest.toml, line", cause]);
    }
}

#[test]
fn a_manifest_that_no_program_could_start_with_refuses_only_its_entry() {
    let dir = with_ada();
    for (manifest, cause) in [
        (r#"args = ["\u0000"]"#.into(), "NUL"),
        (format!("env.A = '{}'", "a".repeat(200_000)), "32 KiB"),
        ("env.JOUTE_SEED = '1'".into(), "cannot be set"),
    ] {
        dir.write("ada/joute.toml", manifest);
        let checked = dir.check("rps ada --sandbox off");
        assert_has(&format!("{:?}", failures(&checked)), &[cause]);
    }
}

#[test]
#[ignore = "needs Landlock"]
fn arguments_and_variables_open_no_file_to_a_confined_bot() {
    let dir = TestDir::new();
    let secret = dir.path("secret");
    let bot = r#"while read line; do cat "$1/move" || cat "$HOME/move" || echo $MOVE; done"#;
    let manifest = format!(
        "args = [{secret:?}]\nenv = {{ HOME = {secret:?}, TMPDIR = {secret:?}, MOVE = 'scissors' }}"
    );
    dir.write("secret/move", "paper\n")
        .write("ada/bot.sh", bot)
        .write("ada/joute.toml", manifest);
    assert_eq!(move_of(&dir, "--sandbox off ada"), "paper");
    assert_eq!(move_of(&dir, "--sandbox on ada"), "scissors");
}

#[test]
#[ignore = "needs PHP and Python"]
fn code_that_an_adapter_calls_takes_no_arguments() {
    let dir = TestDir::new();
    dir.write(
        "agent.py",
        "def agent(observation, configuration):\n    return 0\n",
    )
    .write(
        "AdaPlayer.php",
        "<?php class AdaPlayer extends Player { function getChoice() { return 'rock'; } }",
    );
    for (bot, cause) in [
        ("agent.py 3", "cannot be given arguments"),
        ("AdaPlayer.php 3", "cannot be given arguments"),
        ("env A=1 AdaPlayer.php", "cannot be given an environment"),
    ] {
        let call = dir.call(&format!("play rps '{bot}' @random"));
        assert_ne!(call.status, Some(0));
        assert_has(&call.stderr, &[cause]);
    }
}
