//! The least that any referee could do: start the same bots under the same confinement, and exchange
//! the same bytes with blocking reads. It judges nothing, times nothing and stores nothing.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use joute_entry::{Form, PhpChoice, Policy, Purpose, Runner, Spec, Workshop};
use joute_game::{BySide, Game, Record, Rules, Side, Traffic, Wiretap, seed};
use joute_host::{Host, Launch, Quota, claim_core};

use crate::Result;
use crate::rig::{Rig, Running};

const TURNS_OF_BATTLESHIP: usize = 200;

/// The matches of the rig's latest tournament, ready to be played again.
pub(crate) struct Floor {
    matches: Vec<(BySide<Launch>, Dialogue)>,
    scratch_root: PathBuf,
}

enum Dialogue {
    Recorded(Vec<Line>),
    /// Real Battleship entries have randomness of their own, so each is told what the other says.
    Relayed,
}

enum Line {
    To(Side, Vec<u8>),
    From(Side, Vec<u8>),
}

struct Bot {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    reply: Vec<u8>,
    _process: Running,
}

impl Floor {
    pub(crate) fn prepare(rig: &Rig, game: &dyn Game, bots: &[PathBuf]) -> Result<Floor> {
        let records = rig.records()?;
        let rules = game.configure(&records[0].settings)?;
        let launches = launches(rig, &*rules, bots)?;
        let prepare = |record: &Record| {
            let launch = |side| {
                let seed = record.setup().bot_seed(side).to_string();
                launches[&record.seats[side].name].clone().variable(seed::VARIABLE, seed)
            };
            let dialogue = match game.name() {
                "battleship" => Dialogue::Relayed,
                _ => Dialogue::Recorded(lines(record, &*rules)?),
            };
            Ok((BySide::from_fn(launch), dialogue))
        };
        Ok(Floor {
            matches: records.iter().map(prepare).collect::<Result<_>>()?,
            scratch_root: rig.path(""),
        })
    }

    /// On every core, with a core for each match as joute has.
    pub(crate) fn time(&self) -> Result<Duration> {
        let (cores, next, started) =
            (thread::available_parallelism()?.get(), &AtomicUsize::new(0), Instant::now());
        let work = |table| {
            claim_core(table, cores);
            let mut matches = std::iter::from_fn(|| self.matches.get(next.fetch_add(1, Relaxed)));
            matches
                .try_for_each(|(launches, dialogue)| play(launches, dialogue, &self.scratch_root))
        };
        thread::scope(|scope| {
            let tables = Vec::from_iter((0..cores).map(|table| scope.spawn(move || work(table))));
            tables.into_iter().try_for_each(|table| table.join().expect("a table does not panic"))
        })?;
        Ok(started.elapsed())
    }
}

fn launches(rig: &Rig, rules: &dyn Rules, bots: &[PathBuf]) -> Result<HashMap<String, Launch>> {
    let policy = Policy {
        purpose: Purpose::Tournament,
        sandbox: Some(Quota::BOT),
        php: PhpChoice::default(),
        build_timeout: Duration::from_secs(300),
        composer_repository: None,
        form: Form::Any,
    };
    let (host, specs) = (
        Host::default(),
        bots.iter().map(|bot| Ok(Spec::from_path(bot)?)).collect::<Result<Vec<_>>>()?,
    );
    let entries =
        Workshop::new(rules, &host, &rig.path("floor"), policy)?.prepare(&specs, || ())?;
    let launch = |entry: joute_entry::Entry| match entry.runner {
        Runner::Program(launch) => Ok((entry.name, launch)),
        _ => Err(format!("{} cannot run", entry.name).into()),
    };
    entries.into_iter().map(launch).collect()
}

fn lines(record: &Record, rules: &dyn Rules) -> io::Result<Vec<Line>> {
    let mut lines = Vec::new();
    let note = |side, traffic: Traffic| match traffic {
        Traffic::Sent(bytes) => lines.push(Line::To(side, bytes.into())),
        Traffic::Replied(bytes) => lines.push(Line::From(side, bytes.into())),
        Traffic::Failed(_) => {}
    };
    rules.referee(&record.setup(), &mut Wiretap::new(&mut record.playback(), note))?;
    Ok(lines)
}

fn play(launches: &BySide<Launch>, dialogue: &Dialogue, scratch_root: &Path) -> io::Result<()> {
    let mut cells = Vec::new();
    let mut bots = BySide::try_from_fn(|side| {
        let (mut command, cell) = launches[side].bare_command(scratch_root)?;
        cells.push(cell);
        let mut child = command.stderr(Stdio::null()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are pipes");
        io::Result::Ok(Bot {
            input,
            output: BufReader::new(output),
            reply: Vec::new(),
            _process: Running(child),
        })
    })?;
    let Dialogue::Recorded(lines) = dialogue else { return relay(&mut bots) };
    for line in lines {
        match line {
            Line::To(side, bytes) => bots[*side].input.write_all(bytes)?,
            Line::From(side, recorded)
                if bots[*side].read()?.trim_ascii() == recorded.trim_ascii() => {}
            Line::From(..) => return Err(io::Error::other("a bot did not repeat its match")),
        }
    }
    Ok(())
}

fn relay(bots: &mut BySide<Bot>) -> io::Result<()> {
    for shooter in Side::BOTH.into_iter().cycle().take(TURNS_OF_BATTLESHIP) {
        let shot = bots[shooter].ask(b"your turn\n")?;
        let answer = bots[!shooter].ask(&shot)?;
        if bots[shooter].ask(&answer)? != b"ok\n" || answer == b"won\n" {
            break;
        }
    }
    Ok(())
}

impl Bot {
    fn read(&mut self) -> io::Result<&[u8]> {
        self.reply.clear();
        self.output.read_until(b'\n', &mut self.reply)?;
        Ok(&self.reply)
    }

    /// Once either bot has died, the replies are empty.
    fn ask(&mut self, line: &[u8]) -> io::Result<Vec<u8>> {
        if line.is_empty() || self.input.write_all(line).is_err() {
            return Ok(Vec::new());
        }
        self.read().map(Vec::from)
    }
}
