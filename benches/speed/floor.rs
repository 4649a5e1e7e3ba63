//! The least that any referee could do: start the same bots under the same confinement, and exchange
//! the same bytes with blocking reads. It judges nothing, times nothing and stores nothing.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use joute_entry::{EntryBuilder, PhpChoice, Policy, Purpose, Recognisers, Runner, Spec};
use joute_game::{BySide, Game, Record, Rules, Side, seed};
use joute_sandbox::{Launch, Quota, Supervisor};
use rustix::process::{Pid, Signal, kill_process_group};

use crate::Result;
use crate::dialogue::{self, Line};
use crate::harness::{Harness, Running};

const TURNS_OF_BATTLESHIP: usize = 200;
/// As long as joute and the original wait for a reply.
const LONGEST_RELAY: Duration = Duration::from_secs(5);

/// The matches of the rig's latest tournament, ready to be played again.
pub(crate) struct Floor {
    matches: Vec<(BySide<Launch>, Dialogue)>,
    scratch_root: PathBuf,
}

enum Dialogue {
    /// If joute stopped each bot outside its turn, so does the floor.
    Recorded { path: PathBuf, pauses: bool },
    /// Real Battleship entries have randomness of their own, so each is told what the other says.
    Relayed,
}

struct Bot {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    reply: Vec<u8>,
    process: Running,
}

impl Floor {
    pub(crate) fn prepare(
        harness: &Harness,
        game: &dyn Game,
        bots: &[PathBuf],
        pauses: bool,
    ) -> Result<Floor> {
        let records = harness.records()?;
        let rules = game.configure(&records[0].settings)?;
        let launches = launches(harness, &*rules, bots)?;
        let prepare = |(index, record): (usize, &Record)| {
            let launch = |side| {
                let seed = record.setup().bot_seed(side).to_string();
                launches[&record.seats[side].name]
                    .clone()
                    .variable(seed::VARIABLE, seed)
            };
            let dialogue = match game.name() {
                "battleship" => Dialogue::Relayed,
                _ => {
                    let path = harness.path(&format!("dialogue{index}"));
                    dialogue::write(&path, record, &*rules)?;
                    Dialogue::Recorded { path, pauses }
                }
            };
            Ok((BySide::from_fn(launch), dialogue))
        };
        Ok(Floor {
            matches: records
                .iter()
                .enumerate()
                .map(prepare)
                .collect::<Result<_>>()?,
            scratch_root: harness.path(""),
        })
    }

    /// On every core, with a core for each match as joute has.
    pub(crate) fn time(&self) -> Result<Duration> {
        let cores = thread::available_parallelism()?.get();
        let next = &AtomicUsize::new(0);
        let started = Instant::now();
        let supervisor = Supervisor::new(cores, |_| ());
        let work = || {
            let _cores = supervisor.claim_cores();
            let (watchdog, to_watch) = mpsc::channel();
            thread::spawn(|| watch(to_watch));
            let mut matches = std::iter::from_fn(|| self.matches.get(next.fetch_add(1, Relaxed)));
            matches.try_for_each(|(launches, dialogue)| {
                play(launches, dialogue, &self.scratch_root, &watchdog)
            })
        };
        thread::scope(|scope| {
            let tables = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
            tables
                .into_iter()
                .try_for_each(|table| table.join().expect("a table does not panic"))
        })?;
        Ok(started.elapsed())
    }
}

fn launches(
    harness: &Harness,
    rules: &dyn Rules,
    bots: &[PathBuf],
) -> Result<HashMap<String, Launch>> {
    let recognisers = Recognisers::of(joute_registry::GAMES);
    let policy = Policy {
        purpose: Purpose::Tournament,
        sandbox: Some(Quota::BOT),
        php: PhpChoice::default(),
        build_timeout: Duration::from_secs(300),
        composer_repository: None,
        recognisers,
        form: None,
    };
    let supervisor = Supervisor::default();
    let specs = bots
        .iter()
        .map(|bot| Ok(Spec::from_path(bot, recognisers)?))
        .collect::<Result<Vec<_>>>()?;
    let entries = EntryBuilder::new(rules, &supervisor, &harness.path("floor"), policy)?
        .prepare(&specs, || ())?;
    let launch = |entry: joute_entry::Entry| match entry.runner {
        Runner::Program(launch) => Ok((entry.name, launch)),
        _ => Err(format!("{} cannot run", entry.name).into()),
    };
    entries.into_iter().map(launch).collect()
}

/// Is told each match's processes, and kills those of a match in which a bot hangs.
fn watch(matches: Receiver<Vec<Pid>>) {
    let mut playing = Vec::new();
    loop {
        match matches.recv_timeout(LONGEST_RELAY) {
            Ok(processes) => playing = processes,
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                playing
                    .drain(..)
                    .for_each(|process| _ = kill_process_group(process, Signal::KILL));
            }
        }
    }
}

fn play(
    launches: &BySide<Launch>,
    dialogue: &Dialogue,
    scratch_root: &Path,
    watchdog: &Sender<Vec<Pid>>,
) -> io::Result<()> {
    let mut cells = Vec::new();
    let mut bots = BySide::try_from_fn(|side| {
        let (mut command, cell) = launches[side].bare_command(scratch_root)?;
        cells.push(cell);
        let mut child = command.stderr(Stdio::null()).spawn()?;
        let (input, output) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .expect("both are pipes");
        io::Result::Ok(Bot {
            input,
            output: BufReader::new(output),
            reply: Vec::new(),
            process: Running(child),
        })
    })?;
    let Dialogue::Recorded { path, pauses } = dialogue else {
        let _ = watchdog.send(bots.iter().map(Bot::pid).collect());
        return relay(&mut bots);
    };
    let signal = |bot: &Bot, signal| {
        if *pauses {
            Ok(kill_process_group(bot.pid(), signal)?)
        } else {
            Ok(())
        }
    };
    dialogue::read(path, |line| match line {
        Line::To(side, bytes) => {
            bots[side].input.write_all(bytes)?;
            signal(&bots[side], Signal::CONT)
        }
        Line::From(side, recorded) if bots[side].read()?.trim_ascii() == recorded.trim_ascii() => {
            signal(&bots[side], Signal::STOP)
        }
        Line::From(..) => Err(io::Error::other("a bot did not repeat its match")),
    })
}

fn relay(bots: &mut BySide<Bot>) -> io::Result<()> {
    for shooter in Side::BOTH.into_iter().cycle().take(TURNS_OF_BATTLESHIP) {
        let shot = bots[shooter].ask(b"your turn\n")?;
        let answer = bots[!shooter].ask(&shot)?;
        let is_answer = matches!(answer.trim_ascii(), b"miss" | b"hit" | b"sunk" | b"won");
        if !is_answer || bots[shooter].ask(&answer)? != b"ok\n" || answer == b"won\n" {
            break;
        }
    }
    Ok(())
}

impl Bot {
    fn pid(&self) -> Pid {
        Pid::from_child(&self.process.0)
    }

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
