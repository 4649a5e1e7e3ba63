//! Whole tournaments, from the command to the page, beside the floor and the original referees.
//! Neither of those tests the entries first, so joute runs with `--no-admission`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use joute_battleship::Battleship;
use joute_filler::Filler;
use joute_game::Game;
use joute_rps::RockPaperScissors;

use crate::Result;
use crate::floor::Floor;
use crate::harness::{Harness, compare, medians, time, time_and_clear_up};

const TURNS: usize = 3;
/// Two builds of joute differ by less than two runs of one do.
const BASELINE_TURNS: usize = 5;

const COMPILED: [(&dyn Game, &str); 6] = [
    (&Battleship, "--games 600"),
    (&RockPaperScissors, "--games 300"),
    (&Filler, "--games 600 --map map00"),
    (&Filler, "--games 300 --map map01"),
    (&Filler, "--games 60 --map map02"),
    (&Filler, "--games 60 --map map02 --pause off"),
];

const GAMES_OF_A_PHP_PAIR: usize = 10;
/// The referee's exit status is 1 even after a whole game, so the scores are counted.
const SHELL_LOOP: &str = r#"
for seed in $(seq 100); do ruby "$1" -f "$2" -p1 "$3" -p2 "$4" -s "$seed" -q; done |
    grep -c '== O fin' | grep -qx 100"#;

pub(crate) fn compiled(harness: &Harness, baseline: Option<&Path>) -> Result<()> {
    let baseline = baseline.map(Harness::new).transpose()?;
    for (game, options) in COMPILED {
        let name = game.name();
        let work = format!("`{name} {options}`");
        let bots = instant_bots(harness, name)?;
        let [joute, floor] = beside_floor(harness, game, &bots, options)?;
        compare(&work, ("joute", joute), ("floor", floor));
        if let Some(baseline) = &baseline {
            let line = format!("{name} {options} --no-admission");
            let play = |harness: &Harness| time(harness.tournament(&line)?.args(&bots));
            let [joute, other] = medians(BASELINE_TURNS, || Ok([play(harness)?, play(baseline)?]))?;
            compare(&work, ("joute", joute), ("baseline", other));
        }
    }
    Ok(())
}

/// The starter kit answers at once, except on a large Filler map.
pub(crate) fn instant_bot_sources(harness: &Harness, game: &str) -> Result<Vec<PathBuf>> {
    if game == "filler" {
        return Ok(vec![
            concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/first_fit.c").into(),
        ]);
    }
    time(&mut harness.joute(&format!("new {game} {game} --lang c")))?;
    files_in(&harness.path(game), |name| {
        name.ends_with(".c") && !name.ends_with("_test.c")
    })
}

/// `one` and `two`, in C.
pub(crate) fn instant_bots(harness: &Harness, game: &str) -> Result<[PathBuf; 2]> {
    time(
        harness
            .command("cc", "-O2 -w -o one")
            .args(instant_bot_sources(harness, game)?),
    )?;
    fs::copy(harness.path("one"), harness.path("two"))?;
    Ok([harness.path("one"), harness.path("two")])
}

pub(crate) fn afup(harness: &Harness, checkout: &Path) -> Result<()> {
    // The launcher leaves out a folder whose name starts with an underscore.
    let players = files_in(&checkout.join("players"), |name| !name.starts_with('_'))?;
    let [joute, floor] = beside_floor(
        harness,
        &Battleship,
        &players,
        &format!("--games {GAMES_OF_A_PHP_PAIR}"),
    )?;

    let names = Vec::from_iter(players.iter().filter_map(|player| player.file_name()));
    let mut original = Duration::ZERO;
    let mut games = 0;
    for (index, first) in names.iter().enumerate() {
        for second in &names[index + 1..] {
            let mut launcher = harness.command("timeout", "120 php play");
            original += time_and_clear_up(
                launcher
                    .args([first, second])
                    .arg(GAMES_OF_A_PHP_PAIR.to_string())
                    .current_dir(checkout),
            )?;
            games += GAMES_OF_A_PHP_PAIR;
        }
    }
    let work = format!(
        "Battleship, {games} games among {} PHP entries",
        players.len()
    );
    compare(&work, ("joute", joute), ("floor", floor));
    compare(&work, ("original", original), ("joute", joute));
    Ok(())
}

pub(crate) fn epita(harness: &Harness, checkout: &Path, php: &Path) -> Result<()> {
    let is_entry = |name: &str| name.ends_with("Player.php") && name != "Player.php";
    let classes = files_in(&checkout.join("src/Game/PlayerIA"), is_entry)?;
    let play = |option: &str| {
        let mut run = harness.tournament(&format!(
            "rps --rounds 500 --payoff 3,1,0 --reveal-names {option}"
        ))?;
        time(
            run.args(&classes)
                .arg("--php")
                .arg(php)
                .stderr(Stdio::null()),
        )
    };
    let engine = || {
        time(
            harness
                .command("timeout", "600")
                .arg(php)
                .arg(checkout.join("EntryPoint.php"))
                .stderr(Stdio::null()),
        )
    };
    let [original, joute, admitting] = medians(TURNS, || {
        Ok([engine()?, play("--no-admission")?, play("")?])
    })?;
    let work = format!("Rock-Paper-Scissors, {} classes", classes.len());
    compare(&work, ("original", original), ("joute", joute));
    compare(
        &format!("{work}, with admission"),
        ("original", original),
        ("joute", admitting),
    );
    Ok(())
}

pub(crate) fn filler_vm(
    harness: &Harness,
    vm: &Path,
    map: &Path,
    bots: [&PathBuf; 2],
) -> Result<()> {
    // Real bots look for their own name in the greeting, some with `players/` before it.
    fs::create_dir(harness.path("players"))?;
    let players = bots.map(|bot| Path::new("players").join(bot.file_name().unwrap_or_default()));
    for (bot, player) in bots.iter().zip(&players) {
        fs::copy(bot, harness.path("").join(player))?;
    }
    let mut shell_loop = harness.command("timeout", "600 sh -c");
    shell_loop
        .args([SHELL_LOOP, "loop"])
        .args([vm, map])
        .args(&players)
        .stderr(Stdio::null());
    let original = time_and_clear_up(&mut shell_loop)?;
    let run = "filler --rules wrap --map map00 --games 100 --no-admission";
    let [joute] = medians(TURNS, || {
        Ok([time(harness.tournament(run)?.args(&players))?])
    })?;
    compare(
        "Filler, 100 games on map00",
        ("original", original),
        ("joute", joute),
    );
    Ok(())
}

fn beside_floor(
    harness: &Harness,
    game: &dyn Game,
    bots: &[PathBuf],
    options: &str,
) -> Result<[Duration; 2]> {
    let pauses = game.name() == "filler" && !options.contains("--pause off");
    medians(TURNS, || {
        let joute = time(
            harness
                .tournament(&format!("{} {options} --no-admission", game.name()))?
                .args(bots),
        )?;
        Ok([joute, Floor::prepare(harness, game, bots, pauses)?.time()?])
    })
}

fn files_in(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<PathBuf>> {
    let found = fs::read_dir(folder)?
        .flatten()
        .filter(|file| is_wanted(&file.file_name().to_string_lossy()));
    let mut paths = Vec::from_iter(found.map(|file| file.path()));
    paths.sort();
    Ok(paths)
}
