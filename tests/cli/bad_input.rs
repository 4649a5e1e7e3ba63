use crate::support::{Call, JOUTE, TestDir, always, assert_has};

#[test]
fn a_wrong_call_gets_one_message_and_writes_nothing() {
    let dir = TestDir::new();
    dir.write("ragged", "O...\n..\n...X\n");
    for (arguments, parts) in [
        (
            "filer @random @random",
            &["no game \"filer\"", "did you mean \"filler\""][..],
        ),
        (
            "rps ./nowhere @rock",
            &["no file, folder or command \"./nowhere\""],
        ),
        ("rps scissors @rock", &["write @scissors"]),
        ("rps inbox/*.zip @rock", &["no file matches"]),
        (". @rock @rock", &["that folder has no game.toml"]),
        ("rps @lizard @rock", &["no @lizard", "@scissors"]),
        (
            "filler @random @random --map ragged",
            &["ragged: line 2 has 2 cells", "same length"],
        ),
        (
            "filler @random @random --map map03",
            &["--map", "not a file", "map02"],
        ),
        (
            "filler @random @random --rules loose",
            &["--rules", "strict, wrap, 01edu"],
        ),
        (
            "filler @random @random --rounds 5",
            &["--rounds", "for rps, not filler"],
        ),
        (
            "rps @rock @rock --rounds 1000001",
            &["--rounds", "1,000,000"],
        ),
        ("rps @rock @rock --timeout soon", &["--timeout", "250ms"]),
        ("rps @rock @rock --timeout 0", &["--timeout", "\"none\""]),
        ("rps @rock @rock --seed -1", &["--seed", "whole number"]),
    ] {
        dir.refuses(&format!("play {arguments}"), parts);
        dir.refuses(&format!("run {arguments}"), parts);
    }
    dir.refuses(
        "run cup.toml",
        &["cup.toml: there is no such file", "joute init"],
    );
    dir.refuses(
        "replay lost.json",
        &["lost.json: there is no such file", "--record"],
    );
    dir.refuses("serve rps", &["not a game", "joute init rps"]);
    dir.refuses("run rps @rock", &["two entries"]);
    dir.refuses("run rps @rock @rock --games 0", &["--games"]);
    dir.refuses(&format!("run rps {}", "@rock ".repeat(1001)), &["1,000"]);
    assert!(!dir.path("results").exists());
}

#[test]
fn what_is_no_bot_is_refused_with_the_fix() {
    let dir = TestDir::new();
    dir.write("empty/notes", "")
        .write("typo/joute.toml", "\nrnu = \"x\"")
        .write("a.php", "");
    dir.refuses("play rps empty @rock", &["empty: ", "add a joute.toml"]);
    dir.refuses("play rps empty/notes @rock", &["chmod +x"]);
    dir.refuses("play rps typo @rock", &["joute.toml, line 2", "rnu"]);
    dir.refuses(
        "play rps a.php @rock --php ./no-php",
        &["no-php", "--php PATH"],
    );
    dir.refuses(
        "play rps @rock @rock --record no/such/folder",
        &["no/such/folder"],
    );
}

#[test]
fn descriptors_are_budgeted_before_any_match() {
    let dir = TestDir::new();
    dir.write("bot", always("rock"));
    let limited = |limit: &str| -> Call {
        let script = format!(
            "ulimit {limit} 32; exec \"$0\" run rps bot bot --rounds 9 --games 40 --jobs 20 --sandbox off"
        );
        dir.command("sh", "-c")
            .args([&script, JOUTE])
            .output()
            .unwrap()
            .into()
    };
    let refused = limited("-n");
    assert_eq!(refused.status, Some(3));
    assert_has(&refused.stderr, &["lower --jobs"]);
    assert_has(&limited("-S -n").stdout, &["all rounds played 40"]);
}
