//! What a referee talks to.

use std::{fmt, io};

use crate::{Fault, Seat};

/// What a bot gave, or how it failed to; the outer error is joute's own.
pub type Reply<T> = io::Result<Result<T, Fault>>;

/// Seats that take text and give lines.
///
/// Sending never fails through a bot's doing: a bot that is dead or deaf shows it in its
/// [`reply`](Table::reply). So a bot's replies and the fault that ended them are all that a replay
/// needs.
pub trait Table {
    /// Sends whole lines that need no reply.
    fn tell(&mut self, to: Seat, lines: &[u8]) -> io::Result<()>;

    /// Sends whole lines and starts that seat's clock. Ask several seats before reading any reply,
    /// and they may think at the same time.
    fn ask(&mut self, to: Seat, lines: &[u8]) -> io::Result<Delivery>;

    /// The next line, as it was written, with its line end. After a fault the seat has no more.
    fn reply(&mut self, from: Seat) -> Reply<&[u8]>;

    /// Ends a seat before the match is over.
    fn close(&mut self, seat: Seat) -> io::Result<Exit>;

    /// How long that seat's latest reply took, at a table that keeps time.
    fn reply_micros(&self, _: Seat) -> Option<u32> {
        None
    }

    fn exchange(&mut self, with: Seat, lines: &[u8]) -> Reply<&[u8]> {
        self.ask(with, lines)?;
        self.reply(with)
    }
}

/// Whether anybody was there to be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Accepted,
    /// The bot had already gone, and its reply will be a fault.
    Refused,
}

/// How a bot ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Code(i32),
    Signal(i32),
    /// It was still there when joute had done with it.
    Dismissed,
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Exit::Code(code) => write!(f, "exited with status {code}"),
            Exit::Signal(6) => f.write_str("aborted (signal 6)"),
            Exit::Signal(8) => f.write_str("died of an arithmetic error (signal 8)"),
            Exit::Signal(11) => f.write_str("died of a segmentation fault (signal 11)"),
            Exit::Signal(25) => {
                f.write_str("died of writing a file past its size limit (signal 25)")
            }
            Exit::Signal(signal) => write!(f, "died of signal {signal}"),
            Exit::Dismissed => f.write_str("was ended by joute"),
        }
    }
}
