//! One small bot for each way in which a bot has broken a referee.

use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, Instant};
use std::{fs, thread};

use joute_game::{Delivery, Exit, Fault, FaultKind, Seat, Table};
use joute_sandbox::{Launch, Limits, LiveTable, Participant, Pause, Supervisor};

const SHORT: Duration = Duration::from_millis(150);
const ECHO: &str = "while read line; do echo $line; done";

fn shell(script: &str) -> Launch {
    Launch::new("/bin/sh").arguments(["-c", script])
}

fn seat<'h>(
    supervisor: &'h Supervisor,
    first: Launch,
    second: Launch,
    limits: Limits,
) -> LiveTable<'h> {
    LiveTable::new(
        supervisor,
        [first, second].map(Participant::Program),
        limits,
    )
}

fn alone<'h>(supervisor: &'h Supervisor, script: &str, limits: Limits) -> LiveTable<'h> {
    seat(supervisor, shell(script), shell(ECHO), limits)
}

/// No time limit, so a test that passes did not lean on one.
fn patient() -> Limits {
    Limits {
        grace: Duration::from_secs(30),
        ..Limits::default()
    }
}

fn hasty() -> Limits {
    Limits {
        timeout: Some(SHORT),
        grace: Duration::ZERO,
        ..Limits::default()
    }
}

fn say(table: &mut LiveTable, request: &str) -> Result<String, Fault> {
    let reply = table
        .exchange(Seat::FIRST, format!("{request}\n").as_bytes())
        .unwrap();
    reply.map(|line| String::from_utf8_lossy(line).trim_end().into())
}

#[track_caller]
fn assert_fault(reply: Result<String, Fault>, kind: FaultKind, detail: &str) {
    let fault = reply.unwrap_err();
    assert!(
        fault.kind == kind && fault.detail.to_string().contains(detail),
        "{fault}"
    );
}

/// The first letter of the process's state, unless it is dead.
fn state(pid: &str) -> Option<char> {
    let state = if cfg!(target_os = "linux") {
        fs::read_to_string(format!("/proc/{pid}/stat"))
            .ok()?
            .rsplit(") ")
            .next()?
            .chars()
            .next()
    } else {
        let ps = std::process::Command::new("ps")
            .args(["-o", "stat=", "-p", pid])
            .output();
        ps.unwrap().stdout.first().map(|&letter| char::from(letter))
    };
    state.filter(|&state| state != 'Z')
}

#[track_caller]
fn eventually(condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(20);
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn a_bot_that_never_reads_times_out_even_if_it_replies() {
    let supervisor = Supervisor::default();
    let mut table = alone(&supervisor, "yes", hasty());
    assert_fault(
        say(&mut table, &"x".repeat(1 << 21)),
        FaultKind::Timeout,
        "does not read",
    );
}

#[test]
fn a_request_larger_than_the_pipe_arrives_whole() {
    let supervisor = Supervisor::default();
    let mut table = alone(&supervisor, "head -n 1 | wc -c", patient());
    assert_eq!(
        say(&mut table, &"x".repeat(299_999)).unwrap().trim(),
        "300000"
    );
}

#[test]
fn stderr_is_drained_and_both_its_ends_are_kept() {
    let supervisor = Supervisor::default();
    let script = "(echo first; yes | head -c 3000000; echo last) >&2; echo done";
    let mut table = alone(&supervisor, script, patient());
    assert_eq!(say(&mut table, "").unwrap(), "done");
    let stderr = &table.finish().unwrap()[Seat::FIRST].stderr;
    assert!(stderr.starts_with("first\n") && stderr.ends_with("last\n"));
    assert!(stderr.contains("[2934475 bytes dropped]") && stderr.len() < 64 * 1024 + 50);
}

#[test]
fn on_one_core_quick_replies_lose_none_of_their_stderr() {
    let supervisor = Supervisor::new(thread::available_parallelism().unwrap().get(), |_| ());
    let _core = supervisor.claim_cores();
    let script = "while read line; do printf '%999s\\n' $line >&2; echo $line; done";
    let mut table = alone(&supervisor, script, patient());
    for number in (1..=300).map(|number| number.to_string()) {
        assert_eq!(say(&mut table, &number), Ok(number));
    }
    let stderr = &table.finish().unwrap()[Seat::FIRST].stderr;
    let dropped = format!("[{} bytes dropped]", 300_000 - 64 * 1024);
    assert!(stderr.contains(&dropped) && stderr.ends_with(" 300\n"));
}

#[test]
fn stderr_is_drained_while_the_other_bot_thinks() {
    let supervisor = Supervisor::default();
    let folder = tempfile::tempdir().unwrap();
    let waiter = shell("until [ -e flooded ]; do sleep 0.01; done; echo seen");
    let flooder = shell("echo hi; yes | head -c 1000000 >&2; touch flooded");
    let [waiter, flooder] = [waiter, flooder].map(|bot| bot.in_folder(folder.path()));
    let mut table = seat(&supervisor, waiter, flooder, patient());
    table.exchange(Seat::SECOND, b"\n").unwrap().unwrap();
    assert_eq!(say(&mut table, "").unwrap(), "seen");
}

#[test]
fn a_reply_is_capped_at_four_kibibytes() {
    let supervisor = Supervisor::default();
    let mut table = alone(&supervisor, "yes | tr -d '\\n'", Limits::default());
    assert_fault(say(&mut table, ""), FaultKind::Malformed, "4 KiB");
    let mut table = alone(&supervisor, ECHO, patient());
    assert_eq!(say(&mut table, &"x".repeat(4096)).unwrap().len(), 4096);
    assert_fault(
        say(&mut table, &"x".repeat(4097)),
        FaultKind::Malformed,
        "4 KiB",
    );
}

#[test]
fn writing_to_a_dead_bot_is_its_crash() {
    let supervisor = Supervisor::default();
    let mut table = alone(&supervisor, "echo $$; exit 7", patient());
    let pid = say(&mut table, "").unwrap();
    eventually(|| state(&pid).is_none());
    table.ask(Seat::FIRST, b"anyone?\n").unwrap();
    assert_eq!(
        table.reply(Seat::FIRST).unwrap().unwrap_err().to_string(),
        "crash: it exited with status 7"
    );
    assert_eq!(
        table.ask(Seat::FIRST, b"anyone?\n").unwrap(),
        Delivery::Refused
    );
}

#[test]
fn a_death_is_seen_while_a_child_holds_the_pipe() {
    let supervisor = Supervisor::default();
    let mut table = alone(&supervisor, "sleep 1000 & kill -SEGV $$", patient());
    assert_fault(say(&mut table, ""), FaultKind::Crash, "segmentation fault");
    assert_eq!(table.close(Seat::FIRST).unwrap(), Exit::Signal(11));
}

#[test]
fn what_a_bot_wrote_before_it_exited_is_read() {
    let supervisor = Supervisor::default();
    let mut table = alone(&supervisor, "printf 'one\\ntwo\\nthree'", patient());
    for expected in ["one", "two", "three"] {
        assert_eq!(say(&mut table, "").unwrap(), expected);
    }
    assert_fault(say(&mut table, ""), FaultKind::Crash, "status 0");
}

#[test]
fn a_bot_that_will_not_leave_is_ended_with_its_children() {
    let supervisor = Supervisor::default();
    let script = "trap '' TERM HUP; sleep 1000 & echo $$ $!; while :; do sleep 1; done";
    for finish in [true, false] {
        let mut table = alone(
            &supervisor,
            script,
            Limits {
                grace: SHORT,
                ..patient()
            },
        );
        let pids = say(&mut table, "").unwrap();
        if finish {
            assert_eq!(table.close(Seat::FIRST).unwrap(), Exit::Dismissed);
        } else {
            drop(table);
        }
        eventually(|| pids.split(' ').all(|pid| state(pid).is_none()));
    }
}

#[test]
fn a_bot_hears_its_last_line_before_it_is_ended() {
    let supervisor = Supervisor::default();
    let mut table = alone(
        &supervisor,
        "read a; echo ok; sleep 0.05; cat >&2",
        Limits {
            pause: Pause::Always,
            ..patient()
        },
    );
    say(&mut table, "").unwrap();
    table.tell(Seat::FIRST, b"goodbye\n").unwrap();
    assert_eq!(table.finish().unwrap()[Seat::FIRST].stderr, "goodbye\n");
}

#[test]
fn a_missing_program_is_an_error_and_a_broken_one_a_crash() {
    let supervisor = Supervisor::default();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bot");
    let mut table = seat(&supervisor, Launch::new(&path), shell(ECHO), patient());
    assert!(
        table
            .ask(Seat::FIRST, b"\n")
            .unwrap_err()
            .to_string()
            .contains("cannot start")
    );

    // Written by another process: a descriptor open here could be held by a sibling test's fork.
    let write = shell("printf '#!/bin/sh\\r\\n' > bot; echo").in_folder(folder.path());
    say(&mut seat(&supervisor, write, shell(ECHO), patient()), "").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    let mut table = seat(&supervisor, Launch::new(&path), shell(ECHO), patient());
    assert_fault(say(&mut table, ""), FaultKind::Crash, "CRLF");
}

#[test]
fn a_slow_start_has_its_own_allowance_and_is_reported_apart() {
    let supervisor = Supervisor::default();
    let script = "sleep 0.3; read a; echo up; read b; sleep 1000";
    let mut table = alone(
        &supervisor,
        script,
        Limits {
            startup: Duration::from_secs(30),
            ..hasty()
        },
    );
    assert_eq!(say(&mut table, "").unwrap(), "up");
    assert_fault(say(&mut table, ""), FaultKind::Timeout, "within 150ms");
    let transcript = &table.finish().unwrap()[Seat::FIRST].transcript;
    assert!(transcript.startup_micros().unwrap() > 200_000 && transcript.reply_micros().is_empty());
}

#[test]
fn each_seat_is_timed_by_itself() {
    let supervisor = Supervisor::default();
    let slow_built_in = |_: &[u8], reply: &mut Vec<u8>| {
        thread::sleep(Duration::from_secs(1));
        reply.push(b'\n');
    };
    for slow in [
        Participant::Program(shell("sleep 1; echo")),
        Participant::BuiltIn(Box::new(slow_built_in)),
    ] {
        let mut table = LiveTable::new(
            &supervisor,
            [slow, Participant::Program(shell(ECHO))],
            patient(),
        );
        for seat in Seat::all(2) {
            table.ask(seat, b"go\n").unwrap();
        }
        for seat in Seat::all(2) {
            table.reply(seat).unwrap().unwrap();
        }
        let times = table
            .finish()
            .unwrap()
            .map(|seat| seat.transcript.startup_micros());
        assert!(times[Seat::SECOND] < times[Seat::FIRST], "{times:?}");
    }
}

#[test]
fn a_time_budget_covers_the_whole_match() {
    let supervisor = Supervisor::default();
    let limits = Limits {
        time_budget: Some(SHORT),
        ..patient()
    };
    let mut table = alone(
        &supervisor,
        "while read a; do sleep 0.04; echo; done",
        limits,
    );
    let failure = (0..10)
        .map(|_| say(&mut table, ""))
        .find(Result::is_err)
        .unwrap();
    assert_fault(failure, FaultKind::Timeout, "150ms for the whole match");
}

#[test]
fn a_timeout_says_what_is_probably_wrong() {
    let supervisor = Supervisor::default();
    assert_fault(
        say(&mut alone(&supervisor, "cat > /dev/null; :", hasty()), ""),
        FaultKind::Timeout,
        "flush",
    );
    let limits = Limits {
        startup: Duration::from_secs(30),
        ..hasty()
    };
    let mut table = alone(&supervisor, "printf 'ok\\nrock'; sleep 1000", limits);
    say(&mut table, "").unwrap();
    assert_fault(
        say(&mut table, ""),
        FaultKind::Timeout,
        "\"rock\" without a line feed",
    );
}

#[test]
fn a_bot_has_no_descriptor_but_its_own() {
    let supervisor = Supervisor::default();
    let script = "for n in 3 4 5 6 7 8 9; do (true <&$n) 2>/dev/null && printf $n; done; echo none";
    let mut table = alone(&supervisor, script, patient());
    table.exchange(Seat::SECOND, b"\n").unwrap().unwrap();
    assert_eq!(say(&mut table, "").unwrap(), "none");
}

#[test]
fn a_paused_bot_runs_only_in_its_turn() {
    let supervisor = Supervisor::default();
    let mut table = alone(
        &supervisor,
        "while read a; do echo $$; done",
        Limits {
            pause: Pause::Always,
            ..patient()
        },
    );
    for _ in 0..2 {
        let pid = say(&mut table, "").unwrap();
        eventually(|| state(&pid) == Some('T'));
    }
    assert_eq!(table.close(Seat::FIRST).unwrap(), Exit::Code(0));
}

#[test]
fn processor_time_and_peak_memory_are_measured() {
    let supervisor = Supervisor::default();
    let greedy = shell("big=$(yes | head -c 30000000); echo; read a; read b");
    let mut table = seat(&supervisor, greedy, shell(ECHO), patient());
    for seat in Seat::all(2) {
        table.exchange(seat, b"\n").unwrap().unwrap();
    }
    let usage = table.finish().unwrap().map(|seat| seat.usage);
    assert!(
        usage[Seat::FIRST].peak_memory_bytes > Some(30_000_000),
        "{usage:?}"
    );
    assert!(
        usage[Seat::SECOND].peak_memory_bytes < Some(10_000_000),
        "{usage:?}"
    );
    assert!(
        usage[Seat::FIRST].cpu_micros > usage[Seat::SECOND].cpu_micros,
        "{usage:?}"
    );
}

#[test]
fn a_table_of_five_keeps_each_seat_apart() {
    let supervisor = Supervisor::default();
    let script = |number| {
        if number == 3 {
            "exit 3".into()
        } else {
            format!("read a; echo ${{a}}{number}")
        }
    };
    let bots = [0, 1, 2, 3, 4].map(|number| Participant::Program(shell(&script(number))));
    let mut table = LiveTable::new(
        &supervisor,
        bots,
        Limits {
            pause: Pause::WhenBusy,
            ..patient()
        },
    );
    for seat in Seat::all(5) {
        table.ask(seat, b"seat\n").unwrap();
    }
    let mut reply = |seat| {
        table
            .reply(seat)
            .unwrap()
            .ok()
            .map(|line| line.trim_ascii().to_vec())
    };
    let replies = Vec::from_iter(Seat::all(5).rev().filter_map(&mut reply));
    assert_eq!(replies, [b"seat4", b"seat2", b"seat1", b"seat0"]);
    assert_eq!(table.finish().unwrap().count(), 5);
}
