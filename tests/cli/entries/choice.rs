use super::{UNCONFINED, first_line};
use crate::build::PAPER_IN_C;
use crate::support::{TestDir, always, assert_has};

const DRAWS: &str = "#!/bin/sh\nwhile read line; do echo '+--+'; done\n";

#[test]
fn a_project_is_found_in_a_subfolder_and_not_among_the_subjects_bots() {
    let dir = TestDir::new();
    dir.files(&[
        ("entry/README.md", ""),
        ("entry/resources/players/teacher", &always("lizard")),
        ("entry/shared/moves.h", "#define MOVE \"paper\""),
        (
            "entry/work/bot.c",
            &format!(
                "#include \"moves.h\"\n{}",
                PAPER_IN_C.replace("\"paper\"", "MOVE")
            ),
        ),
    ]);
    assert_has(
        &dir.admits(&format!("entry {UNCONFINED}")),
        &["found in \"work/bot.c\""],
    );
}

#[test]
fn a_script_under_src_starts_from_the_root() {
    let dir = TestDir::new();
    let script = "while read line; do cat data/move; done";
    dir.files(&[("entry/data/move", "rock\n"), ("entry/src/main.sh", script)]);
    assert_eq!(dir.admits(&format!("entry {UNCONFINED}")), "");
}

#[test]
fn helpers_tests_and_sparring_partners_are_never_the_bot() {
    let dir = TestDir::new();
    dir.files(&[
        ("entry/ada.sh", "# import moves\nexit 7"),
        ("entry/moves.sh", &always("rock")),
        ("entry/random_bot.sh", &always("rock")),
        ("entry/tests/main.sh", &always("rock")),
    ]);
    assert_has(
        first_line(&dir.refusal(&format!("entry {UNCONFINED}"))),
        &["status 7"],
    );
}

#[test]
fn a_script_does_not_play_for_a_main_program_that_does_not_compile() {
    let dir = TestDir::new();
    dir.files(&[
        ("entry/main.c", "int main() { oops }"),
        ("entry/draft.sh", &always("rock")),
    ]);
    assert_has(
        first_line(&dir.refusal(&format!("entry {UNCONFINED}"))),
        &["main.c:1", "oops"],
    );
}

#[test]
#[ignore = "needs Landlock"]
fn the_program_that_speaks_the_protocol_is_chosen_or_else_its_author_is_asked() {
    let dir = TestDir::new();
    dir.files(&[
        ("entry/alpha.sh", DRAWS),
        ("entry/omega.sh", &always("rock")),
    ]);
    assert_has(
        &dir.admits("entry"),
        &["\"omega.sh\" was chosen, since it speaks"],
    );

    dir.write("entry/alpha.sh", always("paper"));
    assert_has(
        &dir.refusal("entry"),
        &["each of \"alpha.sh\", \"omega.sh\" speaks", "joute.toml"],
    );

    dir.files(&[
        ("entry/alpha.sh", DRAWS),
        ("entry/omega.sh", "echo no luck >&2; exit 3"),
    ]);
    assert_has(
        &dir.refusal("entry"),
        &["none of", "+--+", "status 3", "\n    no luck"],
    );
}

#[test]
#[ignore = "needs Landlock"]
fn programs_are_tried_confined_even_where_bots_are_not() {
    let dir = TestDir::new();
    let tidy = format!("rm '{}'", dir.path("thesis").display());
    dir.files(&[
        ("thesis", ""),
        ("entry/clean.sh", &tidy),
        ("entry/zed.sh", &always("rock")),
    ]);
    assert_eq!(dir.json("play rps entry @scissors --rounds 1")["winner"], 0);
    assert!(dir.path("thesis").exists());
}

#[test]
#[ignore = "needs Landlock"]
fn a_workspace_plays_whatever_becomes_of_its_other_programs() {
    let dir = TestDir::new();
    let bot = "fn main() { for _ in std::io::stdin().lines() { println!(\"rock\") } }";
    let package = |name: &str| format!("[package]\nname = '{name}'\nedition = '2021'\n");
    dir.files(&[
        ("entry/Cargo.toml", "[workspace]\nmembers = ['crates/*']"),
        ("entry/crates/app/Cargo.toml", &package("app")),
        ("entry/crates/app/src/main.rs", "fn main() { oops }"),
        ("entry/crates/robot/Cargo.toml", &package("robot")),
        ("entry/crates/robot/src/main.rs", bot),
        (
            "entry/crates/viewer/Cargo.toml",
            &(package("viewer") + "[dependencies]\ngone.path = 'gone'"),
        ),
        ("entry/crates/viewer/src/main.rs", "fn main() {}"),
    ]);
    assert_has(&dir.admits("entry"), &["\"crates/robot\" was chosen"]);

    dir.files(&[
        ("two/Cargo.toml", &package("two")),
        ("two/src/bin/first.rs", "fn main() { oops }"),
        ("two/src/bin/second.rs", bot),
    ]);
    assert_has(&dir.admits("two"), &["only after it had built the bot"]);
    dir.write("two/src/bin/second.rs", "fn main() {}");
    assert_has(first_line(&dir.refusal("two")), &["does not build", "oops"]);

    dir.files(&[
        ("two/src/bin/first.rs", bot),
        ("two/src/bin/second.rs", bot),
    ]);
    dir.write("two/Cargo.toml", package("two") + "default-run = 'second'");
    assert_eq!(dir.admits("two"), "");

    dir.write(
        "two/joute.toml",
        "run = 'cargo run --release --bin first -- fast'",
    );
    assert_has(&dir.admits("two"), &["compiled once beforehand"]);
}

#[test]
#[ignore = "needs make and Landlock"]
fn a_makefile_that_only_runs_a_script_is_passed_over() {
    let dir = TestDir::new();
    dir.files(&[
        ("entry/Makefile", "run:\n\tfalse"),
        ("entry/bot.sh", &always("rock")),
    ]);
    assert_has(&dir.admits("entry"), &["\"bot.sh\" was chosen"]);
}

#[test]
#[ignore = "needs PHP and Landlock"]
fn a_class_adapter_is_only_for_its_own_game() {
    let dir = TestDir::new();
    dir.text("new battleship kit --lang php");
    let protocol = dir.read("kit/battle.php");
    dir.write(
        "kit/MyPlayer.php",
        protocol + "\nclass Mine extends stdClass {}",
    );
    let played = dir.json("play battleship kit/MyPlayer.php @random --seed 1");
    assert_eq!(played["seats"][0]["name"], "MyPlayer");
    assert!(played["seats"][0]["fault"].is_null(), "{played}");
}
