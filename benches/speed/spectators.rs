//! A tournament under `serve`, with an audience and without. The audience shares this machine.

use std::io::{self, BufRead, BufReader};
use std::process::Stdio;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use ureq::Agent;

use crate::Result;
use crate::harness::{Harness, Running, percentile};

const SPECTATORS: u64 = 500;
const ENTRIES: usize = 30;
/// As the page does.
const POLL: Duration = Duration::from_secs(2);
const SPELL: Duration = Duration::from_secs(12);
const TURNS: usize = 3;

struct Observer {
    url: String,
    featured: AtomicU64,
}

pub(crate) fn measure(harness: &Harness) -> Result<()> {
    let entries = Vec::from_iter(["@champion", "@hunter"].iter().cycle().take(ENTRIES));
    fs::write(
        harness.path("cup.toml"),
        format!("game = 'battleship'\ngames = 100000\nentries = {entries:?}"),
    )?;
    let mut server = Running(
        harness
            .joute("serve cup.toml --listen 0 --json")
            .stdout(Stdio::piped())
            .spawn()?,
    );
    let greeting = BufReader::new(server.0.stdout.as_mut().ok_or("no pipe")?)
        .lines()
        .next();
    let greeting: Value = serde_json::from_str(&greeting.ok_or("the server did not start")??)?;
    let [url, token] = ["url", "token"].map(|key| greeting[key].as_str().unwrap_or_default());
    agent()
        .post(format!("{url}api/contest/start"))
        .header("authorization", format!("Bearer {token}"))
        .send_empty()?;
    thread::sleep(2 * POLL);

    let observer = Observer {
        url: url.into(),
        featured: AtomicU64::new(1),
    };
    let mut waits = Vec::new();
    let mut played = [0.0; 2];
    for _ in 0..TURNS {
        for (spectators, played) in [0, SPECTATORS].into_iter().zip(&mut played) {
            let before = stored_matches(harness)?;
            let started = Instant::now();
            waits.extend(observer.watch(spectators)?);
            *played += (stored_matches(harness)? - before)
                / started.elapsed().as_secs_f64()
                / TURNS as f64;
        }
    }
    let ([alone, watched], [median, p99, most]) = (
        played,
        [50, 99, 100].map(|percent| percentile(&mut waits, percent)),
    );
    println!(
        "| {} requests | median {median:.1?} | 99th percentile {p99:.1?} | most {most:.1?} |",
        waits.len()
    );
    println!(
        "| Matches a second | watched {watched:.0} | alone {alone:.0} | {:.2} |",
        watched / alone
    );
    Ok(())
}

impl Observer {
    /// Gives how long each request took.
    fn watch(&self, spectators: u64) -> Result<Vec<Duration>> {
        let end = Instant::now() + SPELL;
        thread::scope(|scope| {
            let crowd = Vec::from_iter(
                (0..spectators).map(|seed| scope.spawn(move || self.spectate(seed, end))),
            );
            while Instant::now() < end {
                let summary = agent()
                    .get(format!("{}data/summary.json", self.url))
                    .call()?
                    .body_mut()
                    .read_to_vec()?;
                let featured = serde_json::from_slice::<Value>(&summary)?["featured"][0].as_u64();
                self.featured.store(featured.unwrap_or(1), Relaxed);
                thread::sleep(POLL / 4);
            }
            let waits = crowd
                .into_iter()
                .map(|spectator| spectator.join().expect("a spectator does not panic"));
            Ok(waits.collect::<Result<Vec<_>>>()?.concat())
        })
    }

    /// Loads the page and follows the standings, with a look at something else after two polls in five.
    fn spectate(&self, seed: u64, end: Instant) -> Result<Vec<Duration>> {
        let agent = agent();
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut waits = Vec::new();
        let mut get = |path: &str| -> Result<()> {
            let started = Instant::now();
            let response = agent
                .get(format!("{}{path}", self.url))
                .header("accept-encoding", "gzip")
                .call()?;
            io::copy(&mut response.into_body().into_reader(), &mut io::sink())?;
            waits.push(started.elapsed());
            Ok(())
        };
        thread::sleep(POLL.mul_f64(rng.random()));
        get("")?;
        loop {
            get("data/summary.json")?;
            let featured = self.featured.load(Relaxed);
            match rng.random_range(0..10) {
                0 => get("data/pairs.json")?,
                1 => get(&format!(
                    "data/entries/{}.json",
                    rng.random_range(0..ENTRIES)
                ))?,
                2 => get(&format!("data/replays/{featured}.json"))?,
                3 => get(&format!(
                    "data/replays/{}.json",
                    rng.random_range(1..=featured)
                ))?,
                _ => {}
            }
            if Instant::now() + POLL > end {
                return Ok(waits);
            }
            thread::sleep(POLL);
        }
    }
}

fn agent() -> Agent {
    Agent::config_builder().proxy(None).build().new_agent()
}

fn stored_matches(harness: &Harness) -> Result<f64> {
    let store = rusqlite::Connection::open(harness.path("results/results.db"))?;
    Ok(store.query_row("SELECT max(id) FROM matches", [], |row| row.get(0))?)
}
