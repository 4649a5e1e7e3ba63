//! What outlasts a restart, and what a changed contest file then does.

use serde_json::json;

use super::client::Served;
use super::contest::dir_with;
use super::controls::{FUTURE, PAST, comes_to, move_deadline, results_come_to, trio};
use crate::format_1::fixture;
use crate::support::{TestDir, always, column};

fn restart_with(served: Served, dir: &TestDir, keys: &str) -> Served {
    drop(served);
    dir.write("cup.toml", format!("game = 'rps'\nrounds = 5\n{keys}"));
    Served::start(dir, "cup.toml")
}

#[test]
#[ignore = "needs Landlock"]
fn every_order_outlasts_a_crash_that_comes_straight_after_it() {
    let dir = dir_with("");
    let served = Served::start(&dir, "cup.toml");
    let [ada, bob, cyd] = trio(&served);
    let [dan] = served.enter([("dan", always("rock"))]);
    served.play();
    let played = dir.stored_matches();
    move_deadline(&served, json!(PAST));
    served
        .tell(&dan, "deadline", json!({"deadline": FUTURE}))
        .json();
    served.rule(&bob, false, "late");
    served.tell(&cyd, "remove", json!(null)).json();
    let log = served.tell(&ada, "name", json!({"name": "zoe"})).json()["log"].take();

    let served = restart_with(served, &dir, "");
    served.finish();
    results_come_to(&served, &["dan", "zoe"], &["bob"]);
    assert_eq!(dir.stored_matches(), played);
    assert_eq!(served.order("GET api/contest")["log"], log);
    assert_eq!(served.view(&ada)["call"]["deadline"], PAST);
    served.upload(&dan, always("scissors")).json();
}

#[test]
#[ignore = "needs Landlock"]
fn the_organisers_link_works_until_it_is_replaced() {
    let dir = dir_with("");
    let first = Served::start(&dir, "cup.toml").organiser.clone();
    let served = Served::start(&dir, "cup.toml");
    let second = served.organiser.clone();
    let ada = served.invite("ada");
    let replaced = served.ask("POST api/contest/link", &first, "").json();
    let third = replaced["token"].as_str().unwrap();
    assert_eq!(replaced["link"], format!("organiser#token={third}"));
    let statuses = |served: &Served| {
        [&*first, &second, third].map(|token| served.ask("GET api/contest", token, "").status)
    };
    assert_eq!(statuses(&served), [401, 401, 200]);

    let served = restart_with(served, &dir, "");
    assert_eq!(statuses(&served), [401, 401, 200]);
    assert_eq!(
        column(&served.order("GET api/contest")["log"], "order"),
        json!(["replace-organiser-link"])
    );
    assert_eq!(served.view(&ada)["log"], json!([]));
    let stored = std::fs::read(dir.path("results/.submissions/submissions.db")).unwrap();
    assert!(!String::from_utf8_lossy(&stored).contains(third));
}

#[test]
#[ignore = "needs Landlock"]
fn an_order_holds_until_the_file_changes_on_the_same_matter() {
    let keys = format!("deadline = {PAST}\nentry.ada.admit = false");
    let dir = dir_with(&keys);
    let served = Served::start(&dir, "cup.toml");
    let ada = served.invite("ada");
    move_deadline(&served, json!(FUTURE));
    served.rule(&ada, true, "appeal upheld");
    let deadline_and_reason = |served: &Served| {
        let view = served.view(&ada);
        json!([view["call"]["deadline"], view["ruling"]["reason"]])
    };

    let served = restart_with(served, &dir, &format!("title = 'Other'\n{keys}"));
    assert_eq!(
        deadline_and_reason(&served),
        json!([FUTURE, "appeal upheld"])
    );

    let changed =
        "deadline = 2500-01-01T00:00:00Z\nentry.ada = { admit = false, reason = 'final' }";
    let served = restart_with(served, &dir, changed);
    assert_eq!(
        deadline_and_reason(&served),
        json!(["2500-01-01T00:00:00Z", "final"])
    );
    assert_eq!(
        column(&served.view(&ada)["log"], "order"),
        json!([
            "follow-file-ruling",
            "follow-file-deadline",
            "rule",
            "move-deadline"
        ])
    );

    let served = restart_with(served, &dir, &keys);
    assert_eq!(
        deadline_and_reason(&served),
        json!([PAST, "no reason was given"])
    );
}

#[test]
#[ignore = "needs Landlock"]
fn an_upload_is_tested_again_with_the_organisers_new_command() {
    let dir = dir_with("");
    let served = Served::start(&dir, "cup.toml");
    let [ada] = served.enter([("ada", "while read line; do echo rock; done".into())]);
    comes_to(&served, &ada, "refused");
    let served = restart_with(served, &dir, "entry.ada.run = 'sh bot'");
    comes_to(&served, &ada, "admitted");
}

#[test]
#[ignore = "needs Landlock"]
fn submissions_of_format_1_are_upgraded_wholly_or_not_at_all() {
    let dir = dir_with("");
    let file = "results/.submissions/submissions.db";
    dir.write(file, fixture("submissions.db"))
        .write("results/.submissions/1/lizard", fixture("lizard"));
    let database = rusqlite::Connection::open(dir.path(file)).unwrap();
    let number = |query| {
        database
            .query_row(query, [], |row| row.get::<_, u32>(0))
            .unwrap()
    };
    let shape = || {
        let columns = "SELECT count(*) FROM pragma_table_info('entrants')";
        [number("PRAGMA user_version"), number(columns)]
    };

    // The upgrade's last table is in its way.
    database
        .execute_batch("CREATE TABLE practices (x)")
        .unwrap();
    dir.call("serve cup.toml --listen 0")
        .is_failure(3, &["submissions.db", "practices"]);
    assert_eq!(shape(), [1, 3]);

    database.execute_batch("DROP TABLE practices").unwrap();
    let served = Served::start(&dir, "cup.toml");
    assert_eq!(shape(), [2, 4]);
    let renamed = served.ask(
        "POST api/entrants/1/name",
        &served.organiser,
        r#"{"name": "zoe"}"#,
    );
    let zoe = &renamed.json()["entrants"][0];
    assert_eq!(
        [&zoe["name"], &zoe["status"], &zoe["upload"]["file"]],
        ["zoe", "refused", "lizard"]
    );

    drop(served);
    database.execute_batch("PRAGMA user_version = 3").unwrap();
    dir.refuses("serve cup.toml --listen 0", &["format 3", "later joute"]);
}
