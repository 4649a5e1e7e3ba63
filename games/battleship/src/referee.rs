//! One game, from the first shot to the last.

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::ControlFlow::{self, Break, Continue};

use joute_game::text::quote;
use joute_game::{
    BySide, End, Fault, FaultKind, Message, Observer, Outcome, SeatOutcome, Side, Table, message,
};

use crate::frame::{Position, Shot};
use crate::grid::Grid;
use crate::rules::Sanction;
use crate::wire::{ACKNOWLEDGEMENT, YOUR_TURN, is_protest};
use crate::{Answer, Audit, Cell};

const SHOTS_EACH: usize = 100;

pub(crate) fn referee(
    sanction: Sanction,
    table: &mut dyn Table,
    observer: &mut Observer,
) -> io::Result<Outcome> {
    observer(&Position::default());
    let mut game = Game {
        table,
        observer,
        sanction,
        seats: BySide::default(),
        line: Vec::new(),
    };
    let mut shooters = Side::BOTH.into_iter().cycle().take(2 * SHOTS_EACH);
    let (end, ending) = match shooters.try_for_each(|shooter| game.turn(shooter)) {
        Continue(()) => (End::Draw, "out of shots"),
        Break(Stop::Ended(end, ending)) => (end, ending),
        Break(Stop::Failed(error)) => return Err(error),
    };
    let seats = game.seats.map(|seat| {
        SeatOutcome::new(
            seat.target.hits.len() as i64,
            seat.fault,
            [("shots", seat.shots)],
        )
    });
    Ok(Outcome {
        ranks: None,
        end,
        ending: ending.into(),
        seats: seats.into(),
    })
}

struct Game<'a> {
    table: &'a mut dyn Table,
    observer: &'a mut Observer<'a>,
    sanction: Sanction,
    seats: BySide<PlayerState>,
    line: Vec<u8>,
}

#[derive(Default)]
struct PlayerState {
    shots: u32,
    /// Its opponent's waters.
    target: Grid,
    /// Of its own answers.
    audit: Audit,
    fault: Option<Fault>,
}

enum Stop {
    Ended(End, &'static str),
    Failed(io::Error),
}

impl PlayerState {
    fn has_lied(&self) -> bool {
        self.fault
            .as_ref()
            .is_some_and(|fault| fault.kind == FaultKind::Lie)
    }

    /// A liar plays on and can fail again; the lie is what the standings must remember.
    fn blame(&mut self, fault: Fault) {
        match &mut self.fault {
            Some(Fault { detail: first, .. }) => {
                let Fault { kind, detail } = fault;
                *first = message!(
                    "battleship-later-fault",
                    first = &*first,
                    kind = kind.name(),
                    detail
                );
            }
            None => self.fault = Some(fault),
        }
    }
}

impl Game<'_> {
    fn turn(&mut self, shooter: Side) -> ControlFlow<Stop> {
        let defender = !shooter;
        let shot = self.exchange(
            shooter,
            YOUR_TURN,
            message!("battleship-expected-cell"),
            Cell::parse,
        )?;
        self.seats[shooter].shots += 1;
        let answer = self.exchange(
            defender,
            shot,
            message!("battleship-expected-answer"),
            Answer::parse,
        )?;
        self.land(shooter, shot, answer);

        let lied = self.seats[defender].has_lied();
        if answer == Answer::Won {
            // Nothing that the winner could reply would change the result, so none is awaited.
            or_stop(self.table.tell(shooter.seat(), b"won\n"))?;
            return Break(Stop::Ended(End::Win(shooter.seat()), "fleet sunk"));
        }
        if lied && self.sanction == Sanction::Forfeit {
            return Break(Stop::Ended(End::Win(shooter.seat()), "lie"));
        }
        let acknowledged = |reply: &[u8]| (reply == ACKNOWLEDGEMENT.as_bytes()).then_some(());
        self.exchange(
            shooter,
            answer,
            message!("battleship-expected-ok"),
            acknowledged,
        )
    }

    /// Sends one line and reads the reply; a protest or a failure stops the game.
    fn exchange<T>(
        &mut self,
        side: Side,
        request: impl Display,
        expected: Message,
        parse: impl Fn(&[u8]) -> Option<T>,
    ) -> ControlFlow<Stop, T> {
        self.line.clear();
        or_stop(writeln!(self.line, "{request}"))?;
        let fault =
            match or_stop(self.table.exchange(side.seat(), &self.line))?.map(<[u8]>::trim_ascii) {
                Ok(reply) if let Some(value) = parse(reply) => return Continue(value),
                Ok(reply) if is_protest(reply) => {
                    let detail = message!("battleship-unfounded-protest", reply = quote(reply));
                    Fault::new(FaultKind::Protest, detail)
                }
                Ok(reply) => Fault::malformed(reply),
                Err(fault) => fault,
            };
        Break(self.rule_on(side, fault.during(format!("\"{request}\""), expected)))
    }

    fn rule_on(&mut self, side: Side, fault: Fault) -> Stop {
        let (end, ending) = match (fault.kind, self.sanction) {
            (FaultKind::Protest, _) if self.seats[!side].has_lied() => {
                return Stop::Ended(End::Void, "founded protest");
            }
            (FaultKind::Protest, Sanction::Report) => (End::Void, Outcome::UNFOUNDED_PROTEST),
            (FaultKind::Protest, Sanction::Forfeit) => {
                (End::Win((!side).seat()), Outcome::UNFOUNDED_PROTEST)
            }
            (kind, _) => (End::Win((!side).seat()), kind.name()),
        };
        self.seats[side].blame(fault);
        Stop::Ended(end, ending)
    }

    fn land(&mut self, by: Side, cell: Cell, answer: Answer) {
        let lie = self.audit(!by, cell, answer);
        let target = &mut self.seats[by].target;
        let is_repeat = target.shots.contains(cell);
        target.mark(cell, answer);
        if lie.is_some() {
            target.lie = Some(cell);
        }
        (self.observer)(&Position {
            targets: self.seats.as_ref().map(|seat| seat.target),
            latest: Some(Shot {
                by,
                cell,
                answer,
                is_repeat,
                lie: lie.as_ref(),
            }),
        });
    }

    /// If this answer is the defender's first lie, why it is one.
    fn audit(&mut self, defender: Side, shot: Cell, answer: Answer) -> Option<Message> {
        let number = self.seats[!defender].shots;
        let seat = Some(&mut self.seats[defender]).filter(|seat| !seat.has_lied())?;
        let reason = seat.audit.hear(shot, answer).err()?;
        seat.blame(Fault::new(
            FaultKind::Lie,
            reason.accusation(shot, number as usize, answer),
        ));
        Some(reason.message())
    }
}

fn or_stop<T>(result: io::Result<T>) -> ControlFlow<Stop, T> {
    result.map_or_else(|error| Break(Stop::Failed(error)), Continue)
}
