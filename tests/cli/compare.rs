//! `joute compare`.

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::support::{Call, TestDir, always, assert_has, column, eventually};
use crate::zip::{add, zip};

fn figures(compared: &Value) -> [f64; 3] {
    [
        &compared["interval"][0],
        &compared["elo"],
        &compared["interval"][1],
    ]
    .map(|elo| elo.as_f64().unwrap())
}

#[test]
fn the_stronger_bot_is_better_and_the_weaker_is_not() {
    let dir = TestDir::new();
    let compared = dir.json("compare battleship @density @hunter --seed 1");
    let [low, elo, high] = figures(&compared);
    assert_eq!(compared["verdict"], "better");
    assert!(0.0 < low && low < elo && elo < high, "{compared}");

    let text = dir.text("compare battleship @hunter @density --seed 1");
    assert_has(
        &text,
        &[
            "hunter is worse than density.",
            "95% interval: -",
            "Its worst losses",
        ],
    );
}

#[test]
fn the_number_of_jobs_changes_nothing() {
    let compare = |jobs| {
        TestDir::new().json(&format!(
            "compare rps @random @crazy --rounds 9 --margin 60 --seed 2 --jobs {jobs}"
        ))
    };
    assert_eq!(compare(1), compare(5));
}

#[test]
fn a_sweep_has_a_finite_bound() {
    let dir = TestDir::new();
    let line = "compare battleship @density @random --max-games 20 --seed 1";
    assert_has(
        &dir.text(line),
        &["Undecided", "at least +287 Elo, after 20 games"],
    );
    let compared = dir.json(line);
    assert_eq!(
        (&compared["verdict"], &compared["games"]),
        (&json!("undecided"), &json!(20))
    );
    assert!(figures(&compared).is_sorted());
}

#[test]
fn repeats_are_no_evidence() {
    let compared = TestDir::new().json("compare rps @paper @rock --margin 400");
    assert_eq!(
        (&compared["verdict"], &compared["repeats"]),
        (&json!("undecided"), &json!(true))
    );
    assert!(figures(&compared)[0] < 0.0);
    assert_eq!(
        column(
            &TestDir::new().json("compare rps @rock @paper")["worst_losses"],
            "scores"
        ),
        json!([[0, 5000], [5000, 0]])
    );
}

#[test]
fn an_unchanged_bot_is_noticed() {
    assert_has(
        &TestDir::new().text("compare battleship @hunter @hunter --seed 1"),
        &["they make the same moves"],
    );
}

#[test]
fn against_a_field_points_count_rather_than_wins() {
    // Both beat @rock, and the one that needs a round to learn it takes fewer points.
    let compared =
        TestDir::new().json("compare rps @paper @frequency --against @rock --rounds 9 --seed 1");
    assert_eq!(compared["verdict"], "better");
    assert_eq!(column(&compared["results"], "losses"), json!([0, 0]));
}

#[test]
fn small_gains_do_not_make_up_for_a_rare_disaster() {
    let dir = TestDir::new();
    dir.write(
        "new",
        "#!/bin/sh\n[ $((JOUTE_SEED % 16)) = 0 ] && exit\nwhile read line; do echo paper; done\n",
    );
    dir.write(
        "old",
        "#!/bin/sh\nread line; echo rock\nwhile read line; do echo paper; done\n",
    );
    let compared = dir.json("compare rps new old --against @rock --rounds 50 --seed 1");
    assert_eq!(compared["verdict"], "not-better");
    assert_has(compared["summary"].as_str().unwrap(), &["behind on points"]);
}

#[test]
fn a_protest_does_not_escape_a_loss() {
    let dir = TestDir::new();
    dir.write("sore", always("cheater"));
    let compared = dir.json("compare battleship sore @random --seed 1");
    assert_eq!(compared["verdict"], "not-better");
    assert_eq!(compared["results"][0]["losses"], compared["games"]);
    assert_eq!(column(&compared["faults"], "kind"), json!(["protest"]));
    assert_eq!(compared["faults"][0]["games"], compared["games"]);
}

#[test]
fn the_worst_losses_can_be_played_again() {
    let dir = TestDir::new();
    let compared = dir.json("compare filler same=@random same=@heatmap --map map00 --max-games 10");
    assert_eq!(
        column(&compared["worst_losses"], "seed")
            .as_array()
            .unwrap()
            .len(),
        3
    );
    for loss in compared["worst_losses"].as_array().unwrap() {
        let played = dir.json(
            loss["command"]
                .as_str()
                .unwrap()
                .strip_prefix("joute ")
                .unwrap(),
        );
        assert_eq!(column(&played["seats"], "score"), loss["scores"]);
        assert_eq!(column(&played["seats"], "name"), loss["seats"]);
    }
}

/// The options under which the first of the worst losses is played again.
fn options_of_rematch(dir: &TestDir, compare: &str) -> Value {
    let compared = dir.json(&format!("compare {compare} --max-games 8 --seed 1"));
    let command = compared["worst_losses"][0]["command"].as_str().unwrap();
    dir.text(&format!(
        "{} --record again.json",
        command.strip_prefix("joute ").unwrap()
    ));
    serde_json::from_str::<Value>(&dir.read("again.json")).unwrap()["options"].clone()
}

#[test]
fn a_loss_is_played_again_with_the_same_pause() {
    let dir = TestDir::new();
    let compare = "filler @random @heatmap --map map00";
    assert_eq!(options_of_rematch(&dir, compare)["pause"], "on");
    assert_eq!(
        options_of_rematch(&dir, &format!("{compare} --pause off"))["pause"],
        "off"
    );
}

#[test]
#[ignore = "needs Landlock"]
fn a_loss_is_played_again_confined_if_another_bots_zip_confined_it() {
    let dir = TestDir::new();
    dir.write("new", always("scissors"));
    dir.write("old.zip", zip(|zip| add(zip, "bot.sh", always("paper"))));
    let compare = "rps new old.zip --against @rock --rounds 2";
    assert_eq!(options_of_rematch(&dir, compare)["sandbox"], "on");
    assert_eq!(
        options_of_rematch(&dir, &format!("{compare} --sandbox off"))["sandbox"],
        "off"
    );
}

#[test]
fn an_interrupted_comparison_says_what_it_has() {
    let dir = TestDir::new();
    dir.write(
        "bot",
        "#!/bin/sh\necho >> starts\nwhile read line; do echo rock; done\n",
    );
    let child = dir.spawn("compare rps bot @random --rounds 9 --seed 1 --margin 1 --jobs 1 --json");
    eventually(|| {
        dir.path("starts")
            .metadata()
            .is_ok_and(|file| file.len() > 4)
    });
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let call = Call::from(child.wait_with_output().unwrap());
    let compared: Value = serde_json::from_str(&call.stdout).unwrap();
    assert_eq!(
        (call.status, &compared["verdict"]),
        (Some(130), &json!("undecided"))
    );
    assert!(compared["games"].as_u64() >= Some(4));
}

#[test]
fn what_cannot_be_compared_is_refused() {
    let dir = TestDir::new();
    dir.write("empty/notes.txt", "");
    dir.refuses("compare rps @rock empty", &["empty", "joute.toml"]);
    dir.refuses(
        "compare rps @rock @paper --against @random --max-games 3",
        &["4 games"],
    );
}

#[test]
fn a_requirement_that_is_not_shown_is_status_1() {
    let dir = TestDir::new();
    for (line, required, verdict, status) in [
        ("battleship @hunter @random", "better", "better", 0),
        ("battleship @hunter @hunter", "better", "not-better", 1),
        (
            "battleship @hunter @random --max-games 4",
            "better",
            "undecided",
            1,
        ),
        ("battleship @hunter @random", "not-worse", "not-worse", 0),
        ("battleship @hunter @hunter", "not-worse", "not-worse", 0),
        ("battleship @random @hunter", "not-worse", "worse", 1),
        (
            "battleship @hunter @hunter --max-games 4",
            "not-worse",
            "undecided",
            1,
        ),
        ("rps @rock @rock", "not-worse", "not-worse", 0),
        ("rps @rock @paper", "not-worse", "undecided", 1),
    ] {
        let call = dir.call(&format!(
            "compare {line} --require {required} --seed 1 --json"
        ));
        let compared: Value = serde_json::from_str(&call.stdout).expect(&call.stderr);
        assert_eq!(
            (&compared["verdict"], &compared["margin"], call.status),
            (&json!(verdict), &json!(20.0), Some(status)),
            "{line} {required}"
        );
    }
}
