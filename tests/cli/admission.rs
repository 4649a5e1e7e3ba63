use serde_json::json;

use crate::php::namespaced;
use crate::support::{JOUTE, TestDir, always, assert_has, column, failures};

/// An honest Battleship bot whose lines, on their way out, pass through a shell `case`.
fn tampered(cases: &str) -> String {
    format!(
        "#!/bin/sh\n'{JOUTE}' bot battleship hunter | while read reply; do
           case $reply in {cases} esac; echo $reply; done"
    )
}

#[test]
fn every_champion_passes_every_check() {
    let dir = TestDir::new();
    for game in ["battleship", "filler --map map00", "rps", "dilemma"] {
        let name = game.split(' ').next().unwrap();
        let checked = dir.check(&format!(
            "{game} \"'{JOUTE}' bot {name} champion\" --sandbox off --seed 1"
        ));
        assert!(failures(&checked).is_empty(), "{checked}");
    }
}

#[test]
fn a_failure_says_what_was_sent_what_came_back_and_what_to_do() {
    let dir = TestDir::new();
    dir.write("dead", "#!/bin/sh\necho 'no such library' >&2; exit 3");
    dir.write(
        "one-sided",
        "#!/bin/sh\nread start; case $start in *side=b*) echo pierre; exit;; esac; yes rock",
    );
    dir.write("stuck", "#!/bin/sh\necho rock; sleep 1000");
    for (bot, check, parts) in [
        (
            "dead",
            "starts",
            &["sent \"start side=a", "status 3", "no such library"][..],
        ),
        (
            "one-sided",
            "protocol",
            &[
                "second seat",
                "expected rock, paper or scissors",
                "got \"pierre\"",
            ],
        ),
        (
            "stuck",
            "time",
            &["round 2", "within 200ms", "endless loop"],
        ),
    ] {
        let checked = dir.check(&format!(
            "rps {bot} --sandbox off --rounds 5 --timeout 200ms"
        ));
        assert_eq!(checked["admitted"], false);
        assert_has(failures(&checked)[check], parts);
    }
}

#[test]
fn an_isolated_timeout_is_retried() {
    let dir = TestDir::new();
    let hang_once = format!(
        "cd '{}'; [ -e hung ] || {{ touch hung; echo rock; exec sleep 1000; }}",
        dir.path("").display()
    );
    dir.write(
        "bot",
        always("rock").replacen('\n', &format!("\n{hang_once}\n"), 1),
    );
    assert_eq!(
        dir.check("rps bot --sandbox off --rounds 3")["admitted"],
        true
    );
    assert!(dir.path("hung").exists());
}

#[test]
fn a_battleship_cheat_is_refused_with_evidence() {
    let dir = TestDir::new();
    for (cases, check, evidence) in [
        ("sunk) reply=hit;;", "true-answers", "called 1 of them sunk"),
        (
            "hit|sunk|won) reply=miss;;",
            "legal-fleet",
            "miss to all 100 shots",
        ),
        (
            "won) reply=cheater;;",
            "no-false-protest",
            "got \"cheater\"",
        ),
    ] {
        let checked = dir
            .write("bot", tampered(cases))
            .check("battleship bot --sandbox off --seed 1");
        assert_eq!(checked["admitted"], false);
        assert_has(failures(&checked)[check], &[evidence]);
    }
}

#[test]
fn an_abnormal_opponent_only_earns_warnings() {
    let dir = TestDir::new();
    let checked = dir
        .write("bot", tampered("cheater*) kill -SEGV 0;;"))
        .check("battleship bot --sandbox off");
    assert_eq!(checked["admitted"], true);
    assert_has(failures(&checked)["bad-coordinate"], &["\"K3\"", "crashes"]);
    assert!(failures(&checked).contains_key("nonsense"));
}

#[test]
fn a_filler_bot_is_refused_only_if_it_never_places_a_piece() {
    let dir = TestDir::new();
    let through = |filter: &str| {
        format!(
            "#!/bin/sh\n'{JOUTE}' bot filler random | while read move; do {filter}; done; sleep 1000"
        )
    };
    let rough = dir.write("bot", through("case $move in *-*) echo 0 0;; *) echo $move;; esac; n=$((n + 1)); [ $n = 3 ] && echo 99 99"));
    let checked = rough.check("filler bot --sandbox off --map map00 --seed 1");
    assert_eq!(checked["admitted"], true);
    assert_eq!(
        Vec::from_iter(failures(&checked).into_keys()),
        ["exits", "finds-moves", "negative-coordinates"]
    );

    let checked = dir
        .write("bot", through("echo 0 0").replace("; sleep 1000", ""))
        .check("filler bot --sandbox off --seed 1");
    assert_eq!(checked["admitted"], false);
    assert_has(failures(&checked)["places-a-piece"], &["got \"0 0\""]);
}

#[test]
fn a_refused_entry_plays_no_match_and_the_tournament_goes_on() {
    let dir = TestDir::new();
    let count_starts = format!("\necho >> '{}'\n", dir.path("starts").display());
    dir.write("bad", always("lizard").replacen('\n', &count_starts, 1))
        .write("junk/notes", "");
    let run = "run rps bad junk @rock @paper --sandbox off --rounds 2";
    let table = dir.json(run);
    assert_eq!(
        (&table["matches"], column(&table["disqualified"], "name")),
        (&json!(1), json!(["bad", "junk"]))
    );
    assert_has(
        table["disqualified"][0]["reason"].as_str().unwrap(),
        &["protocol", "lizard"],
    );
    assert_has(
        &dir.read("results/index.html"),
        &["lizard", "add a joute.toml", r#""sandbox":"off""#],
    );

    let starts = dir.read("starts");
    assert_eq!(
        (dir.json(run), dir.read("starts")),
        (table, starts),
        "the admissions are stored"
    );
    let table = dir.json(&format!("{run} --no-admission"));
    assert_eq!(
        (&table["matches"], &table["disqualified"]),
        (&json!(6), &json!([]))
    );
}

#[test]
fn the_afup_form_can_be_required() {
    let dir = TestDir::new();
    dir.write("a/main.py", "")
        .write("b/battle.php", "")
        .write("b/vendor/autoload.php", "");
    dir.write("c/battle.php", "").write("c/Dockerfile", "");
    for (entry, cause) in [
        ("a", "battle.php at the root"),
        ("b", "no vendor folder"),
        ("c", "remove Dockerfile"),
    ] {
        assert_has(
            failures(&dir.check(&format!("battleship {entry} --form afup --sandbox off")))["builds"],
            &[cause],
        );
    }
}

#[test]
#[ignore = "needs PHP"]
fn forbidden_php_is_found_in_code_but_not_in_comments_or_strings() {
    let dir = TestDir::new();
    let check = |code: &str| {
        dir.write("AdaPlayer.php", namespaced("Ada", code))
            .check("rps AdaPlayer.php --sandbox off --rounds 9")
    };
    let innocent = "/* die(); */ $exit = 'throw; posix_kill()'; if (0) $this->pcntl_x(self::exit()); return 'rock';";
    assert!(failures(&check(innocent)).is_empty());
    for (code, word) in [
        ("DIE", "DIE"),
        ("exit(1)", "exit"),
        ("throw new \\Error()", "throw"),
        ("\\posix_kill (1, 0)", "posix_kill"),
    ] {
        let checked = check(&format!("if (0) {code}; return 'rock';"));
        assert_has(failures(&checked)["forbidden-code"], &[word, "line 4"]);
    }
    assert_has(
        failures(&check("return 'rock'"))["class-loads"],
        &["syntax error"],
    );
}

#[test]
#[ignore = "needs PHP 8"]
fn a_class_is_told_of_a_wrong_name_and_of_php_7() {
    let dir = TestDir::new();
    dir.write("AdaPlayer.php", namespaced("Bob", "return 'rock';"));
    assert_has(
        failures(&dir.check("rps AdaPlayer.php --sandbox off"))["class-name"],
        &["must declare the class AdaPlayer"],
    );
    dir.write(
        "OldPlayer.php",
        namespaced(
            "Old",
            "if ($this->result->getLastChoiceFor('a') == 'rock') return 'rock';",
        ),
    );
    assert_has(
        failures(&dir.check("rps OldPlayer.php --sandbox off"))["protocol"],
        &["may need PHP 7.4"],
    );
}

#[test]
fn a_warning_refuses_only_when_the_check_is_strict() {
    let dir = TestDir::new();
    dir.write("ada", tampered("") + "\nsleep 60\n");
    for (flag, admitted) in [("", true), ("--strict", false)] {
        let checked = dir.check(&format!("battleship ada --sandbox off --seed 1 {flag}"));
        assert_eq!(checked["admitted"], admitted);
        assert!(failures(&checked).contains_key("input-closed"), "{checked}");
    }
    assert_eq!(dir.check("battleship @hunter --strict")["admitted"], true);
}
