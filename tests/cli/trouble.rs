//! The machine's trouble, which is never an entry's result.

use std::os::unix::process::CommandExt;
use std::process::Child;
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use serde_json::{Value, json};

use crate::clock::build_bot;
use crate::support::{Call, JOUTE, TestDir, always, assert_has, column, eventually};

fn finish(joute: Child) -> (Value, String) {
    let call = Call::from(joute.wait_with_output().unwrap());
    (
        serde_json::from_str(&call.stdout).expect(&call.stderr),
        call.stderr,
    )
}

/// Stops joute and the process group that has written its id to `pid`, for longer than any limit.
fn freeze(dir: &TestDir, joute: &Child) {
    eventually(|| dir.path("pid").exists());
    let group = Pid::from_raw(dir.read("pid").trim().parse().unwrap()).unwrap();
    // joute notices a freeze only if it was waiting at that moment, as it is nearly always.
    for seconds in [3, 1, 1] {
        thread::sleep(Duration::from_millis(100));
        for signal in [Signal::STOP, Signal::CONT] {
            kill_process(Pid::from_child(joute), signal).unwrap();
            let _ = kill_process_group(group, signal);
            if signal == Signal::STOP {
                thread::sleep(Duration::from_secs(seconds));
            }
        }
    }
}

/// Shell commands that write `pid`, count the start in `starts` and wait for `go`.
fn wait_for_go(dir: &TestDir) -> String {
    let folder = dir.path("").display().to_string();
    format!(
        "(cd '{folder}'; echo >> starts; echo $$ > new; mv new pid; \
         until [ -e go ]; do sleep 0.05; done)"
    )
}

#[test]
fn a_frozen_match_is_played_again_and_the_organiser_told_once() {
    let dir = TestDir::new();
    dir.write(
        "bot",
        format!("#!/bin/sh\n{}\n{}", wait_for_go(&dir), always("paper")),
    );
    let joute = dir.spawn(
        "run rps bot @rock --rounds 2 --timeout 2s --startup 0 --sandbox off --no-admission --json",
    );
    freeze(&dir, &joute);
    dir.write("go", "");
    let (held, notes) = finish(joute);
    assert_eq!(held["faults"], json!([]));
    assert_eq!(notes.matches("frozen").count(), 1, "{notes}");
    assert_eq!((dir.read("starts").len(), dir.stored_matches()), (2, 1));
}

#[test]
fn a_frozen_build_is_not_late() {
    let dir = TestDir::new();
    dir.write("bot/play", always("paper"))
        .write("bot/build", wait_for_go(&dir));
    dir.write("bot/joute.toml", "run = './play'\nbuild = 'exec sh build'");
    let joute = dir.spawn("run rps bot @rock --rounds 2 --build-timeout 2s --sandbox off --json");
    freeze(&dir, &joute);
    thread::sleep(Duration::from_millis(100));
    dir.write("go", "");
    assert_eq!(finish(joute).0["disqualified"], json!([]));
}

/// Starts joute on one core, where these many busy loops run beside it until the result is in.
#[cfg(target_os = "linux")]
fn on_a_loaded_core(dir: &TestDir, loops: usize, line: &str) -> (Value, String) {
    use rustix::thread::{CpuSet, sched_getcpu, sched_setaffinity};
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    let is_over = AtomicBool::new(false);
    let run = || {
        let mut core = CpuSet::new();
        core.set(sched_getcpu());
        sched_setaffinity(None, &core).unwrap();
        thread::scope(|scope| {
            for _ in 0..loops {
                scope.spawn(|| {
                    while !is_over.load(Relaxed) {
                        std::hint::spin_loop()
                    }
                });
            }
            let joute = dir.command(JOUTE, line).process_group(0).output();
            is_over.store(true, Relaxed);
            Call::from(joute.unwrap())
        })
    };
    let call = thread::scope(|scope| scope.spawn(run).join().unwrap());
    (
        serde_json::from_str(&call.stdout).expect(&call.stderr),
        call.stderr,
    )
}

#[test]
#[cfg(target_os = "linux")]
fn a_loaded_machine_times_out_only_those_that_stall_and_plays_them_once() {
    let dir = TestDir::new();
    let count_start = |name| {
        format!(
            "fputs(\".\", fopen(\"{}\", \"a\")); fflush(0)",
            dir.path(name).display()
        )
    };
    build_bot(&dir, "honest", &[("EACH_TURN", "compute(100)")]);
    let sleeps = format!("if (turn == 1) {{ {}; pause(); }}", count_start("slept"));
    build_bot(&dir, "sleeps", &[("EACH_TURN", &sleeps)]);
    let spins = format!("if (turn == 1) {{ {}; help(0); }}", count_start("spun"));
    build_bot(&dir, "spins", &[("THREADS", "4"), ("EACH_TURN", &spins)]);
    let run = "run rps @rock honest sleeps spins --gauntlet --rounds 3 --timeout 250ms";
    let (held, notes) = on_a_loaded_core(
        &dir,
        5,
        &format!("{run} --sandbox off --no-admission --json"),
    );
    assert_eq!(
        column(&held["faults"], "name"),
        json!(["sleeps", "spins"]),
        "{held}"
    );
    assert_eq!(
        column(&held["faults"], "kind"),
        json!(["timeout", "timeout"])
    );
    assert_eq!([dir.read("slept"), dir.read("spun")], [".", "."]);
    assert_eq!(notes.matches("overloaded").count(), 1, "{notes}");
}

#[test]
#[cfg(target_os = "linux")]
fn far_more_jobs_than_cores_cost_no_timeout() {
    let dir = TestDir::new();
    build_bot(&dir, "honest", &[("EACH_TURN", "compute(60)")]);
    let run = "run rps honest @rock --rounds 3 --games 12 --jobs 12 --timeout 200ms";
    let (held, notes) = on_a_loaded_core(
        &dir,
        0,
        &format!("{run} --sandbox off --no-admission --json"),
    );
    assert_eq!(
        (&held["matches"], &held["faults"]),
        (&json!(12), &json!([]))
    );
    assert_has(&notes, &["overloaded", "--jobs"]);
}

#[test]
#[ignore = "needs Landlock, and the right to mount a file system"]
fn a_full_temporary_folder_is_no_fault_of_a_bot_or_a_build() {
    let dir = TestDir::new();
    let needs_room = "head -c 2000000 /dev/zero > \"$TMPDIR/file\"";
    dir.write(
        "plays",
        format!("#!/bin/sh\n{needs_room} || exit\n{}", always("paper")),
    );
    dir.write("builds/play", always("paper"));
    dir.write(
        "builds/joute.toml",
        format!("run = './play'\nbuild = '{needs_room}'"),
    );
    dir.write("small/.keep", "");
    for (bot, option) in [("plays", ""), ("plays", "--no-admission"), ("builds", "")] {
        let run = format!("run rps {bot} @rock --rounds 2 --out '{bot}{option}.out' {option}");
        let script = format!("mount -t tmpfs -o size=1m none small && exec \"$0\" {run}");
        let mut command = dir.command("unshare", "--mount --map-root-user sh -c");
        command
            .args([&script, JOUTE])
            .env("TMPDIR", dir.path("small"));
        Call::from(command.output().unwrap()).is_failure(3, &["MiB free", "TMPDIR"]);

        let held = dir.json(&run);
        assert_eq!(
            (&held["faults"], &held["disqualified"]),
            (&json!([]), &json!([])),
            "{run}"
        );
    }
}

/// A bot that fails for as long as the file `outage` exists.
fn write_unlucky_bot(dir: &TestDir) {
    let outage = dir.write("outage", "").path("outage").display().to_string();
    dir.write(
        "bot",
        format!(
            "#!/bin/sh\n[ -e '{outage}' ] && exit 1\n{}",
            always("paper")
        ),
    );
}

#[test]
fn an_entrys_faulty_matches_can_be_played_again_and_stay_on_record() {
    let dir = TestDir::new();
    write_unlucky_bot(&dir);
    let run = "run rps bot @rock @paper --rounds 2 --games 2 --sandbox off --no-admission --jobs 1";
    assert_eq!(column(&dir.json(run)["faults"], "matches"), json!([4]));
    assert_eq!(dir.json("retry results rock")["matches"], json!([]));
    dir.refuses("retry results bott", &["did you mean \"bot\""]);
    dir.refuses("retry nowhere bot", &["no tournament"]);

    assert_eq!(
        dir.json("retry results bot")["matches"],
        json!([1, 2, 4, 5])
    );
    assert_has(&dir.text(run), &["6 matches (4 played now)", "crash in 4"]);
    std::fs::remove_file(dir.path("outage")).unwrap();
    assert_has(
        &dir.text("retry results bot"),
        &["4 matches", "joute replay results 7"],
    );
    assert_eq!(dir.json(run)["faults"], json!([]));
    assert_eq!(dir.json("replay results 1")["ending"], "crash");
    assert_eq!(dir.stored_matches(), 6 + 4 + 4);
}

#[test]
fn an_admission_can_be_held_again() {
    let dir = TestDir::new();
    write_unlucky_bot(&dir);
    let run = "run rps bot @rock @paper --rounds 2 --sandbox off";
    dir.text(run);
    std::fs::remove_file(dir.path("outage")).unwrap();
    assert_eq!(
        column(&dir.json(run)["disqualified"], "name"),
        json!(["bot"])
    );
    assert_eq!(dir.json("retry results bot --admission")["admission"], true);
    assert_eq!(dir.json(run)["disqualified"], json!([]));
}

#[test]
fn a_build_that_ran_out_of_time_can_be_tried_again() {
    let dir = TestDir::new();
    dir.write("bot/play", always("paper"))
        .write("bot/build", wait_for_go(&dir));
    dir.write("bot/joute.toml", "run = './play'\nbuild = 'exec sh build'");
    let run = "run rps bot @rock @paper --rounds 2 --build-timeout 2s --sandbox off";
    dir.text(run);
    dir.write("go", "");
    assert_eq!(
        column(&dir.json(run)["disqualified"], "name"),
        json!(["bot"])
    );
    dir.text("retry results bot --admission");
    assert_eq!(dir.json(run)["disqualified"], json!([]));
}

/// Runs a tournament in which `slow` cannot become ready until the others' match is stored.
fn assert_others_play_before(dir: &TestDir, options: &str) {
    let run = format!("run rps slow @rock @scissors --rounds 2 --jobs 2 --sandbox off {options}");
    let joute = dir.spawn(&format!("{run} --json"));
    eventually(|| {
        dir.call("replay results 1 --command")
            .stdout
            .contains("@rock @scissors")
    });
    dir.write("go", "");
    let (standings, _) = finish(joute);
    assert_eq!(
        (&standings["matches"], &standings["disqualified"]),
        (&json!(3), &json!([]))
    );
    assert_has(&dir.text(&run), &["3 matches (0 played now)"]);
}

#[test]
fn the_others_play_while_an_entry_is_slow_to_build() {
    let dir = TestDir::new();
    dir.write("slow/play", always("paper"))
        .write("slow/build", wait_for_go(&dir));
    dir.write("slow/joute.toml", "run = './play'\nbuild = 'exec sh build'");
    assert_others_play_before(&dir, "");
}

#[test]
fn the_others_play_while_an_entry_is_slow_to_admit() {
    let dir = TestDir::new();
    dir.write(
        "slow",
        format!("#!/bin/sh\n{}\n{}", wait_for_go(&dir), always("paper")),
    );
    assert_others_play_before(&dir, "--timeout 2min");
}
