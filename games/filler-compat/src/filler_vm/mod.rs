//! `joute filler-vm`: 42's referee.

mod arguments;
mod keyboard;
mod printer;

use std::fs::File;
use std::io::{self, Write};

use joute_filler::{Board, Dealer, MapError, Referee, RubyInteger, RuleSet, School};
use joute_game::{BySide, End, Side, Table};
use joute_sandbox::{Limits, LiveTable, Supervisor, wait_politely};

use crate::{BadMap, Note, flush, player, read_map};
use arguments::{Arguments, launch, usage};
use keyboard::Keyboard;
use printer::Printer;

const TRACE: &str = "filler.trace";

/// The original's exit statuses. That of a finished game is the winner's number, or 0.
#[derive(Clone, Copy)]
enum Refusal {
    MapTooSmall = 21,
    Usage = 42,
    WrongMap = 251,
    NoTrace = 252,
    BadPlayer = 253,
    UnreadableMap = 255,
}

pub(super) fn run(program: &str, words: &[String], note: Note) -> io::Result<u8> {
    let arguments = Arguments::read(words);
    let Some(map) = arguments.map else {
        return refuse(Refusal::Usage, usage(program));
    };
    let seed = arguments.pick_seed();
    let trace =
        File::create(TRACE).and_then(|mut trace| writeln!(trace, "seed = {seed}").map(|()| trace));
    let Ok(trace) = trace else {
        return refuse(
            Refusal::NoTrace,
            format!("error:\ncan not write in {TRACE}\n"),
        );
    };
    let board = match read_map(School::FortyTwo, map) {
        Ok(board) => board,
        Err(problem) => {
            note(&problem.explanation(map));
            return refuse_map(program, &problem);
        }
    };
    match check(&arguments) {
        Ok(rules) => play(&arguments, rules, board, &seed, trace, note),
        Err(cause) => {
            note(cause);
            refuse(
                Refusal::Usage,
                format!("{program}: Wrong given arguments\n{}", usage(program)),
            )
        }
    }
}

fn check(arguments: &Arguments) -> Result<RuleSet, &'static str> {
    let has_player = arguments.players.map(|command| command.is_some());
    match arguments.rules {
        _ if arguments.interactive && has_player[Side::First] => {
            Err("-i and -p1 both play O; give one")
        }
        _ if has_player == BySide::new(false, true) => Err("-p2 needs -p1"),
        None | Some("wrap") => Ok(RuleSet::Wrap),
        Some("strict") => Ok(RuleSet::Strict),
        Some(_) => Err("--rules is strict or wrap"),
    }
}

fn play(
    arguments: &Arguments,
    rules: RuleSet,
    board: Board,
    seed: &RubyInteger,
    trace: File,
    note: Note,
) -> io::Result<u8> {
    let mut printer = Printer::new(arguments, trace);
    let mut referee = Referee::new(
        rules,
        board.clone(),
        Dealer::forty_two(board.size(), &seed.words()),
    );
    let supervisor = Supervisor::default();
    let mut table: Box<dyn Table> = if arguments.players[Side::First].is_some() {
        let seed = seed.to_string().parse().unwrap_or(u64::MAX);
        let participants = BySide::from_fn(|side| {
            player(
                launch(arguments.players[side].unwrap_or_default()),
                side,
                seed,
            )
        });
        let limits = Limits {
            timeout: arguments.timeout(),
            ..Limits::default()
        };
        let mut table = LiveTable::new(&supervisor, participants, limits);
        for side in Side::BOTH {
            let Some(command) = arguments.players[side] else {
                continue;
            };
            if let Err(error) = table.start(side.seat()) {
                note(&format!("cannot start {command:?}: {error}"));
                printer.flush()?;
                return refuse(Refusal::BadPlayer, "error:\nbad player\n".into());
            }
            referee.greet(&mut table, side, command)?;
            printer.launched(side, command)?;
        }
        wait_politely();
        Box::new(table)
    } else {
        let mut keyboard = Keyboard::new(arguments.timeout())?;
        referee.greet(&mut keyboard, Side::First, "")?;
        Box::new(keyboard)
    };

    printer.start(&board)?;
    let outcome = referee.play(&mut *table, |event| printer.show(event))?;
    printer.finish(&outcome)?;
    Ok(match outcome.end {
        End::Win(seat) if arguments.players[Side::Second].is_some() => {
            Side::of(seat).index() as u8 + 1
        }
        _ => 0,
    })
}

fn refuse_map(program: &str, problem: &BadMap) -> io::Result<u8> {
    match problem {
        BadMap::Unreadable(_) => refuse(
            Refusal::UnreadableMap,
            "error:\ncan not read the file\n".into(),
        ),
        BadMap::Invalid(MapError::TooSmall) => refuse(
            Refusal::MapTooSmall,
            format!("{program}: the map is too small\n"),
        ),
        BadMap::Invalid(_) => refuse(Refusal::WrongMap, "error:\nwrong map file\n".into()),
    }
}

fn refuse(refusal: Refusal, message: String) -> io::Result<u8> {
    flush(&mut message.into_bytes()).map(|()| refusal as u8)
}
