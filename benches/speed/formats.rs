//! How the time and the memory of each format grow with its work.

use std::fs;
use std::time::Duration;

use crate::Result;
use crate::harness::{Harness, time_and_memory};
use crate::referee::{build_game, set_requests};

const SHORT_MATCHES: &str = "rps --rounds 100";

/// The work at its usual size and at ten times that.
const SCALES: [usize; 2] = [1, 10];

pub(crate) fn measure(harness: &Harness) -> Result<()> {
    println!("| Work | Usual | Ten times that | Time | Memory |");
    let entries = |count: usize| "@random ".repeat(count);
    let run = |line: String| time_and_memory(&mut harness.tournament(&line)?);

    compare("A ladder of 100 entries and 10,000 matches", |scale| {
        let (entries, matches) = (entries(100 * scale), 10_000 * scale);
        run(format!(
            "{SHORT_MATCHES} {entries} --format ladder --matches {matches}"
        ))
    })?;
    compare("100 entries against a panel of 3, with marks", |scale| {
        let contest = format!(
            "game = 'rps'\nrounds = 100\ngames = 30\nentries = [{}]\n\
             panel = ['@rock', '@frequency', '@random']\n[[mark]]\npoints = 1\nwins = '50%'",
            "'@random', ".repeat(100 * scale)
        );
        fs::write(harness.path("contest.toml"), contest)?;
        run("contest.toml".into())
    })?;
    compare("16 entries and their final, 100 games a pair", |scale| {
        let (entries, games) = (entries(16), 100 * scale);
        run(format!(
            "{SHORT_MATCHES} {entries} --final 16 --games {games}"
        ))
    })?;
    compare("2,000 games of Filler on each of two maps", |scale| {
        run(format!(
            "filler @random @random --maps map00,map01 --games {}",
            2000 * scale
        ))
    })?;

    build_game(harness)?;
    let folder = |asks, options: String| {
        set_requests(harness, asks)?;
        run(format!("game {options} --no-admission"))
    };
    compare("A game folder, 200 matches", |scale| {
        folder(20, format!("./one ./two --games {}", 200 * scale))
    })?;
    compare("A game folder, 10,000 requests a match", |scale| {
        folder(10_000 * scale, "./one ./two --games 2".into())
    })?;
    compare(
        "A game folder, 8 entries in matches of four seats",
        |scale| {
            let entries = "./one ./two ".repeat(4);
            folder(20, format!("{entries} --seats 4 --games {}", 20 * scale))
        },
    )
}

fn compare(work: &str, run: impl Fn(usize) -> Result<(Duration, f64)>) -> Result<()> {
    let [usual, large] = SCALES.map(run);
    let ((time, memory), (more_time, more_memory)) = (usual?, large?);
    println!(
        "| {work} | {time:.2?}, {memory:.0} MiB | {more_time:.2?}, {more_memory:.0} MiB | {:.1} | {:.1} |",
        more_time.div_duration_f64(time),
        more_memory / memory
    );
    Ok(())
}
