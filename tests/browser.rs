//! Runs the tests in `browser/`, which drive a real Chromium and a real Firefox.

use std::process::Command;

fn pass(file: &str) {
    for browser in ["chromium", "firefox"] {
        let status = Command::new("node")
            .args(["--test", &format!("tests/browser/{file}.test.js")])
            .env("JOUTE", env!("CARGO_BIN_EXE_joute"))
            .env("JOUTE_BROWSER", browser)
            .status();
        assert!(status.expect("node runs").success(), "in {browser}");
    }
}

#[test]
#[ignore = "needs Chromium, Firefox, Node and `npm ci`"]
fn the_results_page() {
    pass("results");
}

#[test]
#[ignore = "needs Chromium, Firefox, Node, `npm ci` and Landlock"]
fn a_served_contest() {
    pass("contest");
}

#[test]
#[ignore = "needs Chromium, Firefox, Node, `npm ci` and Landlock"]
fn the_organisers_controls() {
    pass("controls");
}

#[test]
#[ignore = "needs Chromium, Firefox, Node, `npm ci`, Python and Landlock"]
fn the_entrants_page_and_the_organisers() {
    pass("portal");
}

#[test]
#[ignore = "needs Chromium, Firefox, Node, `npm ci` and Landlock"]
fn what_each_view_says() {
    pass("views");
}

#[test]
#[ignore = "needs Chromium, Firefox, Node, `npm ci` and git"]
fn phones_themes_languages_and_keyboards() {
    pass("readers");
}

#[test]
#[ignore = "needs Chromium, Firefox, Node and `npm ci`"]
fn a_game_of_eight_seats() {
    pass("seats");
}

#[test]
#[ignore = "needs Chromium, Firefox, Node, `npm ci` and Landlock"]
fn a_game_that_is_a_folder() {
    pass("folder");
}

#[test]
#[ignore = "needs Chromium, Firefox, Node, `npm ci` and Landlock"]
fn a_served_ladder() {
    pass("term");
}
