//! `joute game-engine`: 01-edu's referee.

mod arguments;
mod printer;

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use joute_filler::{Board, Dealer, Referee, RuleSet, School};
use joute_game::{BySide, Outcome, Side};
use joute_sandbox::{Framing, Launch, Limits, LiveTable, Supervisor, wait_politely};

use crate::{BadMap, Note, player, read_map};
use arguments::{Arguments, usage};
use printer::{Printer, Stop};

/// The original takes one read of this many bytes for the answer, whether or not it is a line.
const ONE_READ: usize = 1024;
const GRACE: Duration = Duration::from_millis(200);

pub(super) fn run(program: &str, words: &[String], note: Note) -> io::Result<u8> {
    let arguments = match Arguments::read(words) {
        Ok(arguments) => arguments,
        Err(refusal) => return refuse(&(refusal.message + &usage(program)), refusal.status),
    };
    if let Some(missing) = arguments
        .players
        .iter()
        .find(|path| !Path::new(path).exists())
    {
        note(&format!(
            "there is no file {missing:?}; a player is a path, without arguments"
        ));
        return refuse("Error: file not valid\n", 1);
    }
    let board = match read_map(School::ZeroOne, arguments.map) {
        Ok(board) => board,
        Err(problem) => {
            note(&problem.explanation(arguments.map));
            let is_invalid = matches!(problem, BadMap::Invalid(_));
            return refuse(
                if is_invalid {
                    "Error: invalid map\n"
                } else {
                    "Error: file not valid\n"
                },
                1,
            );
        }
    };

    let seed = arguments.seed.cast_unsigned();
    let participants =
        BySide::from_fn(|side| player(Launch::new(arguments.players[side]), side, seed));
    let limits = Limits {
        timeout: Some(Duration::from_secs(
            arguments.seconds.max(0).cast_unsigned(),
        )),
        grace: GRACE,
        framing: Framing::OneRead(ONE_READ),
        ..Limits::default()
    };
    let supervisor = Supervisor::default();
    let mut table = LiveTable::new(&supervisor, participants, limits);
    let mut printer = Printer::new(&arguments);
    let result = play(&arguments, board, &mut table, &mut printer);
    printer.finish(result)?;
    table.finish()?;
    Ok(0)
}

fn play(
    arguments: &Arguments,
    board: Board,
    table: &mut LiveTable,
    printer: &mut Printer,
) -> Result<Outcome, Stop> {
    let dealer = Dealer::new(
        School::ZeroOne,
        board.size(),
        arguments.seed.cast_unsigned(),
    );
    let mut referee = Referee::new(RuleSet::ZeroOne, board, dealer);
    for side in Side::BOTH {
        let path = arguments.players[side];
        table
            .start(side.seat())
            .map_err(|error| Stop::Unexpected(side, format!("cannot start {path}: {error}\n")))?;
        referee.greet(table, side, path)?;
    }
    if arguments.seconds <= 0 {
        return Err(Stop::Timeout(Side::First));
    }
    wait_politely();
    referee.play(table, |event| printer.show(event))
}

fn refuse(message: &str, status: u8) -> io::Result<u8> {
    io::stderr().write_all(message.as_bytes()).map(|()| status)
}
