//! The command lines and the output of the two original Filler referees, around joute's own.

mod filler_vm;
mod game_engine;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use joute_entry::text_file;
use joute_filler::{Board, MapError, School};
use joute_game::{Side, seed};
use joute_sandbox::{Launch, Participant};

/// Tells the user, on stderr, what the originals leave unsaid.
pub type Note = fn(&str);

/// Takes the program's name and its arguments, and gives the exit status.
type StandIn = fn(&str, &[String], Note) -> io::Result<u8>;

/// Runs a stand-in if joute was called as one, by a subcommand or through a link. This comes before
/// clap, which cannot read `-p1`.
pub fn run_if_called(arguments: &[OsString], note: Note) -> Option<io::Result<ExitCode>> {
    let words: Vec<String> = arguments
        .iter()
        .map(|word| word.to_string_lossy().into())
        .collect();
    let link = Path::new(words.first()?)
        .file_stem()
        .and_then(OsStr::to_str);
    let (stand_in, program): (StandIn, _) = match (link, words.get(1).map(String::as_str)) {
        (Some("filler_vm"), _) => (filler_vm::run, 1),
        // The school ships it as linux_game_engine and m1_game_engine too.
        (Some(link), _) if link.ends_with("game_engine") => (game_engine::run, 1),
        (_, Some("filler-vm")) => (filler_vm::run, 2),
        (_, Some("game-engine")) => (game_engine::run, 2),
        _ => return None,
    };
    let (program, arguments) = words.split_at(program);
    Some(match stand_in(&program.join(" "), arguments, note) {
        // The visualiser has left.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(ExitCode::SUCCESS),
        status => status.map(ExitCode::from),
    })
}

enum BadMap {
    Unreadable(joute_entry::Error),
    Invalid(MapError),
}

/// A missing file with the name of a standard map is that map.
fn read_map(school: School, path: &str) -> Result<Board, BadMap> {
    let path = Path::new(path);
    let name = path
        .file_name()
        .and_then(OsStr::to_str)
        .filter(|_| !path.exists());
    if let Some(board) = name.and_then(|name| Board::standard(school, name)) {
        return Ok(board);
    }
    Board::from_map(school, &text_file::read(path).map_err(BadMap::Unreadable)?)
        .map_err(BadMap::Invalid)
}

impl BadMap {
    fn explanation(&self, path: &str) -> String {
        match self {
            BadMap::Unreadable(error) => error.to_string(),
            BadMap::Invalid(error) => format!("{path}: {error}"),
        }
    }
}

/// The player gets the seed that `joute play` would give it, unless the user has set one.
fn player(launch: Launch, side: Side, game_seed: u64) -> Participant {
    let launch = Launch {
        shows_stderr: true,
        ..launch
    };
    Participant::Program(match std::env::var_os(seed::VARIABLE) {
        Some(_) => launch,
        None => launch.variable(
            seed::VARIABLE,
            seed::for_bot(game_seed, side.seat()).to_string(),
        ),
    })
}

/// Writes what has gathered in one piece, so that a visualiser sees whole turns as they happen.
fn flush(pending: &mut Vec<u8>) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(pending)?;
    pending.clear();
    stdout.flush()
}
