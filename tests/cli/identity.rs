//! Which entry is which, however it is named or listed.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::format_1::stored_cup;
use crate::support::{JOUTE, TestDir, always, assert_has, column};

const COMPOSED: &str = "zo\u{e9}";
const DECOMPOSED: &str = "zoe\u{301}";

fn edit(dir: &TestDir, statements: &str) {
    Connection::open(dir.path("results/results.db"))
        .unwrap()
        .execute_batch(statements)
        .unwrap();
}

fn first_seats(dir: &TestDir) -> Vec<String> {
    let sheet = dir.text("report results --export matches.csv");
    sheet
        .lines()
        .skip(1)
        .map(|line| line.split(',').nth(1).unwrap().into())
        .collect()
}

#[test]
fn another_order_plays_nothing_again_and_a_pair_keeps_its_seating() {
    let dir = TestDir::new();
    let before = dir.json("run rps @random @crazy @markov --rounds 9 --jobs 1");
    let after = dir.json("run rps @markov @crazy @random --rounds 9 --jobs 1");
    assert_eq!(after["standings"], before["standings"]);
    assert_eq!(first_seats(&dir), ["random", "random", "crazy"]);

    dir.text("run rps @rock @crazy @random --rounds 9 --jobs 1 --games 2");
    assert_eq!(
        first_seats(&dir),
        ["random", "rock", "rock", "crazy", "random", "crazy"]
    );
    assert_eq!(dir.stored_matches(), 8);
}

#[test]
fn a_pair_keeps_its_seating_though_its_first_match_was_dropped() {
    let dir = TestDir::new();
    dir.text("run rps @rock @paper --rounds 1 --games 3");
    edit(
        &dir,
        "DELETE FROM records WHERE match IN (SELECT id FROM matches WHERE leg = 0);
                 DELETE FROM matches WHERE leg = 0",
    );
    assert_has(
        &dir.text("run rps @paper @rock --rounds 1 --games 3"),
        &["(1 played now)"],
    );
}

#[test]
fn a_released_folder_resumes_in_another_order() {
    let dir = stored_cup();
    let before = dir.json("report results")["tournaments"][0]["standings"].clone();
    let contest = dir
        .read("cup.toml")
        .replace(r#""@rock", "@paper""#, r#""@paper", "@rock""#);
    assert_eq!(
        dir.write("cup.toml", contest).json("run cup.toml")["standings"],
        before
    );
    assert_eq!(dir.stored_matches(), 6);
}

#[test]
fn namesakes_keep_their_numbers_in_another_order() {
    let dir = TestDir::new();
    dir.write("a/bot", always("rock"))
        .write("b/bot", always("paper"));
    let before = dir.json("run rps a/bot b/bot --rounds 1 --sandbox off");
    let after = dir.json("run rps b/bot a/bot --rounds 1 --sandbox off");
    assert_eq!(after["standings"], before["standings"]);
    assert_eq!(dir.stored_matches(), 1);
}

#[test]
fn another_revision_of_the_rules_is_refused() {
    let dir = TestDir::new();
    dir.text("run rps @rock @paper");
    edit(
        &dir,
        "UPDATE contest SET json = json_set(json, '$.revision', 0)",
    );
    dir.refuses(
        "run rps @rock @paper",
        &["revision 0 of the game's rules", "revision 1", "--out"],
    );
}

#[test]
fn a_released_folders_revision_is_that_of_its_records() {
    let dir = stored_cup();
    let database = Connection::open(dir.path("results/results.db")).unwrap();
    let packed: Vec<u8> = database
        .query_row("SELECT json_zlib FROM records", [], |row| row.get(0))
        .unwrap();
    let json = miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap();
    let mut record: Value = serde_json::from_slice(&json).unwrap();
    record["revision"] = json!(0);
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(record.to_string().as_bytes(), 1);
    database
        .execute("UPDATE records SET json_zlib = ?", [packed])
        .unwrap();
    dir.refuses("run cup.toml", &["revision 0 of the game's rules"]);
}

#[test]
fn names_that_look_the_same_are_the_same() {
    let dir = TestDir::new();
    dir.write(&format!("a/{DECOMPOSED}.sh"), always("paper"));
    dir.write(
        "b/joute.toml",
        format!("name = '{DECOMPOSED}'\nrun = 'sh bot'"),
    );
    dir.write("b/bot", always("paper"));
    let entries = format!("a/{DECOMPOSED}.sh b {DECOMPOSED}=@paper {COMPOSED}=@paper");
    let table = dir.json(&format!("run rps {entries} --rounds 1 --sandbox off"));
    assert_eq!(
        column(&table["standings"], "name"),
        json!(["zoé", "zoé-2", "zoé-3", "zoé-4"])
    );
}

#[test]
fn a_contest_file_may_spell_a_name_either_way_but_only_once() {
    for (on_disk, in_file) in [(COMPOSED, DECOMPOSED), (DECOMPOSED, COMPOSED)] {
        let dir = TestDir::new();
        let ruling = |name| format!("[entry.'{name}']\nadmit = false\n");
        let contest = format!(
            "game = 'rps'\nsandbox = 'off'\nentries = ['{in_file}*', '@rock', '@paper']\n{}",
            ruling(in_file)
        );
        dir.write(&format!("{on_disk}.sh"), always("rock"))
            .write("cup.toml", &contest);
        assert_eq!(
            column(&dir.json("run cup.toml")["disqualified"], "name"),
            json!([COMPOSED])
        );
        dir.write("cup.toml", contest + &ruling(on_disk));
        dir.refuses(
            "run cup.toml",
            &["has a table at cup.toml, line", "keep one"],
        );
    }
}

#[test]
fn a_name_that_was_stored_decomposed_keeps_its_matches_and_its_ruling() {
    let dir = stored_cup();
    edit(
        &dir,
        &format!(
        "UPDATE entries SET name = '{DECOMPOSED}' WHERE name = 'paper';
         UPDATE contest SET json = replace(json, '\"name\":\"paper\"', '\"name\":\"{DECOMPOSED}\"')"
    ),
    );
    let contest = dir
        .read("cup.toml")
        .replace("@paper", &format!("{DECOMPOSED}=@paper"));
    dir.write(
        "cup.toml",
        format!("{contest}\n[entry.'{COMPOSED}']\nadmit = true"),
    );
    let table = dir.json("run cup.toml");
    assert_eq!(column(&table["remarks"], "name")[0], DECOMPOSED);
    assert_eq!(dir.stored_matches(), 6);
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_that_is_not_utf_8_is_an_entry_like_any_other() {
    let dir = TestDir::new();
    dir.write("inbox/folder/bot", always("paper"))
        .write("inbox/file", always("paper"));
    dir.write("inbox/ada", always("rock"));
    let latin_1 = [("folder", &b"zo\xe9"[..]), ("file", b"l\xe9a.sh")].map(|(name, bytes)| {
        let path = dir.path("inbox").join(OsStr::from_bytes(bytes));
        fs::rename(dir.path("inbox").join(name), &path).unwrap();
        path
    });
    dir.write(
        "cup.toml",
        "game = 'rps'\nsandbox = 'off'\nrounds = 1\nentries = ['inbox/*']",
    );
    let mut typed = dir.command(JOUTE, "run rps --sandbox off --rounds 1 --json inbox/ada");
    let typed = serde_json::from_slice(&typed.args(latin_1).output().unwrap().stdout);
    for table in [
        dir.json("run cup.toml --out listed"),
        typed.unwrap_or_default(),
    ] {
        assert_eq!(
            column(&table["standings"], "name"),
            json!(["zo\u{fffd}", "ada"])
        );
        assert_has(
            table["disqualified"][0]["reason"].as_str().unwrap(),
            &["not UTF-8; rename"],
        );
    }
}

#[test]
fn a_pattern_may_span_folders() {
    let dir = TestDir::new();
    for path in [
        "in/a.sh",
        "in/.b.sh",
        "in/x/c.sh",
        "in/x/y/d.sh",
        "in/z/bot.sh",
    ] {
        dir.write(path, always("rock"));
    }
    let absolute = format!("{}/*.sh", dir.path("in").display());
    for (pattern, names) in [
        ("in/**/*.sh", json!(["a", "bot", "c", "d", "rock"])),
        ("in/*/bot.sh", json!(["bot", "rock"])),
        ("in/*/", json!(["rock", "x", "z"])),
        ("in/**", json!(["rock", "x", "y", "z"])),
        ("in/x/../[a-c].sh", json!(["a", "rock"])),
        (&absolute, json!(["a", "rock"])),
    ] {
        dir.write(
            "cup.toml",
            format!("game = 'rps'\nentries = ['{pattern}', '@rock']"),
        );
        let table = dir.json("run cup.toml --rounds 1 --sandbox off --no-admission");
        assert_eq!(column(&table["standings"], "name"), names, "{pattern}");
    }
}
