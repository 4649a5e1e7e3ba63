//! The processor time that `filler-vm` takes itself, without its players', beside that of 42's referee.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

use crate::Result;
use crate::harness::{Harness, Running, compare, time};

const GAMES: u32 = 40;

/// Both referees play the same seeds in turn, between two processes of `@heatmap`.
pub(crate) fn measure(harness: &Harness, original: &Path, maps: &Path) -> Result<()> {
    time(&mut harness.joute("bot filler heatmap --write heatmap"))?;
    for map in ["map00", "map01"] {
        let mut totals = [Duration::ZERO; 2];
        for seed in 1..=GAMES {
            let mut ruby = harness.command("ruby", "");
            ruby.arg(original);
            let game = format!("-p1 ./heatmap -p2 ./heatmap -q -s {seed} -f");
            for (total, mut referee) in totals.iter_mut().zip([ruby, harness.joute("filler-vm")]) {
                *total += own_time(referee.args(game.split(' ')).arg(maps.join(map)))?;
            }
        }
        let [original, joute] = totals.map(|total| total / GAMES);
        let work = format!("The referee's own processor time for a game on {map}");
        compare(&work, ("original", original), ("`filler-vm`", joute));
    }
    Ok(())
}

/// A process's clock can be read between its exit and its reaping, and leaves its children out.
fn own_time(referee: &mut Command) -> Result<Duration> {
    let mut process = Running(
        referee
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?,
    );
    let id = Pid::from_child(&process.0);
    waitid(
        WaitId::Pid(id),
        WaitIdOptions::EXITED | WaitIdOptions::NOWAIT,
    )?;
    let clock = nix::time::clock_getcpuclockid(nix::unistd::Pid::from_raw(id.as_raw_pid()))?;
    let printed = std::io::read_to_string(process.0.stdout.take().ok_or("no pipe")?)?;
    if !printed.contains("== X fin") {
        return Err(format!("{referee:?} did not finish its game").into());
    }
    Ok(clock.now()?.into())
}
