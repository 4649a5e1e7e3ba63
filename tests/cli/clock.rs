//! The time that a bot is charged, whatever its neighbours do.

use serde_json::Value;

use crate::support::{TestDir, column};

/// A Rock-Paper-Scissors bot. `EACH_TURN` is what it does before each reply, and `HELPER` what each
/// of `THREADS` threads and `CHILDREN` children does all the time.
const BOT: &str = r#"
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static void compute(long millis) {
    for (clock_t end = clock() + millis * (CLOCKS_PER_SEC / 1000); clock() < end;) {}
}

static void spin_and_resume_when_stopped(void) {
    timer_t timer;
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGCONT};
    timer_create(CLOCK_MONOTONIC, &event, &timer);
    for (;;) timer_settime(timer, 0, &(struct itimerspec){.it_value = {0, 30000000}}, NULL);
}

static void *help(void *unused) {
    for (;;) { HELPER; }
    return unused;
}

int main(void) {
    pthread_t thread;
    for (int i = 0; i < THREADS; i++) pthread_create(&thread, NULL, help, NULL);
    for (int i = 0; i < CHILDREN; i++) if (!fork()) help(NULL);
    char line[256];
    for (int turn = 0; fgets(line, sizeof line, stdin) && line[0] != 'e'; turn++) {
        EACH_TURN;
        puts("rock");
        fflush(stdout);
    }
    for (;;) { AT_THE_END; }
}
"#;

pub(crate) fn build_bot(dir: &TestDir, name: &str, definitions: &[(&str, &str)]) {
    let usual = [
        ("THREADS", "0"),
        ("CHILDREN", "0"),
        ("HELPER", ""),
        ("EACH_TURN", ""),
        ("AT_THE_END", "return 0"),
    ];
    let source = (definitions.iter().chain(&usual))
        .fold(BOT.to_owned(), |source, (blank, code)| {
            source.replace(blank, code)
        });
    dir.write(&format!("{name}.c"), source);
    let built = dir
        .command("cc", &format!("-w -pthread -o {name} {name}.c"))
        .output()
        .unwrap();
    assert!(
        built.status.success(),
        "{}",
        String::from_utf8_lossy(&built.stderr)
    );
}

fn play(dir: &TestDir, arguments: &str) -> Value {
    dir.text(&format!("play rps {arguments} --record match.json"));
    serde_json::from_str(&dir.read("match.json")).unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn an_opponent_that_takes_the_processor_costs_no_timeout() {
    let dir = TestDir::new();
    build_bot(&dir, "honest", &[("EACH_TURN", "compute(150)")]);
    build_bot(&dir, "threads", &[("THREADS", "16")]);
    build_bot(&dir, "children", &[("CHILDREN", "30")]);
    let run = "run rps honest threads children --gauntlet --rounds 3 --games 2 --timeout 500ms";
    let held = dir.json(&format!("{run} --sandbox off --no-admission"));
    assert_eq!(held["matches"], 4);
    assert_eq!(
        column(&held["faults"], "name"),
        Value::Array(Vec::new()),
        "{held}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn work_outside_a_turn_is_recorded_whenever_it_begins() {
    let dir = TestDir::new();
    build_bot(&dir, "honest", &[("EACH_TURN", "compute(60)")]);
    build_bot(&dir, "spins", &[("THREADS", "1")]);
    build_bot(
        &dir,
        "waits",
        &[("THREADS", "1"), ("HELPER", "usleep(20000); compute(1000)")],
    );
    for (bot, pause) in [("spins", "off"), ("spins", "on"), ("waits", "off")] {
        let record = play(&dir, &format!("{bot} honest --rounds 4 --pause {pause}"));
        let seen = column(&record["seats"], "worked_off_turn");
        assert_eq!(
            seen,
            serde_json::json!([true, null]),
            "{bot}, --pause {pause}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_bot_that_resumes_itself_is_the_one_at_fault() {
    let dir = TestDir::new();
    build_bot(&dir, "honest", &[("EACH_TURN", "compute(100)")]);
    build_bot(
        &dir,
        "wakes",
        &[
            ("THREADS", "4"),
            ("HELPER", "spin_and_resume_when_stopped()"),
        ],
    );
    let played = dir.json("play rps wakes honest --rounds 200");
    let fault = &played["seats"][0]["fault"];
    assert!(
        fault["detail"]
            .as_str()
            .unwrap()
            .contains("resuming itself"),
        "{played}"
    );
    assert_eq!(played["winner"], 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_bot_behind_a_shell_is_measured_whole() {
    let dir = TestDir::new();
    let work = "compute(100); memset(malloc(20 << 20), 1, 20 << 20)";
    build_bot(
        &dir,
        "inner",
        &[("EACH_TURN", work), ("AT_THE_END", "pause()")],
    );
    dir.write("wrapper", "#!/bin/sh\n./inner\necho done\n");
    let seat = &play(&dir, "wrapper @rock --rounds 2")["seats"][0];
    assert!(seat["cpu_micros"].as_u64() >= Some(200_000), "{seat}");
    assert!(
        seat["peak_memory_bytes"].as_u64() >= Some(40 << 20),
        "{seat}"
    );
}

#[test]
fn every_game_has_a_budget_for_the_whole_match() {
    let dir = TestDir::new();
    for (game, usual) in [("battleship", "1m"), ("filler", "2m 36s"), ("rps", "1m")] {
        let held = dir.json(&format!(
            "run {game} @random @random --games 1 --out {game}"
        ));
        assert_eq!(held["settings"]["time-budget"], usual);

        let joute = crate::support::JOUTE;
        let slow = "while read -r line; do sleep 0.05; echo \"$line\"; done";
        dir.write(
            "slow",
            format!("#!/bin/sh\n'{joute}' bot {game} champion | {slow}\n"),
        );
        let played = dir.json(&format!(
            "play {game} slow @random --time-budget 120ms --seed 1"
        ));
        let detail = played["seats"][0]["fault"]["detail"].as_str().unwrap();
        assert!(
            detail.contains("120ms for the whole match ran out"),
            "{detail}"
        );
    }
}

#[test]
fn admission_has_a_budget_of_its_own() {
    let dir = TestDir::new();
    let joute = crate::support::JOUTE;
    // Each test starts it anew, and no match's budget covers a start.
    dir.write(
        "slow",
        format!("#!/bin/sh\nsleep 1\nexec '{joute}' bot battleship hunter\n"),
    );
    let checked = dir.check("battleship slow --sandbox off --time-budget 500ms");
    let failures = crate::support::failures(&checked);
    assert!(
        failures["time"].contains("all of the 2.5s that the admission tests"),
        "{checked}"
    );
    assert_eq!(checked["admitted"], false);
}
