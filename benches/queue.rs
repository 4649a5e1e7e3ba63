//! What the queue carries, and what a match costs its leader and its database. The leader, the
//! workers and a throwaway PostgreSQL all share this machine. An argument, such as `filler`, picks
//! the loads whose pair has it.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/cli/queue/server.rs"]
mod server;

use std::error::Error;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use server::Server;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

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

struct Worker(Child);

impl Drop for Worker {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn main() -> Result<()> {
    println!("| Matches | Workers | Matches a second | Leader | PostgreSQL | Record |");
    println!("|---|---|---|---|---|---|");
    let wanted = env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let mut loads = LOADS.into_iter().filter(|(pair, ..)| pair.contains(&wanted));
    loads.try_for_each(|(pair, matches, workers)| measure(pair, matches, workers))
}

fn measure(pair: &str, matches: u32, workers: usize) -> Result<()> {
    let (server, folder) = (Server::start(), tempfile::tempdir()?);
    let work = format!("worker {} --jobs 1", server.url("joute_worker"));
    let start_worker = |_| joute(folder.path(), &work).spawn().map(Worker);
    let crew = (0..workers).map(start_worker).collect::<std::io::Result<Vec<_>>>()?;

    let run = format!("run {pair} --games {matches} --seed 1 --queue {}", server.url("joute"));
    let (before, started) = (childrens_seconds("self")?, Instant::now());
    let status = joute(folder.path(), &run).stderr(Stdio::inherit()).status()?;
    let (elapsed, leader) = (started.elapsed(), childrens_seconds("self")? - before);
    if !status.success() {
        return Err(format!("the leader ended with {status}").into());
    }

    // A connection's process is counted once it has ended.
    drop(crew);
    let mut admin = server.client("postgres", "postgres");
    while !admin.query("SELECT FROM pg_stat_activity WHERE datname = 'joute'", &[])?.is_empty() {}
    let pid_file = fs::read_to_string(server.path("data/postmaster.pid"))?;
    let database = childrens_seconds(pid_file.lines().next().unwrap_or_default())?;

    let store = rusqlite::Connection::open(folder.path().join("results/results.db"))?;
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

fn joute(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_joute"));
    command.args(line.split(' ')).current_dir(folder).env("XDG_CACHE_HOME", folder);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// The processor time of the children that a process has waited for.
fn childrens_seconds(process: &str) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    let after_name = stat.rsplit(") ").next().unwrap_or_default();
    let user_and_system = after_name.split(' ').skip(13).take(2).map(str::parse::<f64>);
    Ok(user_and_system.sum::<std::result::Result<f64, _>>()? / TICKS_A_SECOND)
}
