use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::Child;
use std::time::Duration;
use std::{fs, thread};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rustix::process::{Pid, Signal, kill_process_group};

use crate::support::{Call, JOUTE, TestDir, always, assert_has, eventually, is_alive};

#[test]
fn only_the_matches_of_a_changed_or_added_entry_are_played() {
    let dir = TestDir::new();
    let run = "run rps bot @rock @random --rounds 10 --sandbox off";
    let before = dir.write("bot", always("paper")).json(run);
    assert_has(&dir.text(run), &["3 matches (0 played now)"]);
    assert_has(
        &dir.write("bot", always("rock")).text(run),
        &["3 matches (2 played now)"],
    );
    assert_has(
        &dir.text(&format!("{run} @crazy")),
        &["6 matches (3 played now)"],
    );
    assert_has(
        &dir.text(&format!("{run} --games 2")),
        &["6 matches (3 played now)"],
    );

    assert_eq!(dir.write("bot", always("paper")).json(run), before);
    assert_eq!(dir.stored_matches(), 3 + 2 + 3 + 3);
}

#[test]
fn a_command_changes_with_its_script_but_not_with_its_log() {
    let dir = TestDir::new();
    let run = "run rps 'sh bot log' @rock --rounds 1 --sandbox off";
    dir.write("bot", "echo >> $1; echo rock").text(run);
    assert_has(&dir.text(run), &["(0 played now)"]);
    assert_has(
        &dir.write("bot", "echo paper").text(run),
        &["1 match, seed"],
    );
}

#[test]
fn other_settings_are_refused_and_nothing_is_lost() {
    let dir = TestDir::new();
    let run = "run rps @rock @random";
    let before = dir.json(&format!("{run} --seed 1 --payoff 1,0,5,5,1,0,0,5,1"));
    dir.refuses(
        &format!("{run} --rounds 5"),
        &["rounds 1000, not 5", "--out"],
    );
    dir.refuses(&format!("{run} --seed 2"), &["seed 1, not 2"]);
    dir.refuses(&format!("{run} --timeout 2s"), &["timeout 1s, not 2s"]);
    dir.refuses("run filler @random @random", &["the game rps, not filler"]);
    dir.refuses("demo", &["that tournament's page"]);
    assert_eq!(dir.json(run), before);
}

#[test]
fn killed_at_random_moments_it_ends_with_the_same_table() {
    let dir = TestDir::new();
    let run = format!(
        "run rps @random @markov \"x='{JOUTE}' bot rps crazy\" --rounds 50 --games 150 --seed 4 --sandbox off"
    );
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..8 {
        let mut joute = dir.spawn(&run);
        thread::sleep(Duration::from_millis(rng.random_range(0..250)));
        joute.kill().unwrap();
        joute.wait().unwrap();
    }
    assert_eq!(
        dir.json(&run),
        dir.json(&format!("{run} --out unbroken --jobs 1"))
    );
    assert_eq!(dir.stored_matches(), 450);
}

/// A tournament of three matches whose first is under way, and goes on only once `go` exists.
struct Stalled {
    dir: TestDir,
    joute: Child,
    pids: String,
}

const STALLED: &str =
    "run rps bot @rock --games 3 --rounds 1 --jobs 1 --timeout none --no-admission --sandbox off";

impl Stalled {
    fn new() -> Stalled {
        let dir = TestDir::new();
        let script = format!(
            "#!/bin/sh\ncd '{}'; trap '' HUP; sleep 1000 & echo $$ $! > new; mv new pids
             until [ -e go ]; do sleep 0.01; done; echo paper",
            dir.path("").display()
        );
        let joute = dir
            .write("bot", script)
            .command(JOUTE, STALLED)
            .process_group(0)
            .spawn()
            .unwrap();
        eventually(|| dir.path("pids").exists());
        Stalled {
            pids: dir.read("pids"),
            dir,
            joute,
        }
    }

    /// To joute's whole group, as a terminal sends it.
    fn signal(&self, signal: Signal) {
        kill_process_group(Pid::from_child(&self.joute), signal).unwrap();
    }

    fn first_ctrl_c(&mut self) {
        self.signal(Signal::INT);
        let mut note = String::new();
        BufReader::new(self.joute.stderr.as_mut().unwrap())
            .read_line(&mut note)
            .unwrap();
        assert_has(&note, &["finishing the running matches"]);
    }

    fn end(self) -> (TestDir, Call) {
        let call = self.joute.wait_with_output().unwrap().into();
        eventually(|| !self.pids.split_whitespace().any(is_alive));
        (self.dir, call)
    }
}

#[test]
fn the_first_ctrl_c_finishes_the_running_match() {
    let mut stalled = Stalled::new();
    stalled.first_ctrl_c();
    stalled.dir.write("go", "");
    let (dir, call) = stalled.end();
    assert_eq!(call.status, Some(130));
    assert_has(
        &call.stderr,
        &["after 1 of 3 matches", "To resume", STALLED],
    );
    assert_has(
        &dir.text(STALLED),
        &["(2 played now)", "all rounds played 3"],
    );
}

#[test]
fn the_second_ctrl_c_stops_at_once_and_scores_nothing() {
    let mut stalled = Stalled::new();
    stalled.first_ctrl_c();
    stalled.signal(Signal::INT);
    let (dir, call) = stalled.end();
    assert_eq!((call.status, dir.stored_matches()), (Some(130), 0));
}

#[test]
fn no_bot_nor_its_child_outlives_a_killed_joute() {
    let stalled = Stalled::new();
    stalled.signal(Signal::KILL);
    assert_eq!(stalled.end().0.stored_matches(), 0);
}

#[test]
fn a_second_run_on_the_folder_is_refused() {
    let stalled = Stalled::new();
    stalled.dir.refuses(STALLED, &["another joute"]);
    stalled.dir.write("go", "");
    assert_eq!(stalled.end().0.stored_matches(), 3);
}

#[test]
fn a_match_that_joute_cannot_start_is_no_result() {
    let stalled = Stalled::new();
    fs::remove_dir_all(stalled.dir.path("results/.entries")).unwrap();
    stalled.dir.write("go", "");
    let (dir, call) = stalled.end();
    assert_eq!((call.status, dir.stored_matches()), (Some(3), 1));
    assert_has(&call.stderr, &["was not counted", "run the same command"]);
}
