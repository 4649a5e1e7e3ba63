//! Each protocol, through a small referee.

use serde_json::{Value, json};

use super::with_game;
use crate::support::{TestDir, assert_has, column};

const MUTE: &str = "#!/bin/sh\nsleep 600";

fn fault_kinds(played: &Value) -> Value {
    column(&column(&played["seats"], "fault"), "kind")
}

#[test]
fn open_asks_are_answered_in_order_and_the_referee_says_what_a_fault_costs() {
    let referee = r#"read start
        echo '{"type": "tell", "seat": 2, "lines": ["hello"]}'
        echo '{"type": "ask", "seat": 1, "lines": ["go"], "timeout_ms": 50}'
        echo '{"type": "ask", "seat": 2, "lines": ["go"], "expect": 2}'
        read a; read b
        echo '{"type": "ask", "seat": 1, "lines": ["go"]}'
        read c
        echo "$a $b $c" >&2
        echo '{"type": "illegal", "seat": 2, "reason": "two of a kind"}'
        echo '{"type": "end", "scores": [0, 5.5, 1], "ranks": [1, 3, 2], "ending": "by decree"}'"#;
    let dir = with_game(referee, "seats = [3]\ntimeout = '10min'");
    dir.write("mute", MUTE);
    let line = "play game one mute two --startup 1s";
    let fault = r#"{"type": "fault", "seat": 1, "kind": "timeout"}"#;
    let answers = format!(r#"{fault} {{"type": "reply", "seat": 2, "lines": ["2","2"]}} {fault}"#);
    assert_has(
        &dir.text(&format!("{line} --trace")),
        &[&answers, "by decree", "two of a kind"],
    );
    let played = dir.json(line);
    assert_eq!(column(&played["seats"], "rank"), json!([1, 3, 2]));
    assert_eq!(column(&played["seats"], "score"), json!([0, 5.5, 1]));
    assert_eq!(fault_kinds(&played), json!([null, "timeout", "illegal"]));
}

#[test]
fn a_codingame_referee_is_sent_its_settings_and_told_of_a_timeout() {
    let referee = r#"
        block() { read header; count=${header##* }; body=
            for _ in $(seq "${count%]}"); do read line; body="$body $line"; done; }
        block; init=$body
        for seat in 0 1; do
            block
            printf '[[VIEW] 1]\n{}\n[[SUMMARY] 1]\nstarted with%s\n' "$init"
            printf '[[NEXT_PLAYER_INPUT] 1]\ngo\n[[NEXT_PLAYER_INFO] 3]\n%s\n1\n200\n' $seat
            block
            case $header in *TIMEOUT*) body=' -1';; esac
            scores="$scores$seat$body\n"
        done
        block
        printf "[[SCORES] 2]\n$scores""#;
    let dir = with_game(referee, "protocol = 'codingame'\nsettings.size = 4");
    dir.write("mute", MUTE);
    let played = dir.json("play game one two --seed 12 --record match.json");
    assert_eq!(column(&played["seats"], "score"), json!([1, 2]));
    assert_has(
        &dir.text("replay match.json --trace"),
        &["started with 2", "seed=12", "size=4"],
    );
    let played = dir.json("play game mute one --startup 1s");
    assert_eq!(column(&played["seats"], "score"), json!([-1, 1]));
    assert_eq!(fault_kinds(&played), json!(["timeout", null]));
}

#[test]
fn a_brutaltester_referee_ranks_the_seats_unless_one_fails() {
    let referee = r#"read start; [ "$start" = '###Start 3' ] || exit
        for seat in 0 1 2; do printf '###Input %s\ngo\n###Output %s 1\n' $seat $seat; read reply; done
        echo '###End 2 01'"#;
    let keys = "protocol = 'brutaltester'\nseats = [3]";
    let dir = with_game(referee, keys);
    dir.write("gone", "#!/bin/sh\nexit 1");
    let ranks = |bots| {
        column(
            &dir.json(&format!("play game {bots} --seed 5"))["seats"],
            "rank",
        )
    };
    assert_eq!(ranks("one two one"), json!([2, 2, 1]));
    assert_eq!(ranks("one two gone"), json!([1, 1, 3]));

    dir.write(
        "game/game.toml",
        format!("referee = 'sh referee.sh'\n{keys}\nsend-seed = true"),
    );
    dir.write(
        "game/referee.sh",
        format!("read seed; [ \"$seed\" = '###Seed 5' ] || exit\n{referee}"),
    );
    assert_eq!(ranks("one two one"), json!([2, 2, 1]));
}

/// Asks the first seat twice, and ends with `scores`, which may use `$seed`, `$time1` and `$time2`.
fn with_monitoring(scores: &str) -> TestDir {
    let referee = r#"
        read header; read seats; read seed; seed=${seed#seed=}
        for turn in 1 2; do
            read header
            printf '[[MONITORING] 0]\n[[NEXT_PLAYER_INPUT] 1]\ngo\n'
            printf '[[NEXT_PLAYER_INFO] 3]\n0\n1\n20000\n'
            read header; read "time$turn"; read reply
        done
        printf '[[SCORES] 2]\n0 %s\n1 %s\n' "#;
    with_game(&format!("{referee}{scores}"), "protocol = 'codingame'")
}

#[test]
fn a_codingame_referee_is_sent_a_seed_that_java_can_read() {
    let dir = with_monitoring("$seed 0");
    let played = dir.json(&format!("play game one two --seed {}", u64::MAX));
    assert_eq!(played["seats"][0]["score"], -1);
}

#[test]
fn a_codingame_referee_is_not_told_of_time_that_the_user_has_allowed() {
    let dir = with_monitoring("$((time1 > 0)) $((time2 > 0))");
    let thinker = "#!/bin/sh\nwhile read line; do sleep 0.5; echo 1; done";
    dir.write("thinker", thinker);
    let charged = |options| {
        let played = dir.json(&format!("play game thinker one {options}"));
        column(&played["seats"], "score")
    };
    assert_eq!(charged("--startup 20s"), json!([0, 1]));
    assert_eq!(charged("--startup 20s --trace"), json!([0, 1]));
    assert_eq!(charged("--timeout 20s"), json!([0, 0]));
}
