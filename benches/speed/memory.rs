//! The most memory that the largest jobs take.

use crate::Result;
use crate::harness::{Harness, time_and_memory};

pub(crate) fn measure(harness: &Harness) -> Result<()> {
    let long_match = "rps @frequency @random --rounds 1000000";
    let play = format!("play {long_match} --record match.json");
    let mut crowd = harness.tournament("rps --rounds 10 --games 1")?;
    crowd.args(["@random"; 1000]);
    let jobs = [
        ("A round robin of 1,000 entries, with its page", crowd),
        (
            "Its matches as CSV",
            harness.joute("report results --export matches.csv"),
        ),
        (
            "`play`, 1,000,000 rounds, with its record",
            harness.joute(&play),
        ),
        (
            "`run`, the same match, with its page",
            harness.tournament(&format!("{long_match} --out long"))?,
        ),
    ];
    println!("| Job | Peak memory | Time |");
    for (job, mut command) in jobs {
        let (took, memory) = time_and_memory(&mut command)?;
        println!("| {job} | {memory:.0} MiB | {took:.1?} |");
    }
    Ok(())
}
