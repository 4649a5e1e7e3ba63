//! One match, in the terms that every protocol is translated into.

use std::io;
use std::time::Duration;

use joute_game::text::quote;
use joute_game::{
    Expected, Fault, FaultKind, Message, Observer, Outcome, PerSeat, Points, Seat, SeatOutcome,
    Setup, Table, message, private,
};

use crate::frame::{ShownStep, Step};

const MOST_REQUESTS: u32 = 200_000;
const MOST_FRAMES: u32 = 50_000;
pub(crate) const MOST_LINES_IN_REPLY: usize = 1000;
pub(crate) const USUAL_ENDING: &str = "game over";
/// Of a reply in a caption, or of a referee's phrase.
const LONGEST_PHRASE: usize = 200;

/// A reply's lines, without their ends, or the kind of the seat's fault.
pub(crate) type Answer = Result<Vec<String>, FaultKind>;

pub(crate) struct Session<'a, 'o> {
    pub setup: &'a Setup,
    table: &'a mut dyn Table,
    observer: &'a mut Observer<'o>,
    /// The referee's latest, and its number among those that were read.
    line: String,
    line_number: u64,
    faults: PerSeat<Option<Fault>>,
    /// Of each seat's open request: the last line that it was sent, and how many it owes.
    requests: PerSeat<(Vec<u8>, usize)>,
    request_count: u32,
    frames: u32,
    /// These three are what the next frame shows.
    pub scores: PerSeat<Points>,
    replies: PerSeat<Option<String>>,
    at_fault: Option<Seat>,
    latest: Step,
}

impl<'a, 'o> Session<'a, 'o> {
    pub(crate) fn new(
        setup: &'a Setup,
        table: &'a mut dyn Table,
        observer: &'a mut Observer<'o>,
    ) -> Self {
        Session {
            setup,
            table,
            observer,
            line: String::new(),
            line_number: 0,
            faults: setup.players.map(|_| None),
            requests: setup.players.map(|_| Default::default()),
            request_count: 0,
            frames: 0,
            scores: setup.players.map(|_| Points::default()),
            replies: setup.players.map(|_| None),
            at_fault: None,
            latest: Step::default(),
        }
    }

    pub(crate) fn seats(&self) -> usize {
        self.setup.players.count()
    }

    pub(crate) fn send(&mut self, lines: &str) -> io::Result<()> {
        self.table.referee()?.send(lines.as_bytes())
    }

    pub(crate) fn read(&mut self) -> io::Result<&str> {
        let line = self.table.referee()?.read()?;
        self.line.clear();
        self.line += &String::from_utf8_lossy(line);
        self.line_number += 1;
        Ok(&self.line)
    }

    pub(crate) fn skip(&mut self, lines: u32) -> io::Result<()> {
        self.line_number += u64::from(lines);
        self.table.referee()?.skip(lines)
    }

    pub(crate) fn referee_speaks_first(&mut self) -> io::Result<bool> {
        self.table.referee()?.speaks_first()
    }

    /// The referee's latest line is not what its protocol allows.
    pub(crate) fn mistake(&mut self, expected: Message) -> io::Error {
        let line = private(quote(self.line.as_bytes()));
        self.fail(message!(
            "external-mistake",
            number = self.line_number,
            line,
            expected
        ))
    }

    pub(crate) fn fail(&mut self, cause: Message) -> io::Error {
        match self.table.referee() {
            Ok(referee) => referee.fail(cause),
            Err(error) => error,
        }
    }

    pub(crate) fn tell(&mut self, seat: Seat, lines: &str) -> io::Result<()> {
        if self.faults[seat].is_none() && !lines.is_empty() {
            self.table.tell(seat, lines.as_bytes())?;
        }
        Ok(())
    }

    /// Each request is followed by one [answer](Session::answer), before that seat's next.
    pub(crate) fn ask(&mut self, seat: Seat, lines: &str, expected: Expected) -> io::Result<()> {
        self.request_count += 1;
        if self.request_count > MOST_REQUESTS {
            return Err(self.fail(message!("external-endless", limit = MOST_REQUESTS)));
        }
        self.open()?;
        let (sent, owed) = &mut self.requests[seat];
        lines
            .lines()
            .next_back()
            .unwrap_or_default()
            .as_bytes()
            .clone_into(sent);
        *owed = expected.lines;
        if expected.lines == 0 {
            return self.tell(seat, lines);
        }
        if self.faults[seat].is_none() {
            self.table.expect(seat, expected);
            self.table.ask(seat, lines.as_bytes())?;
        }
        Ok(())
    }

    pub(crate) fn answer(&mut self, seat: Seat) -> io::Result<Answer> {
        let (sent, owed) = &self.requests[seat];
        if let Some(fault) = &self.faults[seat] {
            return Ok(if *owed == 0 {
                Ok(Vec::new())
            } else {
                Err(fault.kind)
            });
        } else if *owed == 0 {
            return Ok(Ok(Vec::new()));
        }
        match self.table.reply(seat)? {
            Ok(reply) => {
                let lines = Vec::from_iter(String::from_utf8_lossy(reply).lines().map(on_one_line));
                self.replies[seat] = lines.first().map(|line| phrase(line));
                Ok(Ok(lines))
            }
            Err(fault) => {
                let kind = fault.kind;
                let fault = fault.during(quote(sent), message!("external-lines", lines = *owed));
                self.convict(seat, fault)?;
                Ok(Err(kind))
            }
        }
    }

    pub(crate) fn time_charged(&self, seat: Seat) -> Duration {
        self.table.time_charged(seat)
    }

    /// Ends that bot. Only its first fault is kept.
    pub(crate) fn convict(&mut self, seat: Seat, fault: Fault) -> io::Result<()> {
        if self.faults[seat].is_none() {
            self.faults[seat] = Some(fault);
            self.at_fault = Some(seat);
            self.table.close(seat)?;
        }
        Ok(())
    }

    /// One that comes before any request is the opening.
    pub(crate) fn show(&mut self, step: Step) -> io::Result<()> {
        if self.frames > MOST_FRAMES {
            return Err(self.fail(message!("external-too-many-frames", limit = MOST_FRAMES)));
        }
        (self.observer)(&ShownStep {
            step: &step,
            is_opening: self.frames == 0,
            scores: &self.scores,
            replies: &self.replies,
            at_fault: self.at_fault.take(),
            names: self.setup.names(),
        });
        self.replies.iter_mut().for_each(|reply| *reply = None);
        self.frames += 1;
        self.latest = step;
        Ok(())
    }

    /// Every replay has an opening, if only an empty one.
    fn open(&mut self) -> io::Result<()> {
        if self.frames == 0 {
            self.show(Step::default())?;
        }
        Ok(())
    }

    /// `ranks` are from 1 for the best; without them, the scores rank the seats.
    pub(crate) fn end(
        mut self,
        scores: PerSeat<Points>,
        ranks: Option<PerSeat<u8>>,
        ending: &str,
    ) -> io::Result<Outcome> {
        self.open()?;
        self.scores = scores.clone();
        if self.at_fault.is_some() || self.replies.iter().any(Option::is_some) {
            let last = std::mem::take(&mut self.latest);
            self.frames = self.frames.min(MOST_FRAMES);
            self.show(Step {
                caption: None,
                ..last
            })?;
        }
        let ranks = ranks.unwrap_or_else(|| scores.ranks());
        let seats = scores.into_iter().zip(self.faults);
        let seats = seats.map(|(score, fault)| SeatOutcome::new(score, fault, []));
        Ok(Outcome::ranked(ranks, phrase(ending), seats.collect()))
    }
}

pub(crate) fn phrase(text: &str) -> String {
    text.chars().take(LONGEST_PHRASE).collect()
}

/// Java and Node end a line at each of these too, so a bot could pass one reply off as two.
fn on_one_line(line: &str) -> String {
    line.replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], " ")
}

/// The seat that a referee means by this number.
pub(crate) fn seat(number: Option<u64>, seats: usize) -> Result<Seat, Message> {
    let seat = number.and_then(|number| Seat::all(seats).nth(number.try_into().ok()?));
    seat.ok_or_else(|| message!("external-expected-seat", last = seats - 1))
}
