//! How joute's time starts, and how it grows.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use joute_game::{Game, ObservedTable, Seat, Traffic};

use crate::Result;
use crate::harness::{Harness, Running, compare, medians, time, time_and_memory};
use crate::matches::instant_bots;

const STARTS: usize = 200;
const TURNS: usize = 3;

pub(crate) fn start(harness: &Harness) -> Result<()> {
    let [version, nothing] = medians(STARTS, || {
        Ok([
            time(&mut harness.joute("--version"))?,
            time(&mut harness.command("true", ""))?,
        ])
    })?;
    compare("`--version`", ("joute", version), ("`true`", nothing));
    let games: [&dyn Game; 3] = [
        &joute_battleship::Battleship,
        &joute_filler::Filler,
        &joute_rps::RockPaperScissors,
    ];
    for game in games {
        let request = first_request(harness, game)?;
        for bot in ["random", "champion"] {
            let line = format!("bot {} {bot}", game.name());
            let [reply] = medians(STARTS, || Ok([first_reply(harness, &line, &request)?]))?;
            compare(
                &format!("`{line}`, to its first reply"),
                ("joute", reply),
                ("`true`", nothing),
            );
        }
    }
    Ok(())
}

fn first_request(harness: &Harness, game: &dyn Game) -> Result<Vec<u8>> {
    time(&mut harness.tournament(&format!("{} @random @random --games 1", game.name()))?)?;
    let record = harness.records()?.remove(0);
    let mut request = Vec::new();
    let mut is_whole = false;
    let note = |side, traffic: Traffic| match traffic {
        Traffic::Sent(bytes) if side == Seat::FIRST && !is_whole => request.extend(bytes),
        Traffic::Sent(_) => {}
        _ => is_whole = true,
    };
    game.configure(&record.settings)?.referee(
        &record.setup(),
        &mut ObservedTable::new(&mut record.playback(), note),
    )?;
    Ok(request)
}

fn first_reply(harness: &Harness, line: &str, request: &[u8]) -> Result<Duration> {
    let started = Instant::now();
    let mut bot = Running(
        harness
            .joute(line)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?,
    );
    let (input, output) = bot
        .0
        .stdin
        .as_mut()
        .zip(bot.0.stdout.as_mut())
        .ok_or("no pipes")?;
    input.write_all(request)?;
    BufReader::new(output).lines().next().ok_or("no reply")??;
    Ok(started.elapsed())
}

pub(crate) fn scale(harness: &Harness) -> Result<()> {
    for line in [
        "battleship @random @hunter --games 40000",
        "filler @heatmap @random --games 1000",
        "rps @frequency @random --games 6000",
    ] {
        // On one core, the page is written on one core too.
        let on_one_core = || {
            let run = harness.tournament(line)?;
            time(
                harness
                    .command("taskset", "-c 0")
                    .arg(run.get_program())
                    .args(run.get_args()),
            )
        };
        let [one, all] = medians(TURNS, || {
            Ok([on_one_core()?, time(&mut harness.tournament(line)?)?])
        })?;
        compare(&format!("`{line}`"), ("one core", one), ("all cores", all));
    }

    let of_games = |games| {
        time_and_memory(
            &mut harness.tournament(&format!("battleship @random @hunter --games {games}"))?,
        )
    };
    let [(few, little), (many, more)] = [of_games(20_000)?, of_games(200_000)?];
    compare(
        &format!("Matches (memory {more:.1} and {little:.1} MiB)"),
        ("200,000", many),
        ("20,000", few),
    );

    let of_rounds = |rounds| {
        time(&mut harness.joute(&format!(
            "play rps @frequency @random --seed 1 --rounds {rounds}"
        )))
    };
    let [many, few] = medians(TURNS, || Ok([of_rounds(1_000_000)?, of_rounds(100_000)?]))?;
    compare("Rounds", ("1,000,000", many), ("100,000", few));

    instant_bots(harness, "filler")?;
    for pair in ["./one ./two", "@heatmap @heatmap"] {
        let turn = |side| turn_on_map(harness, pair, side);
        let [large, small] = medians(TURNS, || Ok([turn(316)?, turn(100)?]))?;
        compare(
            &format!("A turn of `filler {pair}`"),
            ("316 x 316", large),
            ("100 x 100", small),
        );
    }
    Ok(())
}

fn turn_on_map(harness: &Harness, pair: &str, side: usize) -> Result<Duration> {
    let mut rows = vec![".".repeat(side); side];
    for (at, player) in [(side / 4, "O"), (3 * side / 4, "X")] {
        rows[at].replace_range(at..=at, player);
    }
    fs::write(harness.path("map"), rows.join("\n"))?;
    let took = time(&mut harness.joute(&format!(
        "play filler {pair} --map map --seed 1 --record match.json"
    )))?;
    let record: joute_game::Record =
        serde_json::from_slice(&fs::read(harness.path("match.json"))?)?;
    Ok(took
        / record
            .seats
            .iter()
            .map(|seat| seat.transcript.micros().len() as u32)
            .sum())
}
