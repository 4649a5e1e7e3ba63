use std::fs;

use crate::support::{TestDir, always, assert_has, eventually, failures, is_alive};

pub(crate) const PAPER_IN_C: &str = r#"#include <stdio.h>
int main(void) { int unused; char line[999]; while (fgets(line, 999, stdin)) puts("paper"), fflush(stdout); }"#;

fn build_log(checked: &serde_json::Value) -> String {
    let detail = checked["checks"][0]["detail"].as_str().unwrap();
    fs::read_to_string(detail.rsplit_once("log is ").unwrap().1).unwrap()
}

#[test]
fn a_build_runs_once_for_each_content() {
    let dir = TestDir::new();
    let builds = dir.path("builds");
    dir.write(
        "entry/joute.toml",
        format!(
            "build = \"echo >> '{}' && cp source bot && chmod +x bot\"",
            builds.display()
        ),
    );
    let play = |reply| {
        dir.write("entry/source", always(reply))
            .json("play rps entry entry --rounds 1")["seats"][0]["score"]
            .clone()
    };
    assert_eq!(
        [play("rock"), play("rock"), play("paper"), play("rock")],
        [1, 1, 1, 1]
    );
    assert_eq!(dir.read("builds"), "\n\n");
    assert!(!dir.path("entry/bot").exists());
}

#[test]
fn a_build_that_fails_or_hangs_refuses_only_that_entry() {
    let dir = TestDir::new();
    dir.write(
        "fails/joute.toml",
        "build = 'echo bot.c:3: error: no luck; exit 2'",
    );
    dir.write("idle/joute.toml", "build = 'true'");
    dir.write(
        "hangs/joute.toml",
        format!(
            "build = \"sleep 1000 & echo $! > '{}'; wait\"",
            dir.path("pid").display()
        ),
    );
    let table = dir.json("run rps fails idle hangs @rock @paper --sandbox off --build-timeout 1s");
    let reason = |index: usize| table["disqualified"][index]["reason"].as_str().unwrap();
    assert_has(
        reason(0),
        &["status 2", "no luck", "log is results/.entries/"],
    );
    assert_has(reason(1), &["created no executable"]);
    assert_has(reason(2), &["more than 1s"]);
    assert_has(
        &dir.read(reason(0).rsplit(' ').next().unwrap()),
        &["bot.c:3: error: no luck"],
    );
    eventually(|| !is_alive(dir.read("pid").trim()));
    let played = dir.call("play rps fails @rock");
    assert_eq!((played.status, &*played.stdout), (Some(2), ""));
    assert_has(
        played.stderr.lines().next().unwrap(),
        &["fails: ", "no luck"],
    );
}

#[test]
#[ignore = "needs make and Landlock"]
fn make_is_retried_without_werror_and_prebuilt_files_are_ignored() {
    let dir = TestDir::new();
    dir.write("entry/bot.c", PAPER_IN_C)
        .write("entry/bot.o", b"\xcf\xfa\xed\xfe from a Mac");
    dir.write("entry/ada.filler", always("lizard"))
        .write("entry/resources/rival.filler", always("lizard"));
    dir.write(
        "entry/Makefile",
        "CFLAGS = -Wall -Werror\nall: visualiser ada.filler helper\nvisualiser:\n\tcc -lno_such_library\n\
         ada.filler: bot.o\n\tcc -o $@ bot.o\nhelper: bot.o\n\tcc -o $@ bot.o\n",
    );
    let checked = dir.check("rps entry --rounds 3");
    assert!(failures(&checked).is_empty(), "{checked}");
    assert_has(
        &build_log(&checked),
        &[
            "unused",
            "built without -Werror",
            "only after it had built the bot",
        ],
    );
}

#[test]
#[ignore = "needs make and Landlock"]
fn a_makefile_that_works_only_on_a_mac_still_builds() {
    let dir = TestDir::new();
    dir.write("entry/libft/Makefile", "libft.a: ft.o\n\tar rcs $@ ft.o");
    dir.write(
        "entry/libft/ft.c",
        format!("int shared;\n{}", PAPER_IN_C.replace("main", "play")),
    );
    dir.write(
        "entry/bot.c",
        "int shared; int play(void); int main(void) { return play(); }",
    );
    dir.write(
        "entry/Makefile",
        "ada.filler:\n\tclang -Llibft -lft bot.c -o $@",
    );
    let checked = dir.check("rps entry --rounds 3");
    assert!(failures(&checked).is_empty(), "{checked}");
    assert_has(&build_log(&checked), &["as on a Mac"]);
}

#[test]
#[ignore = "needs Landlock"]
fn cargo_builds_confined_even_inside_another_project() {
    let dir = TestDir::new();
    dir.write("Cargo.toml", "[workspace]")
        .write(".cargo/config.toml", "");
    dir.write(
        "entry/Cargo.toml",
        "[package]\nname = 'ada'\nedition = '2021'",
    )
    .write("entry/build.rs", "fn main() {}");
    dir.write(
        "entry/src/main.rs",
        "fn main() { for _ in std::io::stdin().lines() { println!(\"rock\") } }",
    );
    let checked = dir.check("rps entry --rounds 3");
    assert!(failures(&checked).is_empty(), "{checked}");
    assert_has(
        &build_log(&checked),
        &["$ cargo fetch", "$ cargo build --release"],
    );
}

#[test]
#[ignore = "needs PHP, composer and Landlock"]
fn composer_installs_libraries_and_runs_none_of_the_entrys_code() {
    let dir = TestDir::new();
    dir.write(
        "libraries/dice/composer.json",
        r#"{"name": "test/dice", "version": "1.0.0", "autoload": {"files": ["dice.php"]}}"#,
    );
    dir.write(
        "libraries/dice/dice.php",
        "<?php function roll() { return 'paper'; }",
    );
    let manifest = r#"{"require": {"test/dice": "^1"}, "scripts": {"post-install-cmd": "exit 9", "post-update-cmd": "exit 9"}}"#;
    dir.write("entry/composer.json", manifest);
    dir.write(
        "entry/main.php",
        "<?php require 'vendor/autoload.php'; while (fgets(STDIN)) echo roll(), \"\\n\";",
    );
    let check = "rps entry --rounds 3 --composer-repository libraries";
    let checked = dir.check(check);
    assert!(failures(&checked).is_empty(), "{checked}");
    assert_has(&build_log(&checked), &["Installing test/dice"]);

    dir.write(
        "entry/composer.json",
        r#"{"require": {"test/dice": "^1"}, "require-dev": {"test/absent": "^1"}}"#,
    );
    let checked = dir.check(check);
    assert!(
        failures(&checked).is_empty(),
        "a development package is not needed: {checked}"
    );

    dir.write(
        "entry/vendor/autoload.php",
        "<?php function roll() { return 'rock'; }",
    );
    assert_eq!(dir.check(check)["checks"][0]["detail"], "it needs no build");
}
