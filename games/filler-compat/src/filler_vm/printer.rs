//! The stdout and the trace file of `filler_vm`.

use std::fs::File;
use std::io::{self, Write};

use joute_filler::wire::{greeting, write_board, write_piece};
use joute_filler::{Answer, Board, Event, Piece, Point, School};
use joute_game::{BySide, Delivery, Exit, Fault, FaultKind, Outcome, Side};

use super::Arguments;

const SCHOOL: School = School::FortyTwo;

/// Visualisers skip the banner by counting its lines.
const BANNER: &str = "\
# -------------------------------------------- #
#                                              #
#    joute, standing in for filler_vm 1.1      #
#                                              #
# -------------------------------------------- #
";

pub(super) struct Printer<'a> {
    arguments: &'a Arguments<'a>,
    pending: Vec<u8>,
    trace: File,
    delivery: Delivery,
    scores: BySide<u32>,
    deaths: BySide<Option<&'static str>>,
}

impl<'a> Printer<'a> {
    pub(super) fn new(arguments: &'a Arguments, trace: File) -> Printer<'a> {
        let (scores, deaths) = Default::default();
        Printer {
            arguments,
            pending: BANNER.into(),
            trace,
            delivery: Delivery::Accepted,
            scores,
            deaths,
        }
    }

    pub(super) fn launched(&mut self, side: Side, command: &str) -> io::Result<()> {
        writeln!(self.pending, "launched {command}")?;
        if !self.arguments.quiet {
            self.pending.extend(greeting(side, command).bytes());
        }
        Ok(())
    }

    pub(super) fn start(&mut self, board: &Board) -> io::Result<()> {
        if !self.arguments.quiet {
            write_board(board, &mut self.pending);
        }
        self.flush()
    }

    pub(super) fn show(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Asked {
                side,
                piece,
                delivery,
                ..
            } => {
                self.delivery = delivery;
                let is_person = self.arguments.players[side].is_none();
                if delivery == Delivery::Accepted && (is_person || !self.arguments.quiet) {
                    write_piece(SCHOOL, piece, &mut self.pending);
                }
                self.flush()
            }
            // The original says nothing of a player that it could not write to.
            Event::Replied { .. } if self.delivery == Delivery::Refused => Ok(()),
            Event::Replied { side, reply } => self.replied(side, reply),
            Event::Placed {
                side,
                board,
                piece,
                corner,
            } => {
                self.scores[side] += 1;
                if !self.arguments.quiet {
                    write_board(&marked(board, side, piece, corner), &mut self.pending);
                }
                Ok(())
            }
            Event::Out { side, exit, .. } => self.out(side, exit),
        }
    }

    pub(super) fn finish(mut self, outcome: &Outcome) -> io::Result<()> {
        let has_two_players = self.arguments.players[Side::Second].is_some();
        if has_two_players {
            let verdict = outcome
                .end
                .winner()
                .map(Side::of)
                .map(|side| format!("{} won", self.command(side)));
            let [first, second] = Side::BOTH.map(|side| self.scores[side]);
            writeln!(
                self.trace,
                "{}\nScore:\n{first}AGAINST{second}",
                verdict.as_deref().unwrap_or("draw")
            )?;
        }
        for side in Side::BOTH
            .into_iter()
            .take(if has_two_players { 2 } else { 1 })
        {
            writeln!(
                self.pending,
                "== {} fin: {}",
                letter(side),
                self.scores[side]
            )?;
            if let Some(death) = self.deaths[side] {
                writeln!(self.pending, "{} {death}", self.command(side))?;
            }
        }
        self.flush()
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        super::flush(&mut self.pending)
    }

    fn replied(&mut self, side: Side, reply: Result<&[u8], &Fault>) -> io::Result<()> {
        let failure = match reply.map(|line| Answer::parse(SCHOOL, line)) {
            Ok(Some(_)) if self.arguments.quiet => return Ok(()),
            Ok(Some(Answer { words: [a, b], .. })) => {
                return writeln!(self.pending, "<got ({}): [{a}, {b}]", letter(side));
            }
            Err(fault) if fault.kind == FaultKind::Timeout => "timedout",
            Ok(None) | Err(_) => "error on input",
        };
        writeln!(self.trace, "{}: {failure}", letter(side))?;
        writeln!(self.pending, "Player with {}: {failure}", letter(side))
    }

    fn out(&mut self, side: Side, exit: Exit) -> io::Result<()> {
        let death = match exit {
            Exit::Signal(11) => "Segfault",
            // That is the bus error's number on macOS, and the original's on every system.
            Exit::Signal(10) => "Bus error",
            _ => return Ok(()),
        };
        self.deaths[side] = Some(death);
        let line = format!("{}: {death} at {}\n", self.command(side), self.scores[side]);
        self.pending.extend(line.bytes());
        self.trace.write_all(line.as_bytes())
    }

    fn command(&self, side: Side) -> &'a str {
        self.arguments.players[side].unwrap_or_default()
    }
}

fn letter(side: Side) -> char {
    SCHOOL.symbol(side).into()
}

/// The board with the piece in lower case, but for those of its cells that wrapped.
fn marked(board: &Board, side: Side, piece: &Piece, corner: Point) -> Board {
    let mut marked = board.clone();
    for cell in piece
        .cells()
        .iter()
        .map(|&cell| corner + cell)
        .filter(|&at| board.size().contains(at))
    {
        marked.draw(cell, SCHOOL.latest_symbol(side));
    }
    marked
}
