//! What is past a limit is refused before it can take much memory.

use std::fs::File;

use crate::support::{Call, TestDir, assert_has};

const MIB: usize = 1 << 20;

/// 256 MiB of memory, and enough of the processor for anything but a hang.
pub(crate) const CAPS: [&str; 2] = ["-v 262144", "-t 30"];

fn capped(dir: &TestDir, line: &str) -> Call {
    dir.limited(&CAPS, line)
}

#[test]
fn an_enormous_file_is_not_read() {
    let dir = TestDir::new();
    for name in ["map", "cup.toml", "roster.csv", "entry.zip", "record"] {
        File::create(dir.path(name))
            .unwrap()
            .set_len(4 << 30)
            .unwrap();
    }
    for (line, cause) in [
        ("play filler @random @random --map map", "limit of 1 MiB"),
        (
            "play filler @random @random --map /dev/zero",
            "limit of 1 MiB",
        ),
        ("run cup.toml", "limit of 1 MiB"),
        ("collect roster.csv", "limit of 1 MiB"),
        ("play rps entry.zip @rock --sandbox off", "limit of 20 MiB"),
        ("replay record", "not a record"),
    ] {
        capped(&dir, line).is_failure(2, &[cause]);
    }
}

#[test]
fn a_small_file_cannot_ask_for_too_much() {
    let dir = TestDir::new();
    let numbered = |count, end: &str| String::from_iter((0..count).map(|n| format!("{n}{end}\n")));
    let listing = |item: &str| format!("game = 'rps'\nentries = [{}]", item.repeat(20_000));
    dir.write(
        "full.csv",
        format!("name,repository\n{}", numbered(1000, ",a/b")),
    );
    let play = "play filler @random @random --map";
    let run = "run --jobs 1";
    for (command, name, text, cause) in [
        (play, "tall", ".\n".repeat(MIB / 2), "500 x 500"),
        (play, "wide", ".".repeat(MIB), "500 x 500"),
        (
            "collect",
            "one-more.csv",
            numbered(1001, ",a/b"),
            "limit of 1,000",
        ),
        (
            "collect",
            "short-lines.csv",
            "a\n".repeat(MIB / 2),
            "limit of 1,000",
        ),
        (run, "bots.toml", listing("'@rock',"), "limit of 1,000"),
        (run, "patterns.toml", listing("'*.toml',"), "limit of 1,000"),
        (
            run,
            "rosters.toml",
            listing("'full.csv',"),
            "limit of 1,000",
        ),
        (
            run,
            "tables.toml",
            format!("game = 'rps'\n[entry]\n{}", numbered(20_000, "={}")),
            "1,000",
        ),
        (
            run,
            "rounds.toml",
            "game = 'rps'\nrounds = 1_000_001".into(),
            "1,000,000",
        ),
        (
            run,
            "deep.toml",
            format!("rounds = {}", "[".repeat(MIB / 2)),
            "depth",
        ),
    ] {
        capped(dir.write(name, text), &format!("{command} {name}")).is_failure(2, &[name, cause]);
    }
    assert!(!dir.path("results").exists());
}

#[test]
fn a_bot_cannot_fill_joutes_memory() {
    let dir = TestDir::new();
    let flood = "head -c 300000000 /dev/zero";
    dir.write("talker", format!("#!/bin/sh\n{flood}"))
        .write("logger", format!("#!/bin/sh\n{flood} >&2; echo paper"));
    for (bot, verdict) in [
        ("talker", "rock wins (malformed)"),
        ("logger", "logger wins"),
    ] {
        let call = capped(
            &dir,
            &format!("play rps {bot} @rock --rounds 1 --timeout none"),
        );
        assert_has(&(call.stdout + &call.stderr), &[verdict]);
    }
}
