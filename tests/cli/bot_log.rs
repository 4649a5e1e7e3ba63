//! What a bot wrote to stderr, beside the move that it wrote it for.

use serde_json::{Value, json};

use crate::formats::feedback::documents;
use crate::report::{published, site_files};
use crate::support::{JOUTE, TestDir, assert_has};

/// Logs in the middle of each reply, after a delay that varies so as to fall now and then between
/// joute's poll and its read.
const IN_PIECES: &str = r#"#include <stdio.h>
int main(void) {
    char line[999];
    setbuf(stdout, NULL);
    for (int n = 1; fgets(line, sizeof line, stdin); n++) {
        fputs("ro", stdout);
        for (volatile int spin = n % 100 * 200; spin > 0; spin--) {}
        fprintf(stderr, "%d\n", n);
        fputs("ck\n", stdout);
    }
}
"#;

/// A bot that runs these commands at each request, which `$n` counts from 1.
pub(crate) fn each_move(commands: &str) -> String {
    format!("#!/bin/sh\nwhile read line; do n=$((n + 1)); {commands}; done\n")
}

pub(crate) fn thinker() -> String {
    each_move("echo thought $n. >&2; echo rock")
}

fn recorded_log(dir: &TestDir) -> Value {
    serde_json::from_str::<Value>(&dir.read("it.json")).unwrap()["seats"][0]["log"].take()
}

#[test]
fn what_comes_before_a_reply_is_kept_with_it_even_if_the_reply_comes_in_pieces() {
    let dir = TestDir::new();
    dir.write("bot.c", IN_PIECES)
        .text("play rps bot.c bot.c --rounds 20000 --record it.json");
    let log = recorded_log(&dir);
    for reply in 0..20_000 {
        let text = format!("{}\n", reply + 1);
        assert_eq!(
            log[reply],
            json!({"reply": reply, "text": text, "left_out": 0})
        );
    }
}

#[test]
fn watching_and_replaying_put_the_log_under_its_move() {
    let dir = TestDir::new();
    let watched = dir
        .write("bot", thinker())
        .text("play rps bot @paper --rounds 3 --watch --record it.json");
    let lines = Vec::from_iter(watched.lines());
    for number in 1..=3 {
        assert!(
            lines[2 * number - 2].starts_with(&format!("   {number}. ")),
            "{watched}"
        );
        assert_eq!(
            lines[2 * number - 1],
            format!("      bot # thought {number}.")
        );
    }
    assert_has(&dir.text("replay it.json"), &[&watched]);
    let one = dir.text("replay it.json --move 2");
    assert!(
        one.contains("bot # thought 2.") && one.matches("thought").count() == 1,
        "{one}"
    );
    assert_has(
        &dir.text("replay it.json --trace"),
        &["bot   # thought 2.\nbot   < rock"],
    );
    let both = dir.text("play rps bot @paper --rounds 3 --watch --trace");
    assert_eq!(both.matches("thought 2.").count(), 1, "{both}");
}

#[test]
fn a_move_is_not_a_reply_where_the_seats_take_turns() {
    let dir = TestDir::new();
    let bot = "case $line in your*) s=$((s + 1)); echo shot $s. >&2; echo A$s;; \
               [A-J]*) echo miss;; *) echo ok;; esac";
    dir.write("bot", each_move(bot))
        .text("play battleship @hunter bot --seed 1 --record it.json");
    assert_has(
        &dir.text("replay it.json --move 4"),
        &["bot fires at A2", "bot # shot 2."],
    );
    assert!(!dir.text("replay it.json --move 3").contains("# shot"));
}

#[test]
fn last_words_go_with_the_last_move() {
    let dir = TestDir::new();
    dir.write(
        "crash",
        each_move("[ $n = 3 ] && echo ouch >&2 && exit 1; echo rock"),
    )
    .write("polite", each_move("echo rock") + "echo bye >&2");
    for (bot, words) in [
        ("crash", "crash # ouch\n\n"),
        ("polite", "polite # bye\n\n"),
    ] {
        let watched = dir.text(&format!(
            "play rps {bot} @paper --rounds 3 --watch --record it.json"
        ));
        assert_has(&watched, &[words]);
        assert_has(&dir.text("replay it.json"), &[&watched]);
    }
}

#[test]
fn a_flood_is_cut_for_the_move_and_for_the_match_and_the_replay_says_so() {
    let dir = TestDir::new();
    dir.write("bot", each_move("printf %020000d 0 >&2; echo rock"))
        .text("play rps bot @paper --rounds 258 --record it.json");
    let log = recorded_log(&dir);
    assert_eq!(log[255]["text"].as_str().unwrap().len(), 16 * 1024);
    assert_eq!(
        log[256],
        json!({"reply": 256, "text": "", "left_out": 20000})
    );
    assert_has(
        &dir.text("replay it.json --move 1"),
        &["bot # [3616 bytes left out]"],
    );
    assert_has(
        &dir.text("replay it.json --move 258"),
        &["bot # [20000 bytes left out]"],
    );
}

#[test]
fn no_escape_code_reaches_the_terminal() {
    let dir = TestDir::new();
    dir.write(
        "bot",
        each_move(r"printf '\033[2J\302\233\r\377.\n' >&2; echo rock"),
    );
    for line in [
        "play rps bot @paper --rounds 1 --watch --record it.json",
        "replay it.json",
        "replay it.json --move 1",
        "replay it.json --trace",
    ] {
        // Without colours, whatever looks like an escape code is stripped anyway.
        let mut command = dir.command(JOUTE, line);
        command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
        let text = String::from_utf8(command.output().unwrap().stdout).unwrap();
        assert_has(&text, &["\\u{1b}[2J\\u{9b}\\r\u{fffd}."]);
    }
}

#[test]
fn the_json_of_a_match_and_the_record_of_a_silent_bot_have_no_log() {
    let dir = TestDir::new();
    dir.write("bot", thinker())
        .write("silent", each_move("echo rock"));
    let played = dir.json("play rps silent bot --rounds 3 --record it.json");
    assert!(!played.to_string().contains("thought"), "{played}");
    assert_eq!(recorded_log(&dir), Value::Null);
}

#[test]
fn a_tournament_keeps_no_log() {
    let dir = TestDir::new();
    dir.write("bot", thinker())
        .text("run rps bot @paper --rounds 3 --games 1 --sandbox off");
    assert!(!dir.text("replay results 1").contains("thought"));
    assert!(!documents(&dir.read("results/index.html")).contains("thought"));
}

#[test]
fn a_comparison_shows_the_log_to_its_author_and_never_publishes_it() {
    let dir = TestDir::new();
    dir.write("bot", thinker())
        .text("compare rps bot @paper --rounds 3 --max-games 4 --out results --sandbox off");
    let page = || documents(&dir.read("results/index.html"));
    assert_has(&page(), &[r#"[2,0,"thought 2.\n",0]"#]);
    assert_has(
        &dir.text("replay results 1 --move 2"),
        &["bot # thought 2."],
    );

    dir.text("report results --site site --publish-stderr on");
    let site = String::from_iter(site_files(&dir).into_values());
    let served = published(&dir, "--publish-stderr on");
    dir.text("report results --publish-stderr off");
    for public in [site, served, page()] {
        assert!(public.contains(r#""exchange":["#) && !public.contains("thought 2."));
    }
}

#[test]
fn a_page_of_one_match_has_each_seats_log() {
    let dir = TestDir::new();
    dir.write("bot", thinker())
        .text("play rps bot bot --rounds 2 --record it.json");
    dir.text("replay it.json --html it.html");
    assert_has(
        &documents(&dir.read("it.html")),
        &[r#""logs":[[1,0,"thought 1.\n",0],[1,1,"thought 1.\n",0],"#],
    );
}
