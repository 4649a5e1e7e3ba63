//! How soon a served ladder of 200 entrants and 2,000 versions shows a result.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use joute_config::{Config, ContestFile, RECOGNISERS, Source, find_game};
use joute_entry::Spec;
use joute_runner::Runtime;
use joute_sandbox::Cancellation;
use joute_tournament::{LadderState, Plan, Served, Upload};
use rusqlite::Connection;
use serde_json::Value;

use crate::Result;
use crate::harness::{Harness, Running, percentile};

const ENTRANTS: usize = 200;
const VERSIONS: usize = 2000;
/// Uploaded together, while the history is made.
const BATCH: usize = 20;
/// Uploaded one by one, while the delay is measured.
const WATCHED: usize = 30;
const POLL: Duration = Duration::from_millis(10);

/// Plays as the server does, but with built-ins for uploads, so that a term takes minutes.
struct Term {
    plan: Plan,
    runtime: Runtime,
}

pub(crate) fn measure(harness: &Harness) -> Result<()> {
    let term = Term::new(&harness.path("results"))?;
    for versions in (ENTRANTS..=VERSIONS).step_by(BATCH) {
        term.play(versions)?;
    }
    let mut command = harness.joute("serve results --listen 0 --json");
    let mut server = Running(command.stdout(Stdio::piped()).spawn()?);
    let greeting = BufReader::new(server.0.stdout.as_mut().ok_or("no pipe")?)
        .lines()
        .next();
    let greeting: Value = serde_json::from_str(&greeting.ok_or("the server did not start")??)?;
    let summary = format!(
        "{}data/summary.json",
        greeting["url"].as_str().unwrap_or_default()
    );

    let path = harness.path("results/results.db");
    let is_over = AtomicBool::new(false);
    let mut delays = thread::scope(|scope| {
        let watcher = scope.spawn(|| watch(&path, &summary, &is_over));
        let played = (1..=WATCHED).try_for_each(|more| {
            term.play(VERSIONS + more)?;
            // So that uploads fall at any point of the server's own rhythm.
            thread::sleep(Duration::from_millis(37 * more as u64));
            Ok(())
        });
        is_over.store(true, Relaxed);
        played.and(watcher.join().expect("the watcher does not panic"))
    })?;
    let [median, most] = [50, 100].map(|percent| percentile(&mut delays, percent));
    let matches = stored_matches(&Connection::open(&path)?)?;
    let mebibytes = path.metadata()?.len() >> 20;
    println!(
        "| {matches} matches, {mebibytes} MiB | {} results seen | median {median:.0?} | most {most:.0?} |",
        delays.len()
    );
    Ok(())
}

impl Term {
    fn new(out: &Path) -> Result<Term> {
        let options = [
            ("format", "ladder"),
            ("rounds", "10"),
            ("noise", "0.1"),
            ("seed", "1"),
        ];
        let source =
            (options.iter()).fold(Source::default(), |all, (key, value)| all.with(key, value));
        let config = Config::parse(source.with("out", out.display()))?;
        Ok(Term {
            plan: ContestFile::of_game(find_game("dilemma")?).plan(&config)?,
            runtime: Runtime::open(config.jobs(), |_| ())?,
        })
    }

    /// Until it rests, with the latest of that many versions. The entrants upload in turn.
    fn play(&self, versions: usize) -> Result<()> {
        let strategies = &self.plan.rules.game().built_ins()[1..];
        let upload = |number: usize| {
            let entrant = number % ENTRANTS;
            let strategy = strategies[(entrant + number / ENTRANTS) % strategies.len()].name;
            Ok(Upload {
                spec: Spec::parse(
                    &format!("s{entrant}=@{strategy}"),
                    Path::new(""),
                    RECOGNISERS,
                )?,
                number: number as i64,
                ruling: None,
                checks: None,
            })
        };
        let served = Served {
            uploads: (versions - ENTRANTS..versions)
                .map(upload)
                .collect::<Result<_>>()?,
            ladder: Some(LadderState::Open),
            ..Served::default()
        };
        (self.plan).run(&self.runtime, &served, &Cancellation::default(), || ())?;
        Ok(())
    }
}

/// For each commit that it sees, the time until the spectators' standings count its matches.
fn watch(database: &Path, summary: &str, is_over: &AtomicBool) -> Result<Vec<Duration>> {
    let database = Connection::open(database)?;
    let agent = ureq::Agent::config_builder()
        .proxy(None)
        .build()
        .new_agent();
    let mut known = stored_matches(&database)?;
    let mut awaited = Vec::new();
    let mut delays = Vec::new();
    while !(is_over.load(Relaxed) && awaited.is_empty()) {
        let stored = stored_matches(&database)?;
        if std::mem::replace(&mut known, stored) < stored {
            awaited.push((stored, Instant::now()));
        }
        let shown: Value =
            serde_json::from_slice(&agent.get(summary).call()?.body_mut().read_to_vec()?)?;
        let shown: u64 = ["matches", "retired"]
            .iter()
            .filter_map(|key| shown[key].as_u64())
            .sum();
        let arrived = awaited.extract_if(.., |(matches, _)| *matches <= shown);
        delays.extend(arrived.map(|(_, since)| since.elapsed()));
        thread::sleep(POLL);
    }
    Ok(delays)
}

fn stored_matches(database: &Connection) -> Result<u64> {
    Ok(database.query_row("SELECT max(id) FROM matches", [], |row| row.get(0))?)
}
