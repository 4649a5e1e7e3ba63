//! The output of `game_engine`, which also gives the game up at the first answer that it dislikes.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use joute_filler::wire::{greeting, write_board, write_piece};
use joute_filler::{Answer, Event, School};
use joute_game::{Delivery, Fault, FaultKind, Outcome, Side};

use super::Arguments;
use crate::flush;

const SCHOOL: School = School::ZeroOne;
const THROTTLE: Duration = Duration::from_millis(400);

/// Why a game has no result.
pub(super) enum Stop {
    Timeout(Side),
    /// With the lines that explain it, if the original has any.
    Unexpected(Side, String),
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        Stop::Failed(error)
    }
}

pub(super) struct Printer<'a> {
    arguments: &'a Arguments<'a>,
    pending: Vec<u8>,
    delivery: Delivery,
    /// Blank lines that make every turn as tall as one with the tallest piece.
    padding: usize,
}

impl<'a> Printer<'a> {
    pub(super) fn new(arguments: &'a Arguments) -> Printer<'a> {
        let pending = Side::BOTH
            .map(|side| greeting(side, arguments.players[side]))
            .concat()
            .into();
        Printer {
            arguments,
            pending,
            delivery: Delivery::Accepted,
            padding: 0,
        }
    }

    pub(super) fn show(&mut self, event: Event) -> Result<(), Stop> {
        match event {
            Event::Asked {
                board,
                piece,
                delivery,
                ..
            } => {
                flush(&mut self.pending)?;
                self.delivery = delivery;
                if !self.arguments.quiet {
                    write_board(board, &mut self.pending);
                    write_piece(SCHOOL, piece, &mut self.pending);
                    self.padding = (board.size().rows / 5 + 1 - piece.size().rows).max(0) as usize;
                }
                Ok(())
            }
            Event::Replied { side, reply } => self.replied(side, reply),
            Event::Placed { .. } | Event::Out { .. } => Ok(()),
        }
    }

    pub(super) fn finish(mut self, result: Result<Outcome, Stop>) -> io::Result<()> {
        writeln!(self.pending, "seed: {}", self.arguments.seed)?;
        let complaint = match result {
            Ok(outcome) => self.write_result(&outcome).map(|()| String::new())?,
            Err(Stop::Timeout(side)) => format!("Error: Timeout for player{}\n", number(side)),
            Err(Stop::Unexpected(side, cause)) => {
                format!(
                    "{cause}Error: Unexpected error for player{}\n",
                    number(side)
                )
            }
            Err(Stop::Failed(error)) => return Err(error),
        };
        flush(&mut self.pending)?;
        io::stderr().write_all(complaint.as_bytes())
    }

    fn replied(&mut self, side: Side, reply: Result<&[u8], &Fault>) -> Result<(), Stop> {
        if reply.is_err_and(|fault| fault.kind == FaultKind::Timeout) {
            self.pending.clear();
            return Err(Stop::Timeout(side));
        }
        if !self.arguments.quiet {
            write!(
                self.pending,
                "-> Answer ({}): ",
                char::from(SCHOOL.symbol(side))
            )?;
            self.pending.extend(reply.unwrap_or_default());
            self.pending
                .extend(std::iter::repeat_n(b'\n', 1 + self.padding));
            flush(&mut self.pending)?;
        }
        let cause = match (reply, self.delivery) {
            (Ok(answer), _) if is_exact(answer) => {
                if self.arguments.throttled {
                    thread::sleep(THROTTLE);
                }
                return Ok(());
            }
            (Ok(_), _) => "",
            (Err(_), Delivery::Accepted) => "Error reading the answer: EOF\n",
            (Err(_), Delivery::Refused) => "Error sending data: write |1: broken pipe\n",
        };
        Err(Stop::Unexpected(side, cause.into()))
    }

    fn write_result(&mut self, outcome: &Outcome) -> io::Result<()> {
        for side in Side::BOTH {
            let path = self.arguments.players[side];
            let score = outcome.seats[side].score;
            writeln!(self.pending, "Player{} ({path:>40}): {score}", number(side))?;
        }
        match outcome.end.winner().map(Side::of) {
            Some(side) => writeln!(self.pending, "Player{} won!", number(side)),
            None => writeln!(
                self.pending,
                "Player1 and Player2 have the same score, it's a draw!"
            ),
        }
    }
}

fn number(side: Side) -> usize {
    side.index() + 1
}

/// Two integers, one space and a line feed. What follows them is dropped.
fn is_exact(reply: &[u8]) -> bool {
    Answer::parse(SCHOOL, reply).is_some_and(|Answer { words: [x, y], .. }| {
        reply.starts_with(format!("{x} {y}\n").as_bytes())
    })
}
