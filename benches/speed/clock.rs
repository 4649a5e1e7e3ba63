//! What the clock says of a bot that sleeps 2 ms, whatever its opponent does.

use std::fs;
use std::time::Duration;

use crate::Result;
use crate::rig::{Rig, percentile, time};

const OPPONENTS: [(&str, &str); 6] = [
    ("answers at once", "./puppet"),
    ("sleeps too", "./puppet sleeps"),
    ("computes for 5 ms", "./puppet thinks"),
    ("computes all the time, in a thread", "./puppet spins"),
    ("writes 100 kB to stderr", "./puppet logs"),
    ("is a built-in", "@champion"),
];

pub(crate) fn measure(rig: &Rig) -> Result<()> {
    fs::write(rig.path("puppet.c"), include_str!("puppet.c"))?;
    time(&mut rig.command("cc", "-O2 -pthread -o puppet puppet.c"))?;
    println!("| The opponent | A match at a time | A match on each core |");
    for (habit, opponent) in OPPONENTS {
        let [alone, all] = ["--jobs 1", ""].map(|jobs| worse_seat(rig, opponent, jobs));
        println!("| {habit} | {:.3?} | {:.3?} |", alone?, all?);
    }
    Ok(())
}

/// The sleeper's median reply, in the seat where it is longer.
fn worse_seat(rig: &Rig, opponent: &str, jobs: &str) -> Result<Duration> {
    let mut run = rig.tournament(&format!("rps --games 4 --rounds 100 --no-admission {jobs}"))?;
    time(run.args(["sleeper=./puppet sleeps", opponent]))?;
    let mut by_seat = [Vec::new(), Vec::new()];
    for record in rig.records()? {
        for (seat, replies) in
            record.seats.iter().zip(&mut by_seat).filter(|(seat, _)| seat.name == "sleeper")
        {
            replies.extend(
                seat.transcript
                    .reply_micros()
                    .iter()
                    .map(|&micros| Duration::from_micros(micros.into())),
            );
        }
    }
    let [first, second] = by_seat.map(|mut replies| percentile(&mut replies, 50));
    Ok(first.max(second))
}
