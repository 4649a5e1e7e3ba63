//! What the clock says of a bot that sleeps 2 ms, whatever its opponent does.

use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::Result;
use crate::rig::{Rig, Running, medians, percentile, time};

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
    println!("| none: a bare loop asks the sleeper | {:.3?} | |", bare_loop(rig)?);
    Ok(())
}

/// No clock could say less: a sleep ends late, and a line has to wake its reader.
fn bare_loop(rig: &Rig) -> Result<Duration> {
    let mut command = rig.command(rig.path("puppet"), "sleeps");
    let mut bot = Running(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?);
    let (input, output) = bot.0.stdin.as_mut().zip(bot.0.stdout.as_mut()).ok_or("no pipes")?;
    let [reply] = medians(400, || {
        let asked = Instant::now();
        input.write_all(b"\n")?;
        output.read_exact(&mut [0; b"rock\n".len()])?;
        Ok([asked.elapsed()])
    })?;
    Ok(reply)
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
