//! Runs the tests in `browser/`, which drive a real Chromium and a real Firefox.

use std::process::Command;

fn pass_in(browser: &str) {
    let status = Command::new("node")
        .args(["--test", "tests/browser/all.js"])
        .env("JOUTE", env!("CARGO_BIN_EXE_joute"))
        .env("JOUTE_BROWSER", browser)
        .status();
    assert!(status.expect("node runs").success());
}

#[test]
#[ignore = "needs Chromium, Node, `npm ci`, git, Python and Landlock"]
fn every_page_in_chromium() {
    pass_in("chromium");
}

#[test]
#[ignore = "needs Firefox, Node, `npm ci`, git, Python and Landlock"]
fn every_page_in_firefox() {
    pass_in("firefox");
}
