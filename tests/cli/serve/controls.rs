//! The organiser's orders, in each phase.

use std::io::{Read, Write};
use std::time::SystemTime;

use serde_json::{Value, json};

use super::client::{Link, Served};
use super::contest::dir_with;
use super::{SEED, all_documents};
use crate::support::{TestDir, always, assert_has, column, eventually};

pub(super) const FUTURE: &str = "2999-01-01T00:00:00Z";
pub(super) const PAST: &str = "2020-01-01T00:00:00Z";
/// More than any test waits for.
const ENDLESS: &str = "games = 100000\njobs = 1";

pub(super) fn trio(served: &Served) -> [Link; 3] {
    let bots = [("ada", "paper"), ("bob", "rock"), ("cyd", "rock")];
    served.enter(bots.map(|(name, reply)| (name, always(reply))))
}

/// Waits until the public results rank these and disqualify those.
#[track_caller]
pub(super) fn results_come_to(served: &Served, ranked: &[&str], disqualified: &[&str]) {
    eventually(|| {
        let summary = served.data("summary.json");
        let names = |list| {
            let mut names: Vec<String> =
                serde_json::from_value(column(&summary[list], "name")).unwrap();
            names.sort();
            names
        };
        names("standings") == ranked && names("disqualified") == disqualified
    });
}

/// Waits until the entrant's page says so, and checks that the organiser's agrees.
#[track_caller]
pub(super) fn comes_to(served: &Served, link: &Link, status: &str) {
    eventually(|| {
        let view = served.view(link);
        let entrants = served.order("GET api/contest")["entrants"].take();
        let mut rows = entrants.as_array().unwrap().iter();
        let row = rows.find(|row| row["id"] == view["id"]).unwrap();
        view["status"] == status && row["status"] == status
    });
}

pub(super) fn move_deadline(served: &Served, deadline: Value) -> Value {
    let body = json!({ "deadline": deadline }).to_string();
    served
        .ask("POST api/contest/deadline", &served.organiser, body)
        .json()
}

/// Starts the tournament, and brings it to that phase with some matches played.
fn bring_to(served: &Served, phase: &str) {
    served.order("POST api/contest/start");
    eventually(|| served.data("summary.json")["matches"].as_u64() >= Some(3));
    if phase == "paused" {
        served.order("POST api/contest/pause");
    }
    served.reach(phase);
}

#[test]
#[ignore = "needs Landlock"]
fn rename_remove_and_rulings_show_everywhere_in_each_phase_after_the_start() {
    for phase in ["playing", "paused", "finished"] {
        let dir = dir_with(if phase == "finished" { "" } else { ENDLESS });
        let served = Served::start(&dir, "cup.toml");
        let [ada, bob, cyd] = trio(&served);
        bring_to(&served, phase);

        served.tell(&ada, "name", json!({"name": " Zoé "})).json();
        assert_eq!(served.view(&ada)["name"], "Zoé");
        results_come_to(&served, &["Zoé", "bob", "cyd"], &[]);

        served.rule(&bob, false, "copied <b>cyd</b>");
        assert_eq!(served.view(&bob)["status"], "refused");
        results_come_to(&served, &["Zoé", "cyd"], &["bob"]);
        assert_has(
            &served.data("summary.json").to_string(),
            &["copied <b>cyd</b>"],
        );
        served.order(&format!("DELETE {}/ruling", bob.path));
        results_come_to(&served, &["Zoé", "bob", "cyd"], &[]);
        comes_to(&served, &bob, "admitted");

        served.tell(&cyd, "remove", json!(null)).json();
        assert_eq!(served.view(&cyd)["status"], "removed");
        results_come_to(&served, &["Zoé", "bob"], &[]);
        served.reach(phase);
        assert_eq!(served.order("GET api/contest")["failure"], json!(null));
    }
}

#[test]
#[ignore = "needs Landlock"]
fn a_renamed_entrant_keeps_their_matches_their_seeds_and_their_table_in_the_file() {
    let dir = dir_with("games = 2\nentries = ['@random']\nentry.offensive.admit = true");
    let served = Served::start(&dir, "cup.toml");
    let [ada, bob] = served.enter([("offensive", always("paper")), ("bob", always("rock"))]);
    served.play();
    let before = served.data("matches.json").to_string();

    for (name, status, cause) in [
        ("BOB", 409, "name-taken"),
        ("random", 409, "name-taken"),
        (" ", 400, "one line"),
        ("a\nb", 400, "one line"),
    ] {
        let answer = served.tell(&ada, "name", json!({ "name": name }));
        answer.is_refusal(status, cause);
    }
    served
        .tell(&ada, "name", json!({}))
        .is_refusal(400, "missing field `name`");
    served.tell(&ada, "name", json!({"name": "ada"})).json();
    served.finish();
    results_come_to(&served, &["ada", "bob", "random"], &[]);
    assert_eq!(
        served.data("matches.json").to_string(),
        before.replace("offensive", "ada")
    );
    assert_eq!(dir.stored_matches(), 6);
    assert!(!all_documents(&served).contains("offensive"));
    assert!(!dir.read("results/index.html").contains("offensive"));
    assert_eq!(served.view(&ada)["ruling"]["is_from_file"], true);
    assert!(!served.view(&bob).to_string().contains("offensive"));

    let again = served.ask("POST api/entrants", &served.organiser, "offensive");
    assert_eq!(again.json()["links"], json!([]));
}

#[test]
#[ignore = "needs Landlock"]
fn a_removed_entrant_loses_nothing_and_a_bot_of_the_same_name_stays() {
    let dir = dir_with("games = 2\nentries = ['@random']\nentry.cyd.admit = true");
    let served = Served::start(&dir, "cup.toml");
    let [_, _, cyd] = trio(&served);
    let namesake = served.invite("random");
    served.play();

    for link in [&cyd, &namesake] {
        served.tell(link, "remove", json!(null)).json();
    }
    served.finish();
    results_come_to(&served, &["ada", "bob", "random"], &[]);
    served
        .upload(&cyd, always("paper"))
        .is_refusal(409, "removed");
    served
        .tell(&cyd, "retest", json!(null))
        .is_refusal(409, "removed");

    served.tell(&cyd, "name", json!({"name": "dan"})).json();
    served.tell(&cyd, "restore", json!(null)).json();
    served.finish();
    results_come_to(&served, &["ada", "bob", "dan", "random"], &[]);
    assert_eq!(dir.stored_matches(), 12);
}

#[test]
#[ignore = "needs Landlock"]
fn a_ruling_needs_a_reason_and_an_entry_that_it_admits_plays() {
    let dir = dir_with("games = 2\nentries = ['@rock']");
    let served = Served::start(&dir, "cup.toml");
    let [ada] = served.enter([("ada", always("lizard"))]);
    comes_to(&served, &ada, "refused");
    let refusal = served.tell(&ada, "ruling", json!({"admit": true, "reason": " "}));
    refusal.is_refusal(400, "give a reason");
    assert_has(&refusal.text, &["indiquez un motif"]);

    served.rule(&ada, true, "a typing slip");
    let view = served.view(&ada);
    assert_eq!(
        [&view["status"], &view["uploads"][0]["status"]],
        ["admitted"; 2]
    );
    served.play();
    assert_eq!(served.data("summary.json")["matches"], 2);
    assert_has(
        &served.data("entries/0.json").to_string(),
        &["a typing slip"],
    );
}

#[test]
#[ignore = "needs Landlock"]
fn the_deadline_can_be_moved_and_lifted() {
    let dir = dir_with(&format!("deadline = {PAST}"));
    let served = Served::start(&dir, "cup.toml");
    let ada = served.invite("ada");
    served
        .upload(&ada, always("rock"))
        .is_refusal(409, "deadline-passed");

    assert_eq!(
        move_deadline(&served, json!(FUTURE))["call"]["deadline"],
        FUTURE
    );
    assert_eq!(served.view(&ada)["call"]["deadline"], FUTURE);
    served.upload(&ada, always("rock")).json();
    move_deadline(&served, json!("2021-03-01T18:00:00+01:00"));
    served
        .upload(&ada, always("rock"))
        .is_refusal(409, "2021-03-01 17:00:00");

    for (body, cause) in [
        (r#"{"deadline": "2030-01-01 18:00"}"#, "no time zone"),
        ("{}", "missing field"),
    ] {
        let answer = served.ask("POST api/contest/deadline", &served.organiser, body);
        answer.is_refusal(400, cause);
    }
    move_deadline(&served, json!(null));
    served.upload(&ada, always("rock")).json();
}

#[test]
#[ignore = "needs Landlock"]
fn an_extension_lets_one_entrant_upload_and_play_in_each_phase_after_the_start() {
    for phase in ["playing", "paused", "finished"] {
        let dir = dir_with(if phase == "finished" { "" } else { ENDLESS });
        let served = Served::start(&dir, "cup.toml");
        let [ada, ..] = trio(&served);
        let eve = served.invite("eve");
        move_deadline(&served, json!(PAST));
        bring_to(&served, phase);

        let extend = |deadline| served.tell(&eve, "deadline", json!({ "deadline": deadline }));
        extend(json!(PAST)).is_refusal(400, "has passed");
        extend(json!(FUTURE)).json();
        served
            .upload(&ada, always("rock"))
            .is_refusal(409, "deadline-passed");
        assert_eq!(served.view(&eve)["call"]["deadline"], FUTURE);
        for (reply, status) in [("lizard", "refused"), ("scissors", "admitted")] {
            served.upload(&eve, always(reply)).json();
            comes_to(&served, &eve, status);
        }
        served.order("POST api/contest/start");
        eventually(|| {
            let rows = served.data("summary.json")["standings"].take();
            let has_won = |row: &Value| row["name"] == "eve" && row["wins"] != 0;
            rows.as_array().unwrap().iter().any(has_won)
        });

        extend(json!(null)).json();
        served
            .upload(&eve, always("rock"))
            .is_refusal(409, "deadline-passed");
    }
}

#[test]
#[ignore = "needs Landlock"]
fn an_upload_under_an_extension_neither_holds_the_start_back_nor_is_cut_off_by_it() {
    let dir = dir_with("entries = ['@rock', '@paper']");
    let served = Served::start(&dir, "cup.toml");
    let ada = served.invite("ada");
    served
        .tell(&ada, "deadline", json!({"deadline": FUTURE}))
        .json();
    let bot = always("scissors");
    let mut slow = served.connect();
    let head = format!(
        "POST /{}/uploads?file=bot HTTP/1.0\r\nauthorization: Bearer {}",
        ada.path, ada.token
    );
    write!(slow, "{head}\r\ncontent-length: {}\r\n\r\n#", bot.len()).unwrap();
    let incoming = dir.path("results/.submissions/incoming");
    eventually(|| incoming.read_dir().unwrap().count() == 1);

    served.play();
    let mut answer = String::new();
    slow.write_all(&bot.as_bytes()[1..]).unwrap();
    slow.read_to_string(&mut answer).unwrap();
    assert_has(&answer, &["201 Created"]);
    results_come_to(&served, &["ada", "paper", "rock"], &[]);
}

#[test]
#[ignore = "needs Landlock"]
fn an_entry_is_tested_again_in_each_phase() {
    for phase in ["waiting", "playing", "paused", "finished"] {
        let dir = dir_with(if phase == "finished" { "" } else { ENDLESS });
        let served = Served::start(&dir, "cup.toml");
        trio(&served);
        let [eve] = served.enter([("eve", always("rock"))]);
        comes_to(&served, &eve, "admitted");
        if phase != "waiting" {
            bring_to(&served, phase);
        }
        drop(served);
        refuse_as_if_by_bad_luck(&dir, "eve");

        let served = Served::start(&dir, "cup.toml");
        served.reach(phase);
        comes_to(&served, &eve, "refused");
        served.tell(&eve, "retest", json!(null)).json();
        comes_to(&served, &eve, "admitted");
        if phase != "waiting" {
            results_come_to(&served, &["ada", "bob", "cyd", "eve"], &[]);
        }
        served.reach(phase);
    }
}

/// Marks the stored tests of an entrant who would pass them as failed.
fn refuse_as_if_by_bad_luck(dir: &TestDir, name: &str) {
    let failed = r#"checks_json = replace(checks_json, '"passed":true', '"passed":false')"#;
    for (file, update) in [
        (
            ".submissions/submissions.db",
            format!(
                "UPDATE uploads SET {failed} WHERE entrant IN (SELECT id FROM entrants WHERE name = ?)"
            ),
        ),
        (
            "results.db",
            format!(
                "UPDATE admissions SET {failed} WHERE player IN (SELECT id FROM players WHERE name = ?)"
            ),
        ),
    ] {
        let database = rusqlite::Connection::open(dir.path("results").join(file)).unwrap();
        database.execute(&update, [name]).unwrap();
    }
}

#[test]
#[ignore = "needs Landlock"]
fn a_paused_tournament_follows_a_new_verdict() {
    let dir = dir_with(&format!("{ENDLESS}\nentry.eve.admit = false"));
    let served = Served::start(&dir, "cup.toml");
    trio(&served);
    let [eve] = served.enter([("eve", always("lizard"))]);
    bring_to(&served, "paused");
    let withdrawal = format!("DELETE {}/ruling", eve.path);
    served
        .ask(&withdrawal, &served.organiser, "")
        .is_refusal(400, "contest file");
    drop(served);

    dir.write(
        "cup.toml",
        dir.read("cup.toml").replace("entry.eve.admit = false", ""),
    );
    let served = Served::start(&dir, "cup.toml");
    eventually(|| served.data("summary.json").to_string().contains("protocol"));
    results_come_to(&served, &["ada", "bob", "cyd"], &["eve"]);
    comes_to(&served, &eve, "refused");
}

#[test]
#[ignore = "needs Landlock"]
fn an_entry_that_its_faults_disqualify_is_told_so_and_can_play_them_again() {
    let dir = dir_with("games = 2");
    let served = Served::start(&dir, "cup.toml --rounds 20");
    // The tests never seat it against a bot that plays only scissors.
    let picky = "#!/bin/sh\nn=0\nwhile read line; do case $line in *scissors*) n=$((n+1));; esac\n\
                 [ $n -ge 19 ] && exit 1; echo rock; done\n";
    let [ada, bob] = served.enter([("ada", picky.into()), ("bob", always("scissors"))]);
    served
        .tell(&ada, "retry", json!(null))
        .is_refusal(409, "not-started");
    served.play();
    comes_to(&served, &ada, "disqualified");
    results_come_to(&served, &["bob"], &["ada"]);
    assert_has(
        &served.view(&ada)["disqualification"].to_string(),
        &["crash"],
    );

    served.tell(&bob, "retry", json!(null)).json();
    served.finish();
    assert_eq!(dir.stored_matches(), 2);
    served.tell(&ada, "retry", json!(null)).json();
    served.finish();
    assert_eq!(dir.stored_matches(), 4);
    assert_eq!(served.data("summary.json")["matches"], 2);
}

#[test]
#[ignore = "needs Landlock"]
fn a_start_can_be_taken_back_in_each_phase() {
    for phase in ["playing", "paused", "finished"] {
        let dir = dir_with(if phase == "finished" { "" } else { ENDLESS });
        let served = Served::start(&dir, "cup.toml");
        let [ada, ..] = trio(&served);
        bring_to(&served, phase);
        let seed = served.data("summary.json")["seed"].take();

        assert_eq!(served.order("POST api/contest/reopen")["phase"], "waiting");
        served.upload(&ada, always("scissors")).json();
        comes_to(&served, &ada, "admitted");
        results_come_to(&served, &[], &[]);
        drop(served);

        let served = Served::start(&dir, "cup.toml --games 2 --rounds 7");
        assert_eq!(served.order("GET api/contest")["phase"], "waiting");
        assert!(!dir.path("results/index.html").exists());
        let before = dir.stored_matches();
        served.play();
        assert_eq!(dir.stored_matches(), before + 6);
        assert_ne!(served.data("summary.json")["seed"], seed);
    }
}

#[test]
#[ignore = "needs Landlock"]
fn an_entrant_is_shown_only_the_orders_that_concern_them() {
    let dir = dir_with("");
    let served = Served::start(&dir, "cup.toml");
    let roster =
        "Prénom;Nom;Courriel\nAda;Martin;ada@private.example\nBob;Martin;bob@private.example";
    let links = served.invite_all(roster);
    move_deadline(&served, json!(FUTURE));
    served.rule(&links[0], false, "a private matter");
    served
        .tell(&links[1], "deadline", json!({"deadline": FUTURE}))
        .json();
    served
        .tell(&links[1], "retest", json!(null))
        .is_refusal(409, "no-upload");

    let log = served.order("GET api/contest")["log"].take();
    assert_eq!(
        column(&log, "order"),
        json!(["extend", "rule", "move-deadline"])
    );
    assert_eq!(
        column(&log, "name"),
        json!(["Bob Martin", "Ada Martin", null])
    );
    let time = humantime::parse_rfc3339(log[0]["time"].as_str().unwrap()).unwrap();
    assert!(time <= SystemTime::now());
    let view = served.view(&links[1]);
    assert_eq!(view["log"], json!([log[0], log[2]]));
    assert!(!(view.to_string() + &all_documents(&served)).contains("private"));
}

#[test]
#[ignore = "needs Landlock"]
fn a_fuller_roster_updates_the_columns_and_a_bare_name_does_not() {
    let dir = dir_with("");
    let served = Served::start(&dir, "cup.toml");
    served.invite("ada");
    for roster in ["N°;Nom\n007;ADA", "ada"] {
        assert!(served.invite_all(roster).is_empty());
        let columns = &served.order("GET api/contest")["entrants"][0]["columns"];
        assert_eq!(columns, &json!([["N°", "007"], ["Nom", "ADA"]]));
    }
    let refusal = served.ask("POST api/entrants", &served.organiser, "bob\nBOB");
    refusal.is_refusal(400, "is on line 1 too");
    assert_has(&refusal.text, &["figure déjà à la ligne 1"]);
}

#[test]
#[ignore = "needs Landlock"]
fn the_seed_is_hidden_for_as_long_as_an_extension_is_open() {
    let dir = dir_with(&format!("seed = {SEED}"));
    let served = Served::start(&dir, "cup.toml");
    let [ada, ..] = trio(&served);
    let extend = |deadline| served.tell(&ada, "deadline", json!({ "deadline": deadline }));
    extend(json!(FUTURE)).json();
    served.play();
    assert!(!all_documents(&served).contains(SEED));
    extend(json!(null)).json();
    eventually(|| served.data("summary.json")["seed"] == SEED);
}

#[test]
#[ignore = "needs Landlock"]
fn faults_are_set_aside_while_the_tournament_plays_or_is_paused() {
    for phase in ["playing", "paused"] {
        let dir = dir_with(&format!("{ENDLESS}\nentries = ['@rock']"));
        let served = Served::start(&dir, "cup.toml");
        let [ada] = served.enter([("ada", always("lizard"))]);
        served.rule(&ada, true, "let it try");
        bring_to(&served, phase);
        served.tell(&ada, "retry", json!(null)).json();
        eventually(|| {
            let database = rusqlite::Connection::open(dir.path("results/results.db")).unwrap();
            let select = "SELECT is_set_aside FROM matches WHERE id = 1";
            database.query_row(select, [], |row| row.get(0)) == Ok(true)
        });
        served.reach(phase);
    }
}
