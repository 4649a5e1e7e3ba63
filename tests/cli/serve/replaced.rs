//! An upload that is no longer wanted takes neither time nor room.

use std::fs;

use serde_json::json;

use super::client::Served;
use super::contest::dir_with;
use crate::results_folder::files_under;
use crate::support::{TestDir, always, column, eventually};
use crate::zip::{add, zip};

/// With a file of that name, by which its copies are found.
fn marked(mark: &str, manifest: &str, bot: &str) -> Vec<u8> {
    zip(|zip| {
        add(zip, "joute.toml", format!("run = './bot'\n{manifest}"));
        add(zip, "bot", bot);
        add(zip, mark, "");
    })
}

fn copies(dir: &TestDir, mark: &str) -> usize {
    files_under(&dir.path("results/.entries"))
        .iter()
        .filter(|path| path.ends_with(mark))
        .count()
}

fn stuck_in_its_build() -> Vec<u8> {
    marked("stuck", "build = 'touch begun; sleep 600'", &always("rock"))
}

#[test]
#[ignore = "needs Landlock"]
fn the_build_and_the_tests_of_a_replaced_upload_are_cancelled() {
    let dir = dir_with("jobs = 1\ntimeout = '600s'");
    let served = Served::start(&dir, "cup.toml");
    let ada = served.invite("ada");
    served
        .upload_as("bot.zip", &ada, stuck_in_its_build())
        .json();
    eventually(|| copies(&dir, "begun") == 1);
    served
        .upload_as(
            "bot.zip",
            &ada,
            marked("silent", "", "#!/bin/sh\nsleep 600\n"),
        )
        .json();
    // Its unpacked copy and its snapshot.
    eventually(|| copies(&dir, "silent") == 2);
    served.upload(&ada, always("paper")).json();

    let uploads = served.uploads(&ada);
    assert_eq!(
        column(&uploads, "status"),
        json!(["admitted", "unexamined", "unexamined"])
    );
    assert_eq!(column(&uploads, "failure"), json!([null, null, null]));
    eventually(|| copies(&dir, "stuck") + copies(&dir, "silent") == 0);
}

#[test]
#[ignore = "needs Landlock"]
fn the_start_waits_for_no_examiner_and_its_own_tests_are_shown() {
    let dir = dir_with("jobs = 1");
    let served = Served::start(&dir, "cup.toml");
    let [bob, cyd, eve, ada] = ["bob", "cyd", "eve", "ada"].map(|name| served.invite(name));
    served
        .upload_as("bot.zip", &ada, stuck_in_its_build())
        .json();
    eventually(|| copies(&dir, "begun") == 1);
    served.upload(&bob, always("scissors")).json();
    served.upload(&cyd, always("paper")).json();
    served.upload(&eve, always("lizard")).json();

    // The tournament builds ada's last, so only a cancelled examiner lets it reach eve's.
    served.order("POST api/contest/start");
    assert_eq!(served.uploads(&eve)[0]["status"], "refused");
    served.order(&format!("POST {}/remove", ada.path));
    served.reach("finished");
    let uploads = column(&served.order("GET api/contest")["entrants"], "upload");
    assert_eq!(
        column(&uploads, "status"),
        json!(["admitted", "admitted", "refused", "unexamined"])
    );
    assert_eq!(served.uploads(&eve)[0], uploads[2]);
    assert!(uploads[2]["checks"].to_string().contains("lizard"));
    eventually(|| copies(&dir, "begun") == 0);

    drop(served);
    assert_eq!(Served::start(&dir, "cup.toml").uploads(&eve)[0], uploads[2]);
}

#[test]
#[ignore = "needs Landlock"]
fn only_what_a_current_entry_uses_stays_on_the_disk() {
    let dir = dir_with("");
    let served = Served::start(&dir, "cup.toml");
    let [ada, bob] = ["ada", "bob"].map(|name| served.invite(name));
    let built = "build = 'mkdir made; touch made/it; chmod a-w made'";
    let first = marked("first", built, &always("rock"));
    for link in [&ada, &bob] {
        served.upload_as("bot.zip", link, &first).json();
        assert_eq!(served.uploads(link)[0]["status"], "admitted");
    }
    drop(served);

    let served = Served::start(&dir, "cup.toml");
    served
        .upload_as("bot.zip", &ada, marked("refused", "", &always("lizard")))
        .json();
    assert_eq!(served.uploads(&ada)[0]["status"], "refused");
    eventually(|| copies(&dir, "refused") == 0);
    assert_eq!(copies(&dir, "made/it"), 1);

    served.upload(&bob, always("paper")).json();
    eventually(|| copies(&dir, "first") == 0);
    assert_eq!(
        fs::read(dir.path("results/.submissions/1/bot.zip")).unwrap(),
        first
    );
}

#[test]
#[ignore = "needs Landlock"]
fn what_a_stored_tournament_uses_stays_too() {
    let dir = dir_with("entries = ['@rock']");
    dir.write("old.zip", marked("stored", "", &always("paper")))
        .text("run cup.toml old.zip");
    let served = Served::start(&dir, "cup.toml");
    let ada = served.invite("ada");
    served
        .upload_as("bot.zip", &ada, marked("refused", "", &always("lizard")))
        .json();
    assert_eq!(served.uploads(&ada)[0]["status"], "refused");
    eventually(|| copies(&dir, "refused") == 0);
    assert_eq!(copies(&dir, "stored"), 1);
}

#[test]
#[ignore = "needs Landlock"]
fn past_an_entrants_quota_only_the_organiser_can_upload_for_them() {
    let dir = dir_with("");
    let served = Served::start(&dir, "cup.toml");
    let [mut ada, bob] = ["ada", "bob"].map(|name| served.invite(name));
    served.upload(&ada, always("rock")).json();
    drop(served);
    rusqlite::Connection::open(dir.path("results/.submissions/submissions.db"))
        .and_then(|database| database.execute("UPDATE uploads SET bytes = ?", [2047 << 20]))
        .unwrap();

    let served = Served::start(&dir, "cup.toml");
    let large = vec![b'#'; 1 << 20];
    served.upload(&ada, always("paper")).json();
    served
        .upload(&ada, &large)
        .is_refusal(413, "limit of 2 GiB in all");
    served.upload(&bob, &large).json();
    ada.token.clone_from(&served.organiser);
    served.upload(&ada, &large).json();
    assert_eq!(column(&served.uploads(&ada), "number"), json!([4, 2, 1]));
}
