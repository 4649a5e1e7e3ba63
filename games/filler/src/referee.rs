//! One game, turn by turn.

use std::io;

use joute_game::text::quote;
use joute_game::{
    BySide, Delivery, End, Exit, Fault, FaultKind, Outcome, PerSeat, SeatOutcome, Side, Table,
    message,
};

use crate::wire::{greeting, spell_move, write_board, write_piece};
use crate::{Answer, Board, Dealer, Illegal, Piece, Point, RuleSet, School};

/// A step of the game, for whoever shows it.
pub enum Event<'a> {
    Asked {
        side: Side,
        board: &'a Board,
        piece: &'a Piece,
        delivery: Delivery,
    },
    Replied {
        side: Side,
        reply: Result<&'a [u8], &'a Fault>,
    },
    /// The board has the piece on it.
    Placed {
        side: Side,
        board: &'a Board,
        piece: &'a Piece,
        corner: Point,
    },
    Out {
        side: Side,
        board: &'a Board,
        piece: &'a Piece,
        exit: Exit,
    },
}

pub struct Referee {
    rules: RuleSet,
    board: Board,
    dealer: Dealer,
    seats: BySide<PlayerState>,
    request: Vec<u8>,
}

#[derive(Default)]
struct PlayerState {
    playing: bool,
    pieces: u32,
    fault: Option<Fault>,
}

impl Referee {
    pub fn new(rules: RuleSet, board: Board, dealer: Dealer) -> Referee {
        Referee {
            rules,
            board,
            dealer,
            seats: BySide::default(),
            request: Vec::new(),
        }
    }

    /// Brings a player into the game. One may play alone.
    pub fn greet(&mut self, table: &mut dyn Table, side: Side, command: &str) -> io::Result<()> {
        self.seats[side].playing = true;
        table.tell(side.seat(), greeting(side, command).as_bytes())
    }

    /// Plays until nobody is left. An error from the watcher stops the game.
    pub fn play<E: From<io::Error>>(
        mut self,
        table: &mut dyn Table,
        mut watch: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<Outcome, E> {
        while self.seats.iter().any(|seat| seat.playing) {
            for side in Side::BOTH {
                if self.seats[side].playing {
                    self.turn(side, table, &mut watch)?;
                }
            }
        }
        Ok(self.outcome())
    }

    fn turn<E: From<io::Error>>(
        &mut self,
        side: Side,
        table: &mut dyn Table,
        watch: &mut impl FnMut(Event) -> Result<(), E>,
    ) -> Result<(), E> {
        let piece = &self.dealer.deal();
        self.request.clear();
        write_board(&self.board, &mut self.request);
        write_piece(self.rules.school(), piece, &mut self.request);
        let delivery = table.ask(side.seat(), &self.request)?;
        watch(Event::Asked {
            side,
            board: &self.board,
            piece,
            delivery,
        })?;

        let reply = table.reply(side.seat())?;
        watch(Event::Replied {
            side,
            reply: reply.as_ref().copied(),
        })?;
        match reply.and_then(|line| self.place(side, piece, line)) {
            Ok(corner) => watch(Event::Placed {
                side,
                board: &self.board,
                piece,
                corner,
            }),
            Err(fault) => {
                self.seats[side].playing = false;
                self.seats[side].fault = self.blame(side, piece, fault);
                watch(Event::Out {
                    side,
                    board: &self.board,
                    piece,
                    exit: table.close(side.seat())?,
                })
            }
        }
    }

    fn place(&mut self, side: Side, piece: &Piece, line: &[u8]) -> Result<Point, Fault> {
        let school = self.rules.school();
        let answer = Answer::parse(school, line).ok_or_else(|| Fault::malformed(line))?;
        let symbol = match school {
            School::FortyTwo => school.symbol(side),
            School::ZeroOne => {
                self.board.settle(side);
                school.latest_symbol(side)
            }
        };
        match self.rules.judge(&self.board, side, piece, answer.corner) {
            Ok(()) => {}
            Err(_) if answer.is_prose() => return Err(Fault::malformed(line)),
            Err(reason) => return Err(self.illegal(side, piece, line, answer.corner, reason)),
        }
        for target in self.rules.targets(&self.board, piece, answer.corner) {
            self.board.draw(target, symbol);
        }
        self.seats[side].pieces += 1;
        Ok(answer.corner)
    }

    fn illegal(
        &self,
        side: Side,
        piece: &Piece,
        line: &[u8],
        corner: Point,
        why: Illegal,
    ) -> Fault {
        let wraps = self.rules == RuleSet::Strict
            && RuleSet::Wrap
                .judge(&self.board, side, piece, corner)
                .is_ok();
        let reply = quote(line.trim_ascii());
        let why = why.message();
        let detail = if wraps {
            message!("filler-illegal-without-wrap", reply, why)
        } else {
            message!("filler-illegal", reply, why)
        };
        Fault::new(FaultKind::Illegal, detail)
    }

    /// There is no way to pass, so failing when the piece fits nowhere is no fault.
    fn blame(&self, side: Side, piece: &Piece, fault: Fault) -> Option<Fault> {
        let legal = self.rules.legal_moves(&self.board, side, piece).next()?;
        let sent = message!("filler-sent", number = self.seats[side].pieces + 1);
        let expected = message!(
            "filler-expected",
            example = spell_move(self.rules.school(), legal)
        );
        Some(fault.during(sent, expected))
    }

    fn outcome(self) -> Outcome {
        let cells = BySide::from_fn(|side| self.board.owned_by(side).count() as u32);
        let fault = self.seats.iter().find_map(|seat| seat.fault.as_ref());
        let ending = fault
            .map_or("no room left", |fault| fault.kind.name())
            .into();
        let seats = self
            .seats
            .zip(cells)
            .map(|(PlayerState { pieces, fault, .. }, cells)| {
                SeatOutcome::new(
                    self.rules.score(pieces, cells),
                    fault,
                    [("pieces", pieces), ("cells", cells)],
                )
            });
        let seats = PerSeat::from(seats);
        Outcome {
            ranks: None,
            end: End::by_score(&seats.map(|seat| seat.score)),
            ending,
            seats,
        }
    }
}
