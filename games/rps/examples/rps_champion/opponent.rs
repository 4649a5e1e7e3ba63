//! Opponents to train and measure against, and matches with them.

use std::cell::RefCell;
use std::fs;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;

use joute_game::{Bot, BySide, Game, LocalTable, Settings, Setup, Side, seed};
use joute_matrix::Move;
use joute_rps::{Payoff, RockPaperScissors, Throw};

use crate::process::Process;

const BRIDGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/sparring/roshambo.py");
const PHP_ADAPTER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/rps-adapter");
const PHP_SEEDER: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../crates/entry/php/seed.php"
);
const PYTHON_ADAPTER: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/adapters/python/joute_adapter.py"
);
const PYTHON_MODULES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/entry/python");
/// Runs its arguments with 5 s of processor time and 2 GiB, since some scripts never stop.
const LIMITED: &str = r#"ulimit -c 0; ulimit -t 5; ulimit -v 2097152; exec "$@""#;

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
    Script {
        python: String,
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
        let bridge = Rc::new(RefCell::new(bridge));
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
        let kind = Kind::Class {
            php: php.into(),
            file: file.into(),
        };
        Opponent {
            name: stem(file).trim_end_matches("Player").into(),
            kind,
        }
    }

    /// A script of rpscontest.com, which runs unconfined on Python 2.7.
    pub(crate) fn script(python: &str, file: &str) -> Opponent {
        let kind = Kind::Script {
            python: python.into(),
            file: file.into(),
        };
        Opponent {
            name: stem(file),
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
                "against {}: {:?}",
                self.name, fault.kind
            ))),
            None => Ok(throws.take()),
        }
    }

    fn process(&self, seed: u64) -> io::Result<Rc<RefCell<Process>>> {
        let mut command;
        match &self.kind {
            Kind::RoShamBo(bridge) => return Ok(Rc::clone(bridge)),
            Kind::Class { php, file } => {
                let seeder = format!("auto_prepend_file={PHP_SEEDER}");
                command = Command::new(php);
                command.args(["-d", &seeder, &write_adapter()?, file]);
            }
            Kind::Script { python, file } => {
                command = Command::new("sh");
                command.args(["-c", LIMITED, "sh", python, "-B", "-S"]);
                command.args([PYTHON_ADAPTER, "rpscontest", "2", file]);
                command.env("PYTHONPATH", PYTHON_MODULES);
            }
        }
        command.env(seed::VARIABLE, seed.to_string());
        command.stderr(Stdio::null());
        Ok(Rc::new(RefCell::new(Process::start(&mut command)?)))
    }
}

fn stem(file: &str) -> String {
    let stem = Path::new(file).file_stem().unwrap_or_default();
    stem.to_string_lossy().into()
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
