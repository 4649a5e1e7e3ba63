//! A results folder that is shared, copied, or left by a joute that was killed.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Child;

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};

use crate::serve::client::Served;
use crate::support::{TestDir, always, assert_has, eventually};
use crate::zip::{add, zip};

const CACHE: &str = ".cache/joute";
const PAPER_IN_C: &str = "#include <stdio.h>
int main(void) { char l[999]; while (fgets(l, 999, stdin)) { puts(\"paper\"); fflush(stdout); } }";

/// Leaves out what is removed meanwhile.
pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|item| item.path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_under(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

fn set_every_mode(dir: &TestDir, mode: u32) {
    for path in files_under(&dir.path("results")) {
        fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    }
}

fn drafts(dir: &TestDir, folder: &str) -> Vec<String> {
    let items = fs::read_dir(dir.path(folder))
        .into_iter()
        .flatten()
        .flatten();
    let names = items.map(|item| item.file_name().into_string().unwrap());
    names.filter(|name| name.contains(".tmp")).collect()
}

#[test]
#[ignore = "needs Landlock"]
fn run_refuses_the_folder_of_a_server_that_is_waiting_or_paused() {
    let dir = TestDir::new();
    dir.write(
        "cup.toml",
        "game = 'rps'\ngames = 10000\nentries = ['@rock', '@champion']",
    );
    let served = Served::start(&dir, "cup.toml");
    dir.refuses(
        "run rps @rock @paper",
        &["results: ", "another joute is serving"],
    );
    assert_eq!(dir.stored_matches(), 0);

    served.order("POST api/contest/start");
    served.reach("playing");
    served.order("POST api/contest/pause");
    served.reach("paused");
    dir.refuses(
        "run rps @rock @paper",
        &["results: ", "another joute is serving"],
    );

    drop(served);
    dir.text("run rps @rock @paper");
}

#[test]
fn a_folder_whose_run_bits_were_changed_resumes_with_the_same_results() {
    let dir = TestDir::new();
    let wrapper = "#!/bin/sh\nexec ./inner\n";
    dir.write("script/joute.toml", "run = './outer'")
        .write("script/outer", wrapper)
        .write("script/inner", always("rock"))
        .write("built/Makefile", "bot: bot.c\n\tcc -o bot bot.c\n")
        .write("built/bot.c", PAPER_IN_C)
        .write(
            "hidden/joute.toml",
            "build = 'cc -o .bot bot.c'\nrun = './outer'",
        )
        .write("hidden/bot.c", PAPER_IN_C)
        .write("hidden/outer", wrapper)
        .write("hidden/inner", "#!/bin/sh\nexec ./.bot\n")
        .write(
            "zipped.zip",
            zip(|zip| {
                add(zip, "joute.toml", "run = './outer'");
                add(zip, "outer", wrapper);
                add(zip, "inner", always("scissors"));
            }),
        );
    let run = "run rps script built hidden zipped.zip --rounds 3 --seed 1 --sandbox off";
    dir.text(run);
    for (mode, games) in [(0o644, 2), (0o755, 3)] {
        set_every_mode(&dir, mode);
        let resumed = dir.json(&format!("{run} --games {games}"));
        assert_eq!(
            resumed,
            dir.json(&format!("{run} --games {games} --out untouched"))
        );
        assert_eq!(dir.stored_matches(), 6 * games);
    }
}

#[test]
fn joutes_own_compilers_get_their_run_bits_back() {
    let dir = TestDir::new();
    // Only the lenient compilers let two files define one global.
    for name in ["ada", "bob"] {
        dir.write(&format!("{name}/Makefile"), "bot:\n\tcc -o bot a.c b.c\n")
            .write(&format!("{name}/a.c"), format!("int {name};\n{PAPER_IN_C}"))
            .write(&format!("{name}/b.c"), format!("int {name};\n"));
    }
    dir.text("run rps ada @rock --rounds 3 --sandbox off");
    set_every_mode(&dir, 0o644);
    let resumed = dir.json("run rps ada @rock bob --rounds 3 --sandbox off");
    assert_eq!(resumed["disqualified"], serde_json::json!([]));
}

#[test]
#[ignore = "needs Landlock"]
fn uploads_that_lost_their_run_bits_are_the_same_entries() {
    let dir = TestDir::new();
    dir.write("cup.toml", "game = 'rps'\nrounds = 3\nentries = ['@rock']");
    let served = Served::start(&dir, "cup.toml");
    served.upload(&served.invite("ada"), always("paper")).json();
    served.order("POST api/contest/start");
    served.reach("finished");
    let standings = served.data("standings.json");
    drop(served);

    set_every_mode(&dir, 0o644);
    let served = Served::start(&dir, "cup.toml");
    served.reach("finished");
    assert_eq!(served.data("standings.json"), standings);
    assert_eq!(dir.stored_matches(), 1);
}

/// A joute that is stopped while it unpacks a zip into the cache.
fn stopped_with_a_draft(dir: &TestDir, line: &str) -> Child {
    for _ in 0..20 {
        let mut joute = dir.spawn(line);
        eventually(|| files_under(&dir.path(CACHE)).len() > 2);
        kill_process(Pid::from_child(&joute), Signal::STOP).unwrap();
        let stopped_or_ended =
            WaitIdOptions::STOPPED | WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
        waitid(WaitId::Pid(Pid::from_child(&joute)), stopped_or_ended).unwrap();
        if !drafts(dir, CACHE).is_empty() {
            return joute;
        }
        joute.kill().unwrap();
        joute.wait().unwrap();
        fs::remove_dir_all(dir.path(CACHE)).unwrap();
    }
    panic!("it was never stopped in time");
}

#[test]
fn the_draft_of_a_killed_run_is_removed_but_not_that_of_a_live_one() {
    let dir = TestDir::new();
    let many_files = zip(|zip| {
        add(zip, "joute.toml", "run = './bot'");
        add(zip, "bot", always("paper"));
        (0..3000).for_each(|number| add(zip, &format!("data/{number}"), ""));
    });
    dir.write("slow.zip", many_files)
        .write("quick", always("rock"));
    let mut stopped = stopped_with_a_draft(&dir, "play rps slow.zip @rock --sandbox off");

    let live = drafts(&dir, CACHE);
    let beside = dir.call("play rps quick @rock --sandbox off");
    let kept = drafts(&dir, CACHE);
    stopped.kill().unwrap();
    stopped.wait().unwrap();
    assert_eq!(beside.status, Some(0));
    assert_eq!(live.len(), 1);
    assert_eq!(kept, live);

    dir.text("play rps quick @rock --sandbox off");
    assert_eq!(drafts(&dir, CACHE), [""; 0]);
}

#[test]
fn a_run_removes_the_drafts_left_in_its_folder_by_any_version() {
    let dir = TestDir::new();
    dir.write("results/.joute-killed.tmp", "")
        .write("results/.tmpOLDone", "<!doctype html>\n<html")
        .write("results/.entries/.joute-killed.tmp/draft/bot", "")
        .write("results/.entries/.tmpOLDone/bot", "")
        .write("results/.joute-living.tmp", "")
        .write("results/.tmpTheirs", "another program's");
    let living = File::open(dir.path("results/.joute-living.tmp")).unwrap();
    living.lock().unwrap();

    assert_has(&dir.text("run rps @rock @paper"), &["1 match"]);
    let mut left = drafts(&dir, "results");
    left.sort();
    assert_eq!(left, [".joute-living.tmp", ".tmpTheirs"]);
    assert_eq!(drafts(&dir, "results/.entries"), [""; 0]);
}
