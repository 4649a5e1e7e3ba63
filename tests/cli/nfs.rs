//! Results on a network file system, through a stand-in.
#![cfg(target_os = "linux")]

use crate::support::{Call, JOUTE, TestDir, assert_has, eventually};

#[test]
fn on_nfs_one_joute_holds_the_results_and_shares_no_memory() {
    let dir = TestDir::new();
    dir.write("on_nfs.c", include_str!("on_nfs.c"));
    let mut cc = dir.command("cc", "-shared -fPIC -o on_nfs.so on_nfs.c");
    assert!(cc.status().unwrap().success());
    let on_nfs = |line: &str| {
        let mut command = dir.command(JOUTE, line);
        command.env("LD_PRELOAD", "./on_nfs.so");
        command
    };
    let call = |line: &str| Call::from(on_nfs(line).output().unwrap());
    let [started, go] = ["started", "go"].map(|name| dir.path(name));
    let bot = format!(
        "#!/bin/sh\ntouch '{}'; until [ -e '{}' ]; do sleep 0.1; done; echo paper",
        started.display(),
        go.display()
    );
    dir.write("bot", bot);
    let run = "run rps bot @rock --rounds 1 --sandbox off --no-admission --timeout 60s";

    let mut running = on_nfs(run).spawn().unwrap();
    eventually(|| started.exists());
    let shares_memory = dir.path("results/results.db-shm").exists();
    let meanwhile = call("report results");
    running.kill().unwrap();
    running.wait().unwrap();
    assert!(!shares_memory);
    meanwhile.is_failure(2, &["another joute", "network file system", "--out"]);

    dir.write("go", "");
    assert_has(&call(run).stdout, &["bot", "rock"]);
    assert_eq!(dir.stored_matches(), 1);
    assert_eq!(call("report results").status, Some(0));
    assert_has(&call("doctor").stdout, &["on a network file system"]);
}
