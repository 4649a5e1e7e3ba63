//! A game whose referee is a program, beside a loop that only relays the same lines.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::time::{Duration, Instant};

use joute_sandbox::{Confinement, Launch, Quota, Role, Supervisor};

use crate::Result;
use crate::harness::{Harness, Running, compare, medians, time};

/// Requests in a match, and matches.
const WORK: [(usize, usize); 2] = [(200, 200), (10_000, 10)];
const TURNS: usize = 5;
const ASK: &str = r#"{"type":"ask","seat":"#;

/// The bots `one` and `two`, and a folder `game` that still lacks its [length](set_requests).
pub(crate) fn build_game(harness: &Harness) -> Result<()> {
    fs::create_dir(harness.path("game"))?;
    for (source, program) in [
        ("instant_referee", "game/referee"),
        ("echo", "one"),
        ("echo", "two"),
    ] {
        let source = format!("{}/benches/speed/{source}.c", env!("CARGO_MANIFEST_DIR"));
        time(
            harness
                .command("cc", &format!("-O2 -o {program}"))
                .arg(source),
        )?;
    }
    Ok(())
}

pub(crate) fn set_requests(harness: &Harness, asks: usize) -> Result<()> {
    let manifest = format!("referee = './referee {asks}'\nseats = [2, 4]");
    Ok(fs::write(harness.path("game/game.toml"), manifest)?)
}

pub(crate) fn measure(harness: &Harness) -> Result<()> {
    build_game(harness)?;
    for (asks, matches) in WORK {
        set_requests(harness, asks)?;
        let line = format!("game ./one ./two --games {matches} --jobs 1 --no-admission");
        let [joute, floor] = medians(TURNS, || {
            Ok([
                time(&mut harness.tournament(&line)?)?,
                relay_all(harness, asks, matches)?,
            ])
        })?;
        let work = format!("{matches} matches of {asks} requests, with a referee in C");
        compare(&work, ("joute", joute), ("floor", floor));
    }
    Ok(())
}

/// Under the same confinement, and on the same cores.
fn relay_all(harness: &Harness, asks: usize, matches: usize) -> Result<Duration> {
    let launch = |name: &str| {
        let mut launch = Launch::new(harness.path(name));
        launch.confinement = Some(Confinement::new(Role::Bot, Quota::BOT));
        launch.reading([harness.path(name)])
    };
    let launches = [
        launch("game/referee").arguments([asks.to_string()]),
        launch("one"),
        launch("two"),
    ];
    let supervisor = Supervisor::new(1, |_| ());
    let _cores = supervisor.claim_cores();
    let started = Instant::now();
    for _ in 0..matches {
        let mut confinements = Vec::new();
        let mut programs = Vec::new();
        for launch in &launches {
            let (mut command, confinement) = launch.bare_command(&harness.path(""))?;
            confinements.push(confinement);
            let mut child = command.stderr(Stdio::null()).spawn()?;
            let (input, output) = child
                .stdin
                .take()
                .zip(child.stdout.take())
                .ok_or("no pipes")?;
            programs.push(Program {
                input,
                output: BufReader::new(output),
                line: String::new(),
                _process: Running(child),
            });
        }
        let (referee, bots) = programs.split_first_mut().ok_or("no referee")?;
        assert_eq!(relay(referee, bots)?, asks);
    }
    Ok(started.elapsed())
}

/// Gives the number of requests.
fn relay(referee: &mut Program, bots: &mut [Program]) -> Result<usize> {
    let mut answer = "{\"type\":\"start\"}\n".to_owned();
    let mut asks = 0;
    while let Some(ask) = referee.exchange(&answer)?.strip_prefix(ASK) {
        let seat = usize::from(ask.starts_with('1'));
        let line = ask.rsplit('"').nth(1).ok_or("no line")?;
        let reply = bots[seat].exchange(&format!("{line}\n"))?;
        answer = format!("{{\"type\":\"reply\",\"seat\":{seat},\"lines\":[\"{reply}\"]}}\n");
        asks += 1;
    }
    Ok(asks)
}

struct Program {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    line: String,
    _process: Running,
}

impl Program {
    fn exchange(&mut self, line: &str) -> Result<&str> {
        self.input.write_all(line.as_bytes())?;
        self.line.clear();
        self.output.read_line(&mut self.line)?;
        Ok(self.line.trim_end())
    }
}
