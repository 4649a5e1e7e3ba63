//! What confinement adds to a bot's start and to a reply's round trip, with `cat` for a bot.

use std::io;
use std::time::{Duration, Instant};

use joute_game::{BySide, Side, Table};
use joute_host::{Confinement, Host, Launch, Limits, LiveTable, Occupant, Quota, Role};

const PROCESSES: usize = 300;
const ROUND_TRIPS: u32 = 3000;

struct Sample {
    /// From before the spawn to the first reply.
    start: Duration,
    /// The mean, so that the patrols in between count.
    round_trip: Duration,
}

fn main() -> io::Result<()> {
    let host = Host::default();
    let free = Launch::new("/bin/cat");
    let confined =
        Launch { confinement: Some(Confinement::new(Role::Bot, Quota::BOT)), ..free.clone() };
    // In turns, so that whatever else the machine does falls on both alike.
    let pairs = (0..PROCESSES).map(|_| Ok([sample(&host, &free)?, sample(&host, &confined)?]));
    let pairs = pairs.collect::<io::Result<Vec<_>>>()?;

    let medians = |figure: fn(&Sample) -> Duration| {
        [0, 1].map(|kind| {
            let mut figures: Vec<Duration> = pairs.iter().map(|pair| figure(&pair[kind])).collect();
            figures.sort();
            figures[PROCESSES / 2]
        })
    };
    let [free, confined] = medians(|sample| sample.start);
    println!(
        "start:      {free:.2?} free, {confined:.2?} confined: {:.2?} more",
        confined.saturating_sub(free)
    );
    let [free, confined] = medians(|sample| sample.round_trip);
    println!(
        "round trip: {free:.2?} free, {confined:.2?} confined: {:.3} times",
        confined.div_duration_f64(free)
    );
    Ok(())
}

fn sample(host: &Host, launch: &Launch) -> io::Result<Sample> {
    let occupants = BySide::new(Occupant::Program(launch.clone()), Occupant::Absent(String::new()));
    let mut table = LiveTable::new(host, occupants, Limits::default());
    let mut time = |exchanges: u32| -> io::Result<Duration> {
        let start = Instant::now();
        for _ in 0..exchanges {
            table
                .exchange(Side::First, b"rock\n")?
                .map_err(|fault| io::Error::other(fault.detail))?;
        }
        Ok(start.elapsed() / exchanges)
    };
    Ok(Sample { start: time(1)?, round_trip: time(ROUND_TRIPS)? })
}
