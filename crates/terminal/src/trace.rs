//! Every line between the referee and the bots, as it passes.

use std::cell::RefCell;
use std::fmt::Write;
use std::io;
use std::rc::Rc;
use std::time::{Duration, Instant};

use joute_game::text::{escape, micros};
use joute_game::{
    Delivery, Exit, Expected, Ink, LogEntry, LogReader, Message, ObservedTable, PerSeat, Record,
    RefereeLink, Reply, Rules, Seat, Table,
};
use joute_sandbox::{Listener, Logged, RefereeListener, RefereeOutput};

use super::bot_log::left_out;
use super::picture::style;
use super::{Commentary, safe};

/// A log that has no line feeds is printed in pieces of about this size.
const LONGEST_LOG_LINE: usize = 4096;

pub struct Trace {
    commentary: Commentary,
    seats: PerSeat<Party>,
    referee: Party,
    /// A record knows how long each reply took, but not when it came.
    start: Option<Instant>,
}

/// A program that is talked to.
struct Party {
    name: String,
    ink: Ink,
    unfinished_log: RefCell<Vec<u8>>,
}

#[derive(Clone, Copy)]
enum Way {
    Sent,
    Replied { micros: Option<u32> },
    Logged,
    Failed,
}

impl Trace {
    pub fn new(
        commentary: Commentary,
        rules: &dyn Rules,
        names: PerSeat<&str>,
        start: Option<Instant>,
    ) -> Self {
        let names = names.map(safe);
        let referee = rules.game().programs().map_or("", |_| "referee");
        let lengths = names.iter().map(|name| name.chars().count());
        let width = lengths.fold(referee.len(), usize::max);
        let party = |name: &str, ink| Party {
            name: format!("{name:width$}"),
            ink,
            unfinished_log: RefCell::default(),
        };
        Trace {
            commentary,
            seats: PerSeat::from_fn(names.count(), |seat| party(&names[seat], Ink::Of(seat))),
            referee: party(referee, Ink::Faint),
            start,
        }
    }

    pub fn tap<'a>(&'a self, table: &'a mut dyn Table) -> impl Table {
        Traced {
            trace: self,
            table,
            reply: Vec::new(),
        }
    }

    /// Prints a stored match, as far as its replies go.
    pub fn replay(&self, record: &Record, rules: &dyn Rules) {
        let mut logs = LogReader::new(&record.transcripts());
        let mut playback = record.playback();
        let mut table = ObservedTable::new(&mut playback, |seat, traffic| {
            if let Some(entry) = logs.before(seat, traffic) {
                self.print_entry(seat, entry);
            }
        });
        let _ = rules.referee(&record.setup(), &mut self.tap(&mut table));
        for (seat, entry) in logs.rest() {
            self.print_entry(seat, entry);
        }
        self.finish();
    }

    pub fn listener(self: &Rc<Trace>, seat: Seat) -> Listener {
        let trace = Rc::clone(self);
        Box::new(move |logged| {
            if let Logged::Bytes(bytes) = logged {
                trace.log(&trace.seats[seat], bytes);
            }
        })
    }

    pub fn referee_listener(self: &Rc<Trace>) -> RefereeListener {
        let trace = Rc::clone(self);
        Box::new(move |output| {
            if let RefereeOutput::Stderr(bytes) = output {
                trace.log(&trace.referee, bytes);
            }
        })
    }

    pub fn finish(&self) {
        let parties = self.seats.iter().chain([&self.referee]);
        parties.for_each(|party| self.flush_log(party));
        self.commentary.print('\n');
    }

    fn log(&self, party: &Party, bytes: &[u8]) {
        let log = &mut party.unfinished_log.borrow_mut();
        log.extend(bytes);
        let whole = log
            .iter()
            .rposition(|&byte| byte == b'\n')
            .map_or(0, |end| end + 1);
        let ready = if log.len() - whole > LONGEST_LOG_LINE {
            log.len()
        } else {
            whole
        };
        self.print(party, Way::Logged, log.drain(..ready).as_slice());
    }

    fn print_entry(&self, seat: Seat, entry: &LogEntry) {
        let party = &self.seats[seat];
        self.print(party, Way::Logged, entry.text.as_bytes());
        if let Some(remark) = left_out(entry) {
            self.print(party, Way::Logged, remark.as_bytes());
        }
    }

    fn flush_log(&self, party: &Party) {
        self.print(party, Way::Logged, &party.unfinished_log.take());
    }

    fn print(&self, party: &Party, way: Way, lines: &[u8]) {
        let [faint, own] = [Ink::Faint, party.ink].map(style);
        let clock = self
            .start
            .map(|start| format!("{:10.6} ", start.elapsed().as_secs_f64()));
        let head = format!(
            "{faint}{}{faint:#}{own}{}{own:#}",
            clock.unwrap_or_default(),
            party.name
        );
        let (sign, body) = match way {
            Way::Sent => ('>', style(Ink::Plain)),
            Way::Replied { .. } => ('<', own),
            Way::Logged => ('#', faint),
            Way::Failed => ('!', style(Ink::Alarm)),
        };
        let tail = match way {
            Way::Replied { micros: Some(took) } => {
                format!("  {faint}({}){faint:#}", micros(took.into()))
            }
            _ => String::new(),
        };
        let mut text = String::new();
        for line in lines.split_inclusive(|&byte| byte == b'\n') {
            let line = escape(line.strip_suffix(b"\n").unwrap_or(line));
            let _ = writeln!(text, "{head} {body}{sign} {line}{body:#}{tail}");
        }
        self.commentary.print(text);
    }
}

struct Traced<'a> {
    trace: &'a Trace,
    table: &'a mut dyn Table,
    /// A copy, so that the table is free to be asked for the reply's time.
    reply: Vec<u8>,
}

impl Table for Traced<'_> {
    fn tell(&mut self, to: Seat, lines: &[u8]) -> io::Result<()> {
        self.trace.print(&self.trace.seats[to], Way::Sent, lines);
        self.table.tell(to, lines)
    }

    fn ask(&mut self, to: Seat, lines: &[u8]) -> io::Result<Delivery> {
        self.trace.print(&self.trace.seats[to], Way::Sent, lines);
        self.table.ask(to, lines)
    }

    fn reply(&mut self, from: Seat) -> Reply<&[u8]> {
        let replied = self
            .table
            .reply(from)?
            .map(|line| line.clone_into(&mut self.reply));
        let party = &self.trace.seats[from];
        self.trace.flush_log(party);
        let micros = self.table.reply_micros(from);
        match &replied {
            Ok(()) => self
                .trace
                .print(party, Way::Replied { micros }, &self.reply),
            Err(fault) => self
                .trace
                .print(party, Way::Failed, fault.to_string().as_bytes()),
        }
        Ok(replied.map(|()| &self.reply[..]))
    }

    fn expect(&mut self, from: Seat, expected: Expected) {
        self.table.expect(from, expected);
    }

    fn referee(&mut self) -> io::Result<&mut dyn RefereeLink> {
        Ok(self)
    }

    fn time_charged(&self, seat: Seat) -> Duration {
        self.table.time_charged(seat)
    }

    fn close(&mut self, seat: Seat) -> io::Result<Exit> {
        self.table.close(seat)
    }
}

impl RefereeLink for Traced<'_> {
    fn send(&mut self, lines: &[u8]) -> io::Result<()> {
        self.trace.print(&self.trace.referee, Way::Sent, lines);
        self.table.referee()?.send(lines)
    }

    fn read(&mut self) -> io::Result<&[u8]> {
        let line = self.table.referee()?.read()?;
        let way = Way::Replied { micros: None };
        self.trace
            .print(&self.trace.referee, way, &[line, b"\n"].concat());
        Ok(line)
    }

    fn skip(&mut self, lines: u32) -> io::Result<()> {
        self.table.referee()?.skip(lines)
    }

    fn speaks_first(&mut self) -> io::Result<bool> {
        self.table.referee()?.speaks_first()
    }

    fn fail(&mut self, cause: Message) -> io::Error {
        self.table
            .referee()
            .map_or_else(|error| error, |referee| referee.fail(cause))
    }
}
