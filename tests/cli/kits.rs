//! `joute new` and `joute init`.

use serde_json::json;

use crate::support::{TestDir, assert_has, column, failures};

const GAMES: [&str; 4] = ["battleship", "filler", "rps", "dilemma"];

fn every_kit_passes_and_plays(language: &str, options: &str) {
    let dir = TestDir::new();
    dir.write("Cargo.toml", "[workspace]\n");
    for game in GAMES {
        let bot = format!("'my {game}'");
        assert_has(
            &dir.text(&format!("new {game} {bot} --lang {language}")),
            &["joute play"],
        );
        let readme = dir.read(&format!("my {game}/README.md"));
        assert_has(
            &readme,
            &[
                &format!("joute compare {game} {bot} 'my {game}-old'"),
                "## The rules",
                "## The protocol",
            ],
        );

        let variants: &[&str] = match game {
            "filler" => &["--map map00", "--map map00 --rules 01edu"],
            "battleship" if language == "php" => &["--form afup"],
            _ => &[""],
        };
        for variant in variants {
            let options = format!("{variant} {options} --seed 1 --timeout 30s");
            let checked = dir.check(&format!("{game} {bot} {options} --strict"));
            assert_eq!(failures(&checked), [].into(), "{game} {variant}");
            let names = column(&checked["checks"], "name").to_string();
            assert!(!names.contains("accommodation"), "{checked}");

            let play = || dir.json(&format!("play {game} @random {bot} {options}"));
            let played = play();
            assert_eq!(column(&played["seats"], "fault"), json!([null, null]));
            assert!(played["seats"][1]["score"].as_i64() > Some(5), "{played}");
            assert_eq!(play(), played, "a kit follows its seed");
        }
    }

    // Against rock, only scissors pay.
    let payoff = "--payoff=-1,0,0,-2,0,0,10,0,0 --rounds 11 --seed 1 --timeout 30s";
    let played = dir.json(&format!("play rps 'my rps' @rock {payoff} {options}"));
    assert!(played["seats"][0]["score"].as_i64() >= Some(98), "{played}");
}

#[test]
#[ignore = "needs make, a C++ compiler and confinement"]
fn the_cpp_kits_work() {
    every_kit_passes_and_plays("cpp", "--sandbox on");
}

#[test]
#[ignore = "needs Java and confinement"]
fn the_java_kits_work() {
    every_kit_passes_and_plays("java", "--sandbox on");
}

#[test]
#[ignore = "needs Node and confinement"]
fn the_javascript_kits_work() {
    every_kit_passes_and_plays("javascript", "--sandbox on");
}

#[test]
#[ignore = "needs Go and confinement"]
fn the_go_kits_work() {
    every_kit_passes_and_plays("go", "--sandbox on");
}

#[test]
#[ignore = "needs PHP and Python"]
fn the_test_that_a_kit_came_with_is_not_its_entrants() {
    let dir = TestDir::new();
    dir.text("new rps ada --lang php");
    dir.text("new rps bob");
    dir.text("new rps cyd");
    let test = dir.read("cyd/test_strategy.py") + "        self.assertTrue(match.rounds)\n";
    dir.write("cyd/test_strategy.py", test)
        .text("run rps ada bob cyd --rounds 3 --sandbox off");
    let (_, contest) = joute_tournament::Store::read(&dir.path("results")).unwrap();
    let profiles = contest.entrants.iter().map(|entrant| &entrant.profile);
    let found = profiles.map(|it| (it.is_kit, it.code.as_ref().unwrap().has_tests));
    assert_eq!(
        Vec::from_iter(found),
        [(true, false), (true, false), (true, true)]
    );
}

#[test]
fn the_rust_kits_work() {
    every_kit_passes_and_plays("rust", "--sandbox off");
}

#[test]
#[ignore = "needs confinement"]
fn the_rust_kits_work_confined() {
    every_kit_passes_and_plays("rust", "--sandbox on");
}

#[test]
#[ignore = "needs make and confinement"]
fn the_c_kits_work() {
    every_kit_passes_and_plays("c", "--sandbox on");
}

#[test]
#[ignore = "needs Python and confinement"]
fn the_python_kits_work() {
    every_kit_passes_and_plays("python", "--sandbox on");
}

#[test]
#[ignore = "needs PHP 7.4 and 8, and confinement"]
fn the_php_kits_work() {
    for php in [crate::php::php7(), "php".into()] {
        every_kit_passes_and_plays("php", &format!("--sandbox on --php {php}"));
    }
}

#[test]
fn nothing_is_overwritten() {
    let dir = TestDir::new();
    dir.write("bot/notes.txt", "mine")
        .write("contest.toml", "mine")
        .write("clone/.gitignore", "mine");
    dir.refuses("new rps bot", &["bot", "not empty"]);
    dir.refuses("new rps contest.toml", &["contest.toml"]);
    dir.refuses("init rps", &["contest.toml", "exists"]);
    dir.text("new rps clone --lang php");
    assert_has(&dir.read("clone/ClonePlayer.php"), &["class ClonePlayer"]);
    assert!(!dir.path("bot/main.py").exists());
    assert_eq!(
        [dir.read("contest.toml"), dir.read("clone/.gitignore")],
        ["mine"; 2]
    );
}

#[test]
fn a_new_contest_file_runs_and_shows_the_true_defaults() {
    for game in GAMES {
        let dir = TestDir::new();
        dir.text(&format!("init {game}"));
        let run = || dir.json("run contest.toml --seed 1 --games 1");
        let as_written = run();
        assert_eq!(as_written["matches"], 1);

        let text = dir.read("contest.toml");
        let is_default = |line: &&str| line.contains(" = ") && !line.contains('<');
        let options = text
            .lines()
            .take_while(|line| !line.starts_with("# [entry"));
        let uncommented: Vec<&str> = options
            .filter(is_default)
            .map(|line| line.trim_start_matches("# "))
            .collect();
        assert!(uncommented.len() > 10);
        dir.write("contest.toml", uncommented.join("\n"));
        assert_eq!(run(), as_written);
    }
}
