//! A live bot is sent what one seat of a record was sent, and its replies are compared.

use std::cell::Cell;
use std::io;

use joute_entry::Entry;
use joute_game::{
    Delivery, Exit, Expected, Fault, FaultKind, Message, Playback, Record, RefereeLink, Reply,
    Seat, Table,
};
use joute_sandbox::Participant;
use serde::Serialize;

use crate::MatchRunner;

/// How many runs of a bot must agree before a difference is put down to a change in it.
pub const RUNS: usize = 3;
/// Replies taken after the first that differs, since a few could agree by chance.
const REPLIES_AFTER_DIFFERENCE: usize = 200;

/// A reply without the white space around it, or the fault that came in its place.
pub type ReplyOrFault = Result<Vec<u8>, Fault>;

pub struct ReplayDiff {
    pub seat: Seat,
    /// How many of its replies were as recorded, before any that was not.
    pub agreed: usize,
    pub difference: Option<Difference>,
}

pub struct Difference {
    /// The move that the reply makes, or else the next one.
    pub move_number: usize,
    pub recorded: ReplyOrFault,
    pub now: ReplyOrFault,
    pub cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    /// It does the same each time, and that is not what was recorded.
    Change,
    /// It does not do the same twice, with the same input and seed.
    Randomness,
    /// A reply was late in one run and not in the other.
    Timing,
}

impl ReplayDiff {
    pub fn find(
        runner: MatchRunner,
        record: &Record,
        seat: Seat,
        entry: &Entry,
    ) -> io::Result<Self> {
        let first = Run::record(runner, record, seat, entry)?;
        let Some((move_number, recorded)) = first.departure.clone() else {
            return Ok(ReplayDiff {
                seat,
                agreed: first.agreed,
                difference: None,
            });
        };
        let now = first.said[first.agreed].clone();
        let cause = if is_late(&recorded) || is_late(&now) {
            Cause::Timing
        } else {
            first.cause(|| Run::record(runner, record, seat, entry))?
        };
        let difference = Some(Difference {
            move_number,
            recorded,
            now,
            cause,
        });
        Ok(ReplayDiff {
            seat,
            agreed: first.agreed,
            difference,
        })
    }
}

/// One run of the live bot.
#[derive(Default)]
struct Run {
    said: Vec<ReplyOrFault>,
    agreed: usize,
    /// The move at which it first differed, and what the record has there.
    departure: Option<(usize, ReplyOrFault)>,
}

impl Run {
    fn record(runner: MatchRunner, record: &Record, seat: Seat, entry: &Entry) -> io::Result<Run> {
        let mut setup = record.setup();
        // Filler bots look for their own name in the greeting.
        setup.players[seat].command.clone_from(&entry.command);
        let mut participants = record
            .seats
            .map(|_| Participant::Absent(Message::plain("it is not asked")));
        participants[seat] = runner.participant(entry, setup.bot_seed(seat))?;
        let (mut take, seats) = runner.perform(&setup, participants, &mut |setup, live| {
            let playback = record.playback();
            let frames = &Cell::new(0);
            let take = Run::default();
            let mut table = ShadowTable {
                playback,
                live,
                seat,
                frames,
                take,
            };
            runner
                .rules
                .play(setup, &mut table, &mut |_| frames.set(frames.get() + 1))?;
            Ok(table.take)
        })?;
        if let Some(Err(fault)) = take.said.last_mut() {
            *fault = seats[seat].with_stderr(fault);
        }
        Ok(take)
    }

    fn cause(&self, run_again: impl Fn() -> io::Result<Run>) -> io::Result<Cause> {
        for _ in 1..RUNS {
            let said = run_again()?.said;
            if !self
                .said
                .iter()
                .zip(&said)
                .all(|(a, b)| agree(a, b) || is_late(a) || is_late(b))
            {
                return Ok(Cause::Randomness);
            }
        }
        Ok(Cause::Change)
    }

    fn is_over(&self) -> bool {
        self.said.len() > self.agreed + REPLIES_AFTER_DIFFERENCE
            || self.said.last().is_some_and(Result::is_err)
    }

    fn compare(&mut self, move_number: usize, recorded: ReplyOrFault, now: ReplyOrFault) {
        match self.departure {
            None if agree(&recorded, &now) => self.agreed += 1,
            None => self.departure = Some((move_number, recorded)),
            Some(_) => {}
        }
        self.said.push(now);
    }
}

/// A record's table, at which a live bot shadows one seat.
struct ShadowTable<'a> {
    playback: Playback<'a>,
    live: &'a mut dyn Table,
    seat: Seat,
    frames: &'a Cell<usize>,
    take: Run,
}

impl ShadowTable<'_> {
    fn shadows(&self, seat: Seat) -> bool {
        seat == self.seat && !self.take.is_over()
    }
}

impl Table for ShadowTable<'_> {
    fn tell(&mut self, to: Seat, lines: &[u8]) -> io::Result<()> {
        if self.shadows(to) {
            self.live.tell(to, lines)
        } else {
            Ok(())
        }
    }

    fn ask(&mut self, to: Seat, lines: &[u8]) -> io::Result<Delivery> {
        if self.shadows(to) {
            self.live.ask(to, lines)
        } else {
            Ok(Delivery::Accepted)
        }
    }

    fn reply(&mut self, from: Seat) -> Reply<&[u8]> {
        let trimmed = |line: &[u8]| line.trim_ascii().to_vec();
        let now = if self.shadows(from) {
            Some(self.live.reply(from)?.map(trimmed))
        } else {
            None
        };
        let recorded = self.playback.reply(from)?;
        if let Some(now) = now {
            self.take
                .compare(self.frames.get(), recorded.clone().map(trimmed), now);
        }
        Ok(recorded)
    }

    fn expect(&mut self, from: Seat, expected: Expected) {
        self.playback.expect(from, expected);
        self.live.expect(from, expected);
    }

    fn referee(&mut self) -> io::Result<&mut dyn RefereeLink> {
        self.playback.referee()
    }

    fn close(&mut self, seat: Seat) -> io::Result<Exit> {
        self.playback.close(seat)
    }
}

fn agree(a: &ReplyOrFault, b: &ReplyOrFault) -> bool {
    a.as_ref().map_err(|fault| fault.kind) == b.as_ref().map_err(|fault| fault.kind)
}

fn is_late(said: &ReplyOrFault) -> bool {
    said.as_ref()
        .is_err_and(|fault| fault.kind == FaultKind::Timeout)
}
