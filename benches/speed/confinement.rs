//! What confinement adds to a bot's start and to a reply's round trip, with `cat` for a bot.

use std::io;
use std::time::{Duration, Instant};

use joute_game::{BySide, Message, Seat, Table};
use joute_sandbox::{Confinement, Launch, Limits, LiveTable, Participant, Quota, Role, Supervisor};

use crate::Result;
use crate::harness::{compare, medians};

const PROCESSES: usize = 100;
const ROUND_TRIPS: u32 = 3000;

pub(crate) fn measure() -> Result<()> {
    let supervisor = Supervisor::default();
    let free = Launch::new("/bin/cat");
    let confined = Launch {
        confinement: Some(Confinement::new(Role::Bot, Quota::BOT)),
        ..free.clone()
    };
    let [free_start, free_trip, start, trip] = medians(PROCESSES, || {
        let [a, b] = sample(&supervisor, &free)?;
        let [c, d] = sample(&supervisor, &confined)?;
        Ok([a, b, c, d])
    })?;
    compare(
        "From the spawn to the first reply",
        ("confined", start),
        ("free", free_start),
    );
    compare(
        "A reply's round trip",
        ("confined", trip),
        ("free", free_trip),
    );
    Ok(())
}

/// The start, then the mean round trip, so that the patrols in between count.
fn sample(supervisor: &Supervisor, launch: &Launch) -> io::Result<[Duration; 2]> {
    let participants = BySide::new(
        Participant::Program(launch.clone()),
        Participant::Absent(Message::plain("")),
    );
    let mut table = LiveTable::new(supervisor, participants, Limits::default());
    let mut time = |exchanges: u32| -> io::Result<Duration> {
        let start = Instant::now();
        for _ in 0..exchanges {
            table
                .exchange(Seat::FIRST, b"rock\n")?
                .map_err(|fault| io::Error::other(fault.detail.to_string()))?;
        }
        Ok(start.elapsed() / exchanges)
    };
    Ok([time(1)?, time(ROUND_TRIPS)?])
}
