use std::env;

use postgres::error::SqlState;

use super::{PASSWORD, QUICK, Running, Server, local_table};
use crate::support::{TestDir, assert_has, eventually};

#[test]
#[ignore = "needs PostgreSQL"]
fn a_worker_that_would_change_results_is_refused() {
    let server = Server::start();
    let dir = TestDir::new();
    let node = |version: &str, run: &str| {
        format!("#!/bin/sh\nif [ $1 = -p ]; then echo {version}; echo \"$0\"; else {run}; fi\n")
    };
    dir.write("bot.js", "while read line; do echo rock; done")
        .write("usual/node", node("20.1.0", "exec sh $1"))
        .write("patched/node", node("20.1.7", "exec sh $1"))
        .write("later/node", node("22.0.0", "exec sh $1"))
        .write("lacking/node", node("20.1.0", "echo no such module >&2"));
    let start = |line: &str, folder: &str| {
        let path = format!(
            "{}:{}",
            dir.path(folder).display(),
            env::var("PATH").unwrap()
        );
        Running::with(&dir, line, &[("PATH", &path)])
    };
    let run = format!(
        "{QUICK} bot.js --sandbox off --queue {} --json",
        server.url("joute")
    );
    let leader = start(&run, "usual");
    let worker = format!("worker {} --sandbox off", server.url("joute_worker"));
    let is_refused = |line: &str, folder: &str, reason: &str| {
        assert_has(&start(line, folder).ends_with(2).stderr, &[reason]);
        leader.says(reason);
    };
    is_refused(
        &worker,
        "later",
        "node 20.1 on the leader, but node 22.0 on the worker",
    );
    is_refused(
        &worker,
        "lacking",
        "bot starts on the leader, but not on the worker",
    );
    is_refused(
        &worker.replace("off", "on"),
        "usual",
        "runs its bots unconfined",
    );

    for (column, old, new, reason) in [
        ("version", ".", ".9.", "joute is 0.9."),
        (
            "brief",
            "\"revision\":",
            "\"revision\":99",
            "the rules' revision is 99",
        ),
        (
            "brief",
            "\"hash\":\"",
            "\"hash\":\"f",
            "the revision of rock is f",
        ),
        (
            "brief",
            "\"platform\":\"",
            "\"platform\":\"old ",
            "the platform is old ",
        ),
    ] {
        let replace = |old, new| {
            let value = format!("replace({column}, '{old}', '{new}')");
            server.execute(&format!("UPDATE joute.tournaments SET {column} = {value}"));
        };
        replace(old, new);
        is_refused(&worker, "usual", reason);
        replace(new, old);
    }
    let _worker = start(&worker, "patched");
    assert_eq!(leader.table()["matches"], 6);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_workers_role_can_do_nothing_but_work() {
    let server = Server::start();
    let dir = TestDir::new();
    let _leader = Running::leader(&dir, &server, QUICK);
    eventually(|| server.count("matches") == 3);
    let mut worker = server.client("joute_worker", "joute");
    for statement in [
        "UPDATE joute.tournaments SET brief = ''",
        "DELETE FROM joute.tournaments",
        "INSERT INTO joute.parcels VALUES (1, '', '')",
        "UPDATE joute.parcels SET tar = ''",
        "UPDATE joute.matches SET seed = 0",
        "SELECT * FROM joute.results",
        "DELETE FROM joute.results",
        "CREATE TABLE joute.mine ()",
    ] {
        let error = worker.batch_execute(statement).expect_err(statement);
        assert_eq!(
            error.code(),
            Some(&SqlState::INSUFFICIENT_PRIVILEGE),
            "{statement}"
        );
    }

    let refusal = |line: String| Running::start(&dir, &line).ends_with(2).stderr;
    let as_leader = format!("{QUICK} --out other --queue {}", server.url("joute_worker"));
    assert_has(
        &refusal(as_leader),
        &["permission denied", "must own the database"],
    );
    let mistyped = server
        .url("joute_worker")
        .replace(PASSWORD, &format!("{PASSWORD}2"));
    assert_has(
        &refusal(format!("worker {mistyped}")),
        &["password authentication failed"],
    );
    server.execute("UPDATE joute.format SET number = 2");
    assert_has(
        &refusal(format!("worker {}", server.url("joute_worker"))),
        &["format 2"],
    );
}

#[test]
#[ignore = "needs PostgreSQL and openssl"]
fn tls_is_checked_as_far_as_sslmode_asks() {
    let server = Server::start();
    let dir = TestDir::new();
    let url = |host: &str, parameters: &str| {
        let parameters = parameters.replace("DIR", &server.path("").to_string_lossy());
        format!(
            "{}?{parameters}",
            server.url("joute").replace("127.0.0.1", host)
        )
    };
    let expect = |host, parameters, refusal: Option<&str>| {
        let line = format!("worker {} --exit-when-idle 0", url(host, parameters));
        let worker = Running::with(&dir, &line, &[("HOME", "nowhere")]);
        let ended = worker.ends_with(if refusal.is_some() { 2 } else { 0 });
        assert_has(&ended.stderr, refusal.as_slice());
    };
    expect("localhost", "sslmode=require", Some("does not support TLS"));

    let certify = |name: &str, options: &str| {
        let key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
        let files = format!("-keyout {name}.key -out {name}.crt -subj /CN={name}");
        let name = "-addext subjectAltName=DNS:localhost";
        server.run(
            "openssl",
            &format!("req -x509 {key} {files} {name} {options}"),
        );
    };
    let serve_with = |name: &str| {
        let settings =
            format!("ssl = on\nssl_cert_file = '../{name}.crt'\nssl_key_file = '../{name}.key'\n");
        std::fs::write(server.path("data/postgresql.auto.conf"), settings).unwrap();
        std::fs::write(
            server.path("data/pg_hba.conf"),
            "hostssl all all all scram-sha-256\n",
        )
        .unwrap();
        server.crash_and_restart();
    };
    certify("root", "");
    certify("other", "");
    certify(
        "server",
        "-CA root.crt -CAkey root.key -addext basicConstraints=CA:FALSE",
    );
    serve_with("server");
    let full = "sslmode=verify-full&sslrootcert=DIR/root.crt";
    for (host, parameters, refusal) in [
        ("localhost", "", None),
        ("localhost", "sslmode=disable", Some("no encryption")),
        ("localhost", "sslmode=require&channel_binding=require", None),
        (
            "localhost",
            "sslmode=require&sslrootcert=DIR/other.crt",
            Some("UnknownIssuer"),
        ),
        (
            "localhost",
            "sslmode=verify-ca",
            Some(".postgresql/root.crt"),
        ),
        (
            "127.0.0.1",
            "sslmode=verify-ca&sslrootcert=DIR/root.crt",
            None,
        ),
        ("127.0.0.1", full, Some("not valid for name")),
        ("localhost", "sslrootcert=system", Some("UnknownIssuer")),
    ] {
        expect(host, parameters, refusal);
    }
    let _worker = Running::start(&dir, &format!("worker {}", url("localhost", full)));
    let run = format!("{QUICK} --json --queue {}", url("localhost", full));
    assert_eq!(Running::start(&dir, &run).table(), local_table(&dir, QUICK));

    serve_with("root");
    expect("localhost", full, None);
}
