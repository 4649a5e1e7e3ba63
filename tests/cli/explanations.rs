//! What the author of a bot that runs, but fails, is told.

use crate::support::{JOUTE, TestDir, assert_has, failures};

const HASTY: &str = "--sandbox off --rounds 3 --timeout 200ms --startup 300ms";

/// Dies as a Python bot would.
const CRASHES: &str = r#"#!/bin/sh
printf 'Traceback (most recent call last):\n  File "bot.py", line 5\nKeyError: 7\n' >&2
exit 1"#;

#[track_caller]
fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(!text.contains(part), "{part:?} is in:\n{text}");
    }
}

#[test]
fn a_crash_leads_with_its_error_and_keeps_its_lines_in_every_report() {
    let dir = TestDir::new();
    dir.write("bot", CRASHES);
    let checked = dir.call("check rps bot --sandbox off").stdout;
    assert_has(
        &checked,
        &["starts  it exited with status 1: KeyError: 7\n"],
    );
    for text in [
        checked,
        dir.text("play rps bot @rock"),
        dir.text("run rps bot @rock @paper --sandbox off"),
        dir.text("run rps bot @rock @paper --sandbox off --no-admission"),
    ] {
        let lines = Vec::from_iter(text.lines().map(str::trim));
        let report = [r#"File "bot.py", line 5"#, "KeyError: 7"];
        assert!(lines.windows(2).any(|pair| pair == report), "{text}");
        assert_lacks(&text, &["\\n", "flush", "must read", "only from"]);
    }
}

#[test]
fn a_bot_that_fails_from_one_seat_is_told_so_in_every_game() {
    for (game, options, first_line, check, seat) in [
        ("rps", "--rounds 3", "*side=b*", "protocol", "second"),
        ("battleship", "", "your*", "protocol", "first"),
        ("filler", "--map map00", "*p2*", "protocol", "second"),
    ] {
        let dir = TestDir::new();
        dir.write(
            "bot",
            format!(
                "#!/bin/sh\nread -r line; case $line in {first_line}) echo what; exit;; esac
                 {{ echo \"$line\"; cat; }} | '{JOUTE}' bot {game} random"
            ),
        );
        let checked = dir.check(&format!("{game} bot {options} --sandbox off --seed 1"));
        let expected = format!("it fails only from the {seat} seat: expected");
        assert_has(failures(&checked)[check], &[&expected]);
    }
}

#[test]
fn a_fault_that_does_not_come_again_is_not_blamed_on_the_seat() {
    let dir = TestDir::new();
    let seen = dir.path("seen").display().to_string();
    dir.write(
        "bot",
        format!(
            "#!/bin/sh\n[ -e '{seen}' ] || {{ touch '{seen}'; exit 1; }}
             while read line; do echo rock; done"
        ),
    );
    let checked = dir.check("rps bot --sandbox off --rounds 3");
    assert_lacks(failures(&checked)["protocol"], &["only from"]);
}

#[test]
fn advice_on_flushing_is_in_the_bots_language_and_only_where_it_may_help() {
    let dir = TestDir::new();
    dir.write("c/joute.toml", "build = 'cc -o bot bot.c'");
    dir.write(
        "c/bot.c",
        "#include <stdio.h>\nint main(void) { while (getchar() >= 0) if (0) puts(\"rock\"); }",
    );
    dir.write("partial", "#!/bin/sh\nprintf rock; read a; read b");
    dir.write("later", "#!/bin/sh\necho rock; read a; read b; read c");
    dir.write("leaves", "#!/bin/sh\nread a; echo rock");
    for (bot, check, says, never) in [
        ("c", "starts", "fflush(stdout)", "echo"),
        ("partial", "starts", "use echo", "fflush"),
        ("later", "time", "endless loop", "flush"),
        ("leaves", "protocol", "until stdin closes", "flush"),
    ] {
        let checked = dir.check(&format!("rps {bot} {HASTY}"));
        assert_has(failures(&checked)[check], &[says]);
        assert_lacks(failures(&checked)[check], &[never]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_script_whose_adapter_does_the_writing_is_not_told_to_flush() {
    let dir = TestDir::new();
    dir.write(
        "bot.py",
        "import sys\nfor _ in sys.stdin: sys.stdout.write('rock')",
    );
    dir.write(
        "agent.py",
        "import time\ndef agent(obs, conf): time.sleep(9)",
    );
    let checked = dir.check(&format!("rps bot.py {HASTY}"));
    assert_has(failures(&checked)["starts"], &["flush=True"]);
    let checked = dir.check(&format!("rps agent.py {HASTY}"));
    assert_lacks(failures(&checked)["starts"], &["flush"]);
}

#[test]
#[ignore = "needs Landlock"]
fn confinement_is_suspected_only_without_other_evidence_and_is_reported_truly() {
    let dir = TestDir::new();
    dir.write("crashes", CRASHES);
    dir.write("silent", "#!/bin/sh\nexit 1");
    dir.write("unbuilt/joute.toml", "build = 'false'");
    assert_lacks(failures(&dir.check("rps crashes"))["starts"], &["confined"]);
    assert_has(
        failures(&dir.check("rps silent"))["starts"],
        &["only when confined"],
    );
    assert_eq!(dir.check("rps unbuilt")["confined"], true);
    assert_eq!(dir.check("rps unbuilt --sandbox off")["confined"], false);
    assert_lacks(&dir.call("check rps unbuilt").stdout, &["not confined"]);
}

#[test]
fn a_fault_late_in_a_match_is_not_blamed_on_the_seat() {
    let dir = TestDir::new();
    dir.write(
        "bot",
        "#!/bin/sh\nread start; echo rock; round=0
         while read line; do
             case $((round += 1))$start in 20*side=b*) echo what;; *) echo rock;; esac
         done",
    );
    let checked = dir.check("rps bot --sandbox off --rounds 30");
    assert_has(failures(&checked)["protocol"], &["what"]);
    assert_lacks(failures(&checked)["protocol"], &["only from"]);
}
