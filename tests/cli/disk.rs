//! A disk that is full, read-only or holds something else: a clear message, and nothing lost.

use std::fs::{self, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;

use crate::format_1::{fixture, stored_cup};
use crate::support::{Call, JOUTE, TestDir, assert_has};

const NOBODY: u32 = 65534;

/// No file can grow past that many blocks of 512 bytes, which is how a full disk looks to a writer.
pub(crate) fn with_room_for(blocks: u32, dir: &TestDir, line: &str) -> Call {
    dir.limited(&[&format!("-f {blocks}")], line)
}

fn names_in(dir: &TestDir, folder: &str) -> Vec<String> {
    let files = fs::read_dir(dir.path(folder)).unwrap();
    let mut names = Vec::from_iter(files.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

fn database(dir: &TestDir) -> Vec<u8> {
    fs::read(dir.path("results/results.db")).unwrap()
}

#[test]
fn a_tournament_that_fills_the_disk_goes_on_once_there_is_room() {
    let dir = TestDir::new();
    let run = "run rps @random @crazy --rounds 100 --seed 1";
    dir.text(&format!("{run} --games 10"));
    let run = format!("{run} --games 300");
    with_room_for(200, &dir, &run).is_failure(3, &["disk has room", "run the same command"]);
    assert!((10..300).contains(&dir.stored_matches()));
    assert_eq!(dir.json(&run), dir.json(&format!("{run} --out unbroken")));
}

#[test]
fn an_earlier_file_outlives_a_write_that_fails() {
    let dir = stored_cup();
    for (line, file) in [
        ("report results", "results/index.html"),
        ("replay results 1 --html results/match", "results/match"),
        (
            "replay results 1 --seat 1 --input results/input",
            "results/input",
        ),
        (
            "play rps @rock @paper --record results/record",
            "results/record",
        ),
        ("bot rps rock --write results/rock", "results/rock"),
    ] {
        dir.text(line);
        let before = (dir.read(file), names_in(&dir, "results"));
        with_room_for(0, &dir, line).is_failure(3, &["results", "too large"]);
        assert!(
            (dir.read(file), names_in(&dir, "results")) == before,
            "{line}"
        );
        dir.text(line);
    }
}

#[test]
fn nothing_half_written_stands_in_the_way_of_a_second_try() {
    let dir = TestDir::new();
    // The first file of this kit and of this game fits, and a later one does not.
    for (blocks, line) in [
        (2, "new rps ada --lang c"),
        (2, "new-game cycles"),
        (0, "init rps"),
    ] {
        with_room_for(blocks, &dir, line).is_failure(3, &["too large"]);
        dir.text(line);
    }
}

#[test]
fn a_link_or_a_pipe_is_never_replaced() {
    let dir = stored_cup();
    symlink("target", dir.write("target", "").path("link")).unwrap();
    for (line, part) in [
        ("play rps @rock @rock --record", "\"seats\""),
        ("replay results 1 --html", "<script"),
    ] {
        dir.text(&format!("{line} link"));
        assert_has(&dir.read("target"), &[part]);
    }
    assert!(dir.command("mkfifo", "pipe").status().unwrap().success());
    dir.refuses("replay results 1 --html pipe", &["pipe: ", "not a file"]);
    assert!(dir.path("pipe").metadata().unwrap().file_type().is_fifo());
    assert_has(
        &dir.text("replay results 1 --seat 1 --input /dev/fd/1"),
        &["start side=a"],
    );
}

#[test]
fn a_read_only_folder_is_read_and_not_written() {
    let dir = stored_cup();
    let is_root = rustix::process::geteuid().is_root();
    // Root may write anywhere, so joute runs as nobody, who may not be able to reach the build.
    let joute = dir.path("joute");
    if fs::hard_link(JOUTE, &joute).is_err() {
        assert!(
            dir.command("cp", "")
                .args([JOUTE, "joute"])
                .status()
                .unwrap()
                .success()
        );
    }
    let call = |line: &str| -> Call {
        let mut command = dir.command(joute.to_str().unwrap(), line);
        if is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        command.output().unwrap().into()
    };
    let set_mode = |name, mode| fs::set_permissions(dir.path(name), Permissions::from_mode(mode));
    for (name, mode) in [
        ("", 0o755),
        ("results/results.db", 0o444),
        ("results", 0o555),
    ] {
        set_mode(name, mode).unwrap();
    }

    call("run cup.toml").is_failure(2, &["results: ", "may not be written", "permissions"]);
    call("run cup.toml --out results/new").is_failure(2, &["results/new", "Permission denied"]);
    call("report results").is_failure(2, &["results: ", "Permission denied"]);
    call("replay results 1 --html results/1").is_failure(2, &["results/1", "Permission denied"]);
    assert_has(
        &call("report results --export standings.csv").stdout,
        &["1,paper,236"],
    );
    assert_has(&call("replay results 1").stdout, &["paper wins"]);
    assert!(database(&dir) == fixture("results.db"));
    assert_eq!(names_in(&dir, "results"), ["results.db"]);
    set_mode("results", 0o755).unwrap();
}

#[test]
fn a_database_that_cannot_be_used_is_left_as_it_is() {
    let dir = stored_cup();
    let sound = fixture("results.db");
    let altered = |statement| {
        let path = dir.write("altered.db", &sound).path("altered.db");
        rusqlite::Connection::open(&path)
            .unwrap()
            .execute_batch(statement)
            .unwrap();
        fs::read(path).unwrap()
    };
    let last_page = sound.len() - 4096;
    for (bytes, cause) in [
        (
            altered("PRAGMA user_version = 3"),
            "format 3, from a later joute",
        ),
        (altered("PRAGMA application_id = 5"), "not joute's"),
        ("my notes ".repeat(100).into_bytes(), "damaged"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        ([&sound[..last_page], &[0xff; 4096]].concat(), "damaged"),
    ] {
        dir.write("results/results.db", &bytes);
        for line in [
            "run cup.toml @scissors",
            "report results",
            "replay results 1",
            "serve results --listen 0",
        ] {
            dir.refuses(line, &["results: ", cause]);
            assert!(database(&dir) == bytes, "{line}");
        }
    }
    for statement in [
        "DROP TABLE records",
        "UPDATE matches SET number = -1",
        "DELETE FROM records",
    ] {
        dir.write("results/results.db", altered(statement));
        dir.call("report results").is_failure(2, &["results: "]);
    }
    dir.write("file", "")
        .refuses("run cup.toml --out file", &["file: cannot use that folder"]);
}
