use std::os::unix::fs::symlink;
use std::{fs, io};

use super::{PASSWORD, QUICK, Running, Server, local_table};
use crate::arguments::{OBEDIENT, VARIANTS};
use crate::seats::with_bids;
use crate::support::{TestDir, always, assert_has, column, eventually};
use crate::tune;

#[test]
fn what_cannot_be_queued_is_refused_before_any_connection() {
    let dir = TestDir::new();
    let url = format!("postgres://ada:{PASSWORD}@127.0.0.1:1/joute");
    dir.write("bot", always("rock"));
    let command = format!("run rps 'sh bot' @rock --sandbox off --queue {url}");
    dir.refuses(
        &command,
        &["bot cannot be sent", "joute.toml", "run = \"sh bot\""],
    );
    dir.refuses(
        &format!("{QUICK} --queue localhost"),
        &["--queue", "postgres://user@host"],
    );
    dir.refuses(&format!("{QUICK} --lease 0.1"), &["--lease", "1s to 1h"]);
    dir.refuses(&format!("{QUICK} {url}"), &["ada:***@127.0.0.1"]);
    dir.refuses("worker localhost", &["postgres://user@host"]);
    assert_has(
        &dir.call(&format!("worker localhost {url}")).stderr,
        &["ada:***@127.0.0.1"],
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn every_kind_of_entry_travels_and_is_confined() {
    let server = Server::start();
    let dir = TestDir::new();
    let far = TestDir::new();
    let spy = "#!/bin/sh\nthrow=rock\n[ -n \"$PGPASSWORD\" ] && throw=scissors\n\
               grep -q . /proc/$PPID/environ /proc/$PPID/cmdline && throw=scissors\n\
               while read line; do echo $throw; done\n";
    dir.write("file.sh", always("paper"))
        .write("spy.sh", spy)
        .write("folder/joute.toml", "run = \"sh link\"")
        .write("folder/lib/bot", always("scissors"))
        .write(
            "built/joute.toml",
            "build = \"cp source bot\"\nrun = \"./bot\"",
        )
        .write("built/source", always("rock"))
        .write("broken/README", "nothing to run");
    symlink("lib/bot", dir.path("folder/link")).unwrap();
    let mut zip = zip::ZipWriter::new(fs::File::create(dir.path("zipped.zip")).unwrap());
    zip.start_file("main.sh", zip::write::SimpleFileOptions::default())
        .unwrap();
    io::copy(&mut always("paper").as_bytes(), &mut zip).unwrap();
    zip.finish().unwrap();

    let run = "run rps file.sh spy.sh folder built broken zipped.zip old=@random --rounds 9 \
               --payoff 3,1,0 --seed 1 --no-admission";
    let expected = local_table(&dir, run);
    let leader = Running::leader(&dir, &server, run);
    leader.says("no worker is playing");
    let url = server
        .url("joute_worker")
        .replace(&format!(":{PASSWORD}"), "");
    let line = format!("worker {url} --exit-when-idle 0");
    let worker = Running::with(&far, &line, &[("PGPASSWORD", PASSWORD)]);
    assert_eq!(leader.table(), expected);
    assert_eq!(worker.ends_with(0).stdout, "Played 21 matches\n");
    for table in ["tournaments", "parcels", "matches", "results"] {
        assert_eq!(server.count(table), 0, "{table}");
    }
    for file in ["results/results.db", "results/index.html"] {
        assert!(!String::from_utf8_lossy(&fs::read(dir.path(file)).unwrap()).contains(PASSWORD));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn tournaments_of_each_game_share_a_database_and_a_worker() {
    let server = Server::start();
    let far = TestDir::new();
    let _worker = Running::worker(&far, &server, "");
    let runs = [
        format!("{QUICK} --games 200"),
        format!("{QUICK} @paper --games 5 --gauntlet"),
        "run battleship @random @hunter --games 20 --seed 2 --scoring series".into(),
        "run filler @random @heatmap --games 4 --map map00 --rules wrap --seed 3".into(),
        format!(
            "{QUICK} @paper --format ladder --matches 101 --panel @scissors --final 3 --games 2"
        ),
        "run filler @random @heatmap --games 2 --maps map01,map00 --final 2 --seed 3".into(),
    ];
    let desks = runs.each_ref().map(|_| TestDir::new());
    let leaders: Vec<_> = desks
        .iter()
        .zip(&runs)
        .map(|(dir, run)| Running::leader(dir, &server, run))
        .collect();
    for ((dir, run), leader) in desks.iter().zip(&runs).zip(leaders) {
        assert_eq!(leader.table(), local_table(dir, run));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn ctrl_c_lets_the_running_matches_finish_on_either_side() {
    let server = Server::start();
    let dir = TestDir::new();
    let [started, gate] = ["started", "gate"].map(|name| dir.path(name));
    let bot = format!(
        "#!/bin/sh\nread line\n: > {started:?}\nuntil rm {gate:?}; do sleep 0.05; done\necho rock\n"
    );
    dir.write("slow", bot);
    let run = "run rps slow @rock --rounds 1 --games 3 --timeout none --sandbox off --no-admission";
    let interrupt_in_a_match = |running: Running| {
        eventually(|| fs::remove_file(&started).is_ok());
        running.interrupt();
        running.says("finishing the running matches");
        running
    };

    let leader = Running::leader(&dir, &server, run);
    let worker = interrupt_in_a_match(Running::worker(&dir, &server, "--jobs 1 --sandbox off"));
    dir.write("gate", "");
    assert_eq!(worker.ends_with(130).stdout, "Played 1 match\n");

    let _worker = Running::worker(&dir, &server, "--jobs 1 --sandbox off");
    let leader = interrupt_in_a_match(leader);
    eventually(|| server.count("tournaments WHERE open_until > now()") == 0);
    dir.write("gate", "");
    assert_has(
        &leader.ends_with(130).stderr,
        &["after 2 of 3 matches", "joute:***@127.0.0.1"],
    );

    dir.write("gate", "");
    assert_eq!(Running::leader(&dir, &server, run).table()["matches"], 3);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_of_two_seats_takes_more_and_still_serves_a_released_leader() {
    let server = Server::start();
    let dir = with_bids();
    let far = TestDir::new();
    let _worker = Running::worker(&far, &server, "");
    let play = |run: &str, out: &str| {
        let queued = Running::leader(&dir, &server, &format!("{run} --out {out}")).table();
        assert_eq!(queued, dir.json(&format!("{run} --out local-{out}")));
    };
    let columns = || {
        let select = "SELECT * FROM joute.matches";
        let statement = server.client("joute", "joute").prepare(select).unwrap();
        Vec::from_iter(statement.columns().iter().map(|it| it.name())).join(" ")
    };
    let released = "tournament position first second seed is_suspect worker";

    play(QUICK, "before");
    assert_eq!(columns(), released);
    play(
        "run bids @random @one @two @three @four --seats 4 --seed 1",
        "groups",
    );
    assert_eq!(columns(), format!("{released} others"));
    play(QUICK, "after");
    // A released leader posts a match by the positions of its columns.
    server.execute("INSERT INTO joute.matches SELECT 1, 0, 0, 1, 7, false");
    assert_eq!(server.count("matches WHERE seed = 7 AND worker IS NULL"), 1);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_referee_that_fails_is_not_held_against_the_worker() {
    let server = Server::start();
    let dir = TestDir::new();
    dir.write(
        "game/game.toml",
        "referee = 'sh referee.sh'\nbots.idle = 'cat'",
    )
    .write("game/referee.sh", "echo last words >&2");
    let far = TestDir::new();
    let _worker = Running::worker(&far, &server, "");
    let run = dir.call(&format!(
        "run game @idle @idle --games 6 --queue {}",
        server.url("joute")
    ));
    assert_eq!(run.status, Some(2), "{}", run.stderr);
    assert_has(&run.stderr, &["6 matches were not finished", "last words"]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn arguments_and_variables_travel() {
    let server = Server::start();
    let dir = TestDir::new();
    dir.write("ada/bot.sh", OBEDIENT)
        .write("contest.toml", VARIANTS);
    let leader = Running::leader(&dir, &server, "run contest.toml --sandbox on");
    leader.says("no worker is playing");
    Running::worker(&TestDir::new(), &server, "--exit-when-idle 0").ends_with(0);
    assert_eq!(
        column(&leader.table()["standings"], "wins"),
        serde_json::json!([1, 1, 1])
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn workers_play_a_tuning_to_the_same_answer() {
    let server = Server::start();
    let (dir, far) = (tune::with_bot(), TestDir::new());
    let line = format!("{} --max-games 400", tune::TUNE);
    let leader = Running::leader(&dir, &server, &line);
    let _worker = Running::worker(&far, &server, "--sandbox off");
    assert_eq!(leader.table(), local_table(&dir, &line));
}
