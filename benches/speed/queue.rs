//! What the queue carries, and what a match costs its leader and its database. The leader, the
//! workers and a throwaway PostgreSQL all share this machine.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/cli/queue/server.rs"]
mod server;

use std::fs;
use std::path::Path;
use std::process::Stdio;

use crate::Result;
use crate::harness::{Harness, Running, time};
use server::Server;

/// Matches that cost next to nothing to play, so that the queue is what is measured.
const SHORTEST: &str = "rps @rock @random --rounds 1";

/// The pair that plays, the matches and the workers.
const LOADS: [(&str, u32, usize); 4] = [
    (SHORTEST, 100_000, 3),
    (SHORTEST, 100_000, 30),
    ("battleship @random @hunter", 20_000, 3),
    ("filler @heatmap @heatmap --map map02", 20, 3),
];

/// The unit of the times in `/proc`, on every Linux.
const TICKS_A_SECOND: f64 = 100.0;

pub(crate) fn measure(joute: &Path) -> Result<()> {
    println!("| Matches | Workers | Matches a second | Leader | PostgreSQL | Record |");
    LOADS
        .into_iter()
        .try_for_each(|(pair, matches, workers)| carry(joute, pair, matches, workers))
}

fn carry(joute: &Path, pair: &str, matches: u32, workers: usize) -> Result<()> {
    let server = Server::start();
    let harness = Harness::new(joute)?;
    let work = format!("worker {} --jobs 1", server.url("joute_worker"));
    let start_worker = |_| {
        harness
            .joute(&work)
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
    };
    let running = (0..workers)
        .map(start_worker)
        .collect::<std::io::Result<Vec<_>>>()?;

    let mut run = harness.tournament(&format!(
        "{pair} --games {matches} --queue {}",
        server.url("joute")
    ))?;
    let before = childrens_seconds("self")?;
    let elapsed = time(run.stderr(Stdio::null()))?;
    let leader = childrens_seconds("self")? - before;

    // A connection's process is counted once it has ended.
    drop(running);
    let mut admin = server.client("postgres", "postgres");
    while !admin
        .query("SELECT FROM pg_stat_activity WHERE datname = 'joute'", &[])?
        .is_empty()
    {}
    let pid_file = fs::read_to_string(server.path("data/postmaster.pid"))?;
    let database = childrens_seconds(pid_file.lines().next().unwrap_or_default())?;

    let store = rusqlite::Connection::open(harness.path("results/results.db"))?;
    let mean_size = "SELECT avg(length(json_zlib)) FROM records";
    let bytes: f64 = store.query_row(mean_size, [], |row| row.get(0))?;
    let rate = f64::from(matches) / elapsed.as_secs_f64();
    let [leader, database] = [leader, database].map(|seconds| 1e3 * seconds / f64::from(matches));
    println!(
        "| {matches} of `{pair}` | {workers} | {rate:.1} | {leader:.3} ms | {database:.3} ms | \
         {bytes:.0} B |"
    );
    Ok(())
}

/// The processor time of the children that a process has waited for.
fn childrens_seconds(process: &str) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    let after_name = stat.rsplit(") ").next().unwrap_or_default();
    let user_and_system = after_name
        .split(' ')
        .skip(13)
        .take(2)
        .map(str::parse::<f64>);
    Ok(user_and_system.sum::<std::result::Result<f64, _>>()? / TICKS_A_SECOND)
}
