use serde_json::json;

use crate::support::{TestDir, always, assert_has, column};

const CUP: &str = r#"
game = "rps"
title = "Autumn cup"
rounds = 1_0
payoff = [3, 1, 0]
seed = 5
sandbox = false
out = "site"
entries = ["entries/*", "@crazy"]

[entry.ada]
run = "sh main.sh"

[entry.crazy]
admit = false
reason = "no house players"
"#;

#[test]
fn paths_start_from_the_file_and_flags_override_it() {
    let dir = TestDir::new();
    dir.write("[cup]/entries/ada/main.sh", always("paper"))
        .write("[cup]/entries/bob.sh", always("rock"));
    dir.write("[cup]/entries/.DS_Store", "")
        .write("[cup]/cup.toml", CUP);
    let table = dir.json("run [cup]/cup.toml");
    assert_eq!(column(&table["standings"], "name"), json!(["ada", "bob"]));
    assert_eq!(column(&table["standings"], "points"), json!([30, 0]));
    assert_eq!(
        table["disqualified"],
        json!([{"name": "crazy", "reason": "by the organiser: no house players"}])
    );
    assert_has(&dir.read("[cup]/site/index.html"), &["Autumn cup"]);

    let windows = format!("\u{feff}{}", CUP.replace('\n', "\r\n"));
    dir.write(
        "[cup]/cup.toml",
        Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    assert_eq!(dir.json("run [cup]/cup.toml"), table);
    assert_eq!(
        dir.json("run [cup]/cup.toml --rounds 1 --out other")["standings"][0]["points"],
        3
    );
}

#[test]
fn the_organiser_can_keep_a_faulty_entry_in() {
    let dir = TestDir::new();
    let cup = "game = 'rps'\nsandbox = 'off'\nentries = ['bad', '@rock']\n[entry.bad]\nadmit = true\nreason = 'our fault'";
    let table = dir
        .write("bad", always("lizard"))
        .write("cup.toml", cup)
        .json("run cup.toml");
    assert_eq!(column(&table["standings"], "faults"), json!([0, 1]));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let dir = TestDir::new();
    for (line, parts) in [
        (
            "ronuds = 5",
            &[
                "line 3",
                "unknown key \"ronuds\"",
                "did you mean \"rounds\"",
            ][..],
        ),
        ("reveal_names = true", &["did you mean \"reveal-names\""]),
        ("rounds = 0", &["line 3: rounds", "from 1"]),
        ("rounds = 1.5", &["line 3: rounds", "\"1.5\""]),
        ("payoff = [1, 2]", &["line 3: payoff", "three values"]),
        ("map = 'map00'", &["line 3: map", "for filler"]),
        ("max-faults = 1", &["ambiguous"]),
        ("title = Cup", &["line 3", "quoted"]),
        ("game = 'rps'", &["line 3", "duplicate"]),
        (
            "[entry.rock]\nrun = 'x'",
            &["line 3", "a built-in has no command"],
        ),
        ("[entry.rokc]", &["line 3", "did you mean \"rock\""]),
        (
            "[entry.rock]\nadmitt = true",
            &["line 4", "did you mean \"admit\""],
        ),
        ("[entry.rock]\nadmit = 'no'", &["line 4", "true or false"]),
    ] {
        dir.write(
            "cup.toml",
            format!("game = 'rps'\nentries = ['@rock', '@paper']\n{line}"),
        );
        dir.refuses("run cup.toml", &[&["cup.toml"], parts].concat());
    }
    dir.write("cup.toml", "game = 'rps'\nentries = ['in/*']")
        .refuses("run cup.toml", &["nothing matches"]);
    dir.write("cup.toml", "rounds = 5")
        .refuses("run cup.toml", &["names no game"]);
    dir.write("cup.toml", "#".repeat(1 << 21))
        .refuses("run cup.toml", &["1 MiB"]);
    dir.refuses("run absent.toml", &["absent.toml"]);
    assert!(!dir.path("results").exists());
}
