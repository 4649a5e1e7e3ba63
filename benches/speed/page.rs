//! The page of a whole school. It needs Chromium, Node and `npm ci`.

use std::fs;
use std::process::Stdio;

use crate::Result;
use crate::harness::{Harness, time, time_and_memory};

const ENTRIES: usize = 201;
const FIRST_PAINT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed/first_paint.js");

pub(crate) fn measure(harness: &Harness) -> Result<()> {
    println!(
        "| {ENTRIES} entries, 10 matches a pair | Written in | Memory | Size | Standings shown in |"
    );
    for (game, bots) in [
        ("battleship", ["@random", "@hunter"]),
        ("filler --map map00", ["@random", "@heatmap"]),
        ("rps", ["@random", "@frequency"]),
    ] {
        time(
            harness
                .tournament(&format!("{game} --games 10"))?
                .args(bots.iter().cycle().take(ENTRIES)),
        )?;
        let (took, memory) = time_and_memory(&mut harness.joute("report results"))?;
        let page = harness.path("results/index.html");
        let megabytes = fs::metadata(&page)?.len() as f64 / 1e6;
        let browser = harness
            .command("node", "")
            .arg(FIRST_PAINT)
            .arg(page)
            .stdout(Stdio::piped())
            .stderr(Stdio::inherit())
            .output()?;
        let shown: u32 = String::from_utf8(browser.stdout)?.trim().parse()?;
        println!("| `{game}` | {took:.1?} | {memory:.0} MiB | {megabytes:.1} MB | {shown} ms |");
    }
    Ok(())
}
