//! Opponents to train and measure against, and matches with them.

use std::cell::RefCell;
use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::rc::Rc;

use joute_game::{Bot, BySide, Game, LocalTable, Settings, Setup, Side, seed};
use joute_matrix::Move;
use joute_rps::{Payoff, RockPaperScissors, Throw};

const BRIDGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/sparring/roshambo.py");
const PHP_ADAPTER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/rps-adapter");
const PHP_SEEDER: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../crates/entry/php/seed.php"
);

/// Each round's throws: the champion's, then its opponent's.
pub(crate) type Throws = Vec<(Throw, Throw)>;

pub(crate) struct Opponent {
    pub(crate) name: String,
    kind: Kind,
}

enum Kind {
    /// One process plays every match of all 43 bots, which saves Python's start-up.
    RoShamBo(Rc<RefCell<Process>>),
    Class {
        php: String,
        file: String,
    },
}

impl Opponent {
    pub(crate) fn roshambo_bots(python: &str) -> io::Result<Vec<Opponent>> {
        let list = Command::new(python).args([BRIDGE, "--list"]).output()?;
        if !list.status.success() {
            return Err(io::Error::other(String::from_utf8_lossy(&list.stderr)));
        }
        let bridge = Process::start(Command::new(python).arg(BRIDGE))?;
        let opponent = |name: &str| Opponent {
            name: name.into(),
            kind: Kind::RoShamBo(bridge.clone()),
        };
        Ok(String::from_utf8_lossy(&list.stdout)
            .lines()
            .map(opponent)
            .collect())
    }

    /// The class runs unconfined and without a time limit.
    pub(crate) fn class(php: &str, file: &str) -> Opponent {
        let name = Path::new(file)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        let kind = Kind::Class {
            php: php.into(),
            file: file.into(),
        };
        Opponent {
            name: name.trim_end_matches("Player").into(),
            kind,
        }
    }

    pub(crate) fn play(
        &self,
        champion: Box<dyn Bot>,
        rounds: u32,
        payoff: Payoff,
        seed: u64,
    ) -> io::Result<Throws> {
        let seed = seed::derive(seed, &[self.name.as_bytes()]);
        let setup = Setup::new(seed, BySide::new("champion", &self.name));
        let process = self.process(setup.bot_seed(Side::Second))?;
        let throws = Rc::new(RefCell::new(Throws::new()));
        let log = Rc::clone(&throws);
        let opponent = move |line: &[u8], reply: &mut Vec<u8>| {
            log.borrow_mut().extend(throws_told(line));
            // The referee reports the missing reply as a fault.
            process.borrow_mut().exchange(line, reply).ok();
        };

        let settings = Settings::default()
            .with("rounds", rounds)
            .with("payoff", payoff.to_string());
        let rules = RockPaperScissors
            .configure(&settings)
            .map_err(io::Error::other)?;
        let mut table = LocalTable::new(BySide::new(champion, Box::new(opponent)));
        let outcome = rules.referee(&setup, &mut table)?;
        match outcome.seats.iter().find_map(|seat| seat.fault.as_ref()) {
            Some(fault) => Err(io::Error::other(format!(
                "against {}: {fault:?}",
                self.name
            ))),
            None => Ok(throws.take()),
        }
    }

    fn process(&self, seed: u64) -> io::Result<Rc<RefCell<Process>>> {
        match &self.kind {
            Kind::RoShamBo(bridge) => Ok(Rc::clone(bridge)),
            Kind::Class { php, file } => Process::start(
                Command::new(php)
                    .args([
                        "-d",
                        &format!("auto_prepend_file={PHP_SEEDER}"),
                        &write_adapter()?,
                        file,
                    ])
                    .env(seed::VARIABLE, seed.to_string())
                    .stderr(Stdio::null()),
            ),
        }
    }
}

fn throws_told(line_to_opponent: &[u8]) -> Option<(Throw, Throw)> {
    let mut throws = line_to_opponent
        .split(|&byte| byte == b' ')
        .skip(1)
        .map(Throw::parse);
    let opponent = throws.next()??;
    let champion = throws.next()??;
    Some((champion, opponent))
}

struct Process {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Process {
    fn start(command: &mut Command) -> io::Result<Rc<RefCell<Process>>> {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let output = BufReader::new(child.stdout.take().expect("stdout is piped"));
        Ok(Rc::new(RefCell::new(Process { child, output })))
    }

    fn exchange(&mut self, line: &[u8], reply: &mut Vec<u8>) -> io::Result<()> {
        self.child
            .stdin
            .as_mut()
            .expect("stdin is piped")
            .write_all(&[line, b"\n"].concat())?;
        if !line.starts_with(b"end") {
            self.output.read_until(b'\n', reply)?;
        }
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Waiting closes the input, at which both adapters exit.
        self.child.wait().ok();
    }
}

/// Puts the adapter's files side by side, as joute does, and gives the one to run.
fn write_adapter() -> io::Result<String> {
    let adapter = RockPaperScissors.entry_formats().php_class.as_ref();
    let adapter = adapter.expect("the game plays classes");
    fs::create_dir_all(PHP_ADAPTER)?;
    for (name, source) in [adapter.files, adapter.game_files].concat() {
        fs::write(Path::new(PHP_ADAPTER).join(name), source)?;
    }
    Ok(format!("{PHP_ADAPTER}/{}", adapter.play_script))
}
