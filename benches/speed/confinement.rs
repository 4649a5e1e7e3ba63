//! What confinement adds to a bot's start and to a reply's round trip, with `cat` for a bot.

use std::io;
use std::time::{Duration, Instant};

use joute_game::{BySide, Side, Table};
use joute_host::{Confinement, Host, Launch, Limits, LiveTable, Occupant, Quota, Role};

use crate::Result;
use crate::rig::{compare, medians};

const PROCESSES: usize = 100;
const ROUND_TRIPS: u32 = 3000;

pub(crate) fn measure() -> Result<()> {
    let host = Host::default();
    let free = Launch::new("/bin/cat");
    let confined =
        Launch { confinement: Some(Confinement::new(Role::Bot, Quota::BOT)), ..free.clone() };
    let [free_start, free_trip, start, trip] = medians(PROCESSES, || {
        let ([a, b], [c, d]) = (sample(&host, &free)?, sample(&host, &confined)?);
        Ok([a, b, c, d])
    })?;
    compare("From the spawn to the first reply", ("confined", start), ("free", free_start));
    compare("A reply's round trip", ("confined", trip), ("free", free_trip));
    Ok(())
}

/// The start, then the mean round trip, so that the patrols in between count.
fn sample(host: &Host, launch: &Launch) -> io::Result<[Duration; 2]> {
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
    Ok([time(1)?, time(ROUND_TRIPS)?])
}
