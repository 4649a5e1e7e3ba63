//! Every line between the referee and the bots, as it passes.

use std::cell::RefCell;
use std::fmt::Write;
use std::rc::Rc;
use std::time::Instant;
use std::{io, mem};

use joute_game::text::{escape, micros};
use joute_game::{Delivery, Exit, Ink, PerSeat, Reply, Seat, Table};
use joute_sandbox::Listener;

use super::picture::style;
use super::{Commentary, safe};

/// A log that has no line feeds is printed in pieces of about this size.
const LONGEST_LOG_LINE: usize = 4096;

pub struct Trace {
    commentary: Commentary,
    names: PerSeat<String>,
    /// A record knows how long each reply took, but not when it came.
    start: Option<Instant>,
    unfinished_log: RefCell<PerSeat<Vec<u8>>>,
}

#[derive(Clone, Copy)]
enum Way {
    Sent,
    Replied { micros: Option<u32> },
    Logged,
    Failed,
}

impl Trace {
    pub fn new(commentary: Commentary, names: PerSeat<&str>, start: Option<Instant>) -> Self {
        let names = names.map(safe);
        let width = names
            .iter()
            .map(|name| name.chars().count())
            .max()
            .unwrap_or_default();
        let names = names.map(|name| format!("{name:width$}"));
        let unfinished_log = RefCell::new(names.map(|_| Vec::new()));
        Trace {
            commentary,
            names,
            start,
            unfinished_log,
        }
    }

    pub fn tap<'a>(&'a self, table: &'a mut dyn Table) -> impl Table {
        Traced {
            trace: self,
            table,
            reply: Vec::new(),
        }
    }

    pub fn listener(self: &Rc<Trace>, seat: Seat) -> Listener {
        let trace = Rc::clone(self);
        Box::new(move |bytes| trace.log(seat, bytes))
    }

    pub fn finish(&self) {
        self.names.seats().for_each(|seat| self.flush_log(seat));
        self.commentary.print('\n');
    }

    fn log(&self, seat: Seat, bytes: &[u8]) {
        let log = &mut self.unfinished_log.borrow_mut()[seat];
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
        self.print(seat, Way::Logged, log.drain(..ready).as_slice());
    }

    fn flush_log(&self, seat: Seat) {
        self.print(
            seat,
            Way::Logged,
            &mem::take(&mut self.unfinished_log.borrow_mut()[seat]),
        );
    }

    fn print(&self, seat: Seat, way: Way, lines: &[u8]) {
        let [faint, own] = [Ink::Faint, Ink::Of(seat)].map(style);
        let clock = self
            .start
            .map(|start| format!("{:10.6} ", start.elapsed().as_secs_f64()));
        let head = format!(
            "{faint}{}{faint:#}{own}{}{own:#}",
            clock.unwrap_or_default(),
            self.names[seat]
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
        self.trace.print(to, Way::Sent, lines);
        self.table.tell(to, lines)
    }

    fn ask(&mut self, to: Seat, lines: &[u8]) -> io::Result<Delivery> {
        self.trace.print(to, Way::Sent, lines);
        self.table.ask(to, lines)
    }

    fn reply(&mut self, from: Seat) -> Reply<&[u8]> {
        let replied = self
            .table
            .reply(from)?
            .map(|line| line.clone_into(&mut self.reply));
        self.trace.flush_log(from);
        let micros = self.table.reply_micros(from);
        match &replied {
            Ok(()) => self.trace.print(from, Way::Replied { micros }, &self.reply),
            Err(fault) => self
                .trace
                .print(from, Way::Failed, fault.to_string().as_bytes()),
        }
        Ok(replied.map(|()| &self.reply[..]))
    }

    fn close(&mut self, seat: Seat) -> io::Result<Exit> {
        self.table.close(seat)
    }
}
