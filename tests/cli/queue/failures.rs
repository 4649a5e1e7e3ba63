use std::time::Duration;
use std::{env, thread};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::{QUICK, Running, Server, local_table};
use crate::support::{TestDir, assert_has, eventually};

/// Each tenth of the way, and at a random moment after it, somebody is killed.
#[test]
#[ignore = "needs PostgreSQL"]
fn killed_workers_and_restarts_change_nothing() {
    let matches: u64 = env::var("JOUTE_TEST_MATCHES").map_or(10_000, |text| text.parse().unwrap());
    let server = Server::start();
    let dir = TestDir::new();
    let run = format!(
        "{QUICK} @paper @frequency --games {} --lease 2s",
        matches / 10
    );
    let expected = local_table(&dir, &run);
    let start_worker = || Running::worker(&dir, &server, "--jobs 1");
    let mut leader = Running::leader(&dir, &server, &run);
    let mut workers = [(); 3].map(|()| start_worker());
    eventually(|| server.count("tournaments") == 1);

    let mut random = ChaCha8Rng::seed_from_u64(matches);
    for tenth in 1..10 {
        eventually(|| dir.stored_matches() >= matches * tenth / 10);
        thread::sleep(Duration::from_millis(random.random_range(0..20)));
        workers[random.random_range(0..3)] = start_worker();
        if tenth == 2 {
            server.crash_and_restart();
            leader.says("connected again");
        } else if tenth == 5 {
            drop(leader);
            assert!(
                dir.stored_matches() < matches,
                "the leader was killed too late"
            );
            leader = Running::leader(&dir, &server, &run);
        }
    }
    assert_eq!(leader.table(), expected);
    assert_eq!(
        (expected["matches"].as_u64(), dir.stored_matches()),
        (Some(matches), matches)
    );
    assert!(workers.iter_mut().all(|worker| !worker.has_ended()));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_match_that_ends_its_worker_is_given_up_alone() {
    let server = Server::start();
    let dir = TestDir::new();
    let fatal = "#!/bin/sh\nwhile read line; do\ncase $line in *opponent=paper*) kill -9 $PPID;; esac\n\
                 echo rock\ndone\n";
    let run = "run rps fatal @paper @rock @random @crazy --rounds 5 --reveal-names --sandbox off \
               --no-admission --lease 1s";
    let mut leader = Running::leader(dir.write("fatal", fatal), &server, run);
    let start_worker = || Running::worker(&dir, &server, "--jobs 4 --sandbox off");
    let mut worker = start_worker();
    eventually(|| {
        if worker.has_ended() {
            worker = start_worker();
        }
        leader.has_ended()
    });
    let ended = leader.ends_with(3);
    assert_has(
        &ended.stderr,
        &[
            "gave up on fatal against paper",
            "1 of 10 matches kept failing",
        ],
    );
    assert_eq!(
        serde_json::from_str::<Value>(&ended.stdout).unwrap()["matches"],
        9
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_lease_is_renewed_while_a_long_match_runs() {
    let server = Server::start();
    let dir = TestDir::new();
    dir.write("slow", "#!/bin/sh\nread line\nsleep 3\necho rock\n");
    let run = "run rps slow @rock --rounds 1 --timeout 20s --sandbox off --no-admission --lease 2s";
    let _worker = Running::worker(&dir, &server, "--sandbox off");
    let ended = Running::leader(&dir, &server, run).ends_with(0);
    assert!(!ended.stderr.contains("lost"), "{}", ended.stderr);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn wrong_results_and_lost_rows_are_played_again() {
    let server = Server::start();
    let dir = TestDir::new();
    let run = format!("{QUICK} --games 20");
    let expected = local_table(&dir, &run);
    let leader = Running::leader(&dir, &server, &run);
    eventually(|| server.count("matches") == 60);
    server.execute(
        "UPDATE joute.matches SET seed = 1 WHERE position = 0;
         UPDATE joute.matches SET first = second, second = first WHERE position = 1;
         UPDATE joute.matches SET first = 99 WHERE position = 2;
         DELETE FROM joute.matches WHERE position IN (3, 4);
         INSERT INTO joute.results SELECT id, 4, 0, 'no record' FROM joute.tournaments;
         INSERT INTO joute.results SELECT id, 600, 0, 'no match' FROM joute.tournaments",
    );
    let _worker = Running::worker(&dir, &server, "");
    assert_eq!(leader.table(), expected);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_worker_whose_matches_all_fail_is_dismissed() {
    let server = Server::start();
    let dir = TestDir::new();
    let run = "run rps bot @rock --rounds 1 --games 300 --no-admission --seed 1";
    let expected = local_table(dir.write("bot", "#!/bin/sh\nread line\necho paper\n"), run);
    let leader = Running::leader(&dir, &server, run);
    let line = format!("worker {}", server.url("joute_worker"));
    let without_scratch = Running::with(&dir, &line, &[("TMPDIR", "missing")]);
    assert_has(
        &without_scratch.ends_with(2).stderr,
        &["20 matches in a row failed"],
    );
    leader.says("is refused: 20 matches in a row failed");
    let _worker = Running::worker(&dir, &server, "");
    assert_eq!(leader.table(), expected);
}
