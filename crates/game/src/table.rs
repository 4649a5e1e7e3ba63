//! What a referee talks to.

use std::io;
use std::time::Duration;

use crate::{Argument, Fault, RefereeLink, Seat, message};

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

    /// Says what a reply of that seat is, from its next request on.
    fn expect(&mut self, from: Seat, expected: Expected);

    /// In a game whose referee is a program.
    fn referee(&mut self) -> io::Result<&mut dyn RefereeLink> {
        Err(io::Error::other("this table has no referee"))
    }

    /// How long that seat's latest reply took, at a table that keeps time.
    fn reply_micros(&self, _: Seat) -> Option<u32> {
        None
    }

    /// What a referee with a clock of its own may count for that seat's latest reply: not the
    /// allowance for starting, and nothing where the referee's timeouts do not apply.
    fn time_charged(&self, _: Seat) -> Duration {
        Duration::ZERO
    }

    fn exchange(&mut self, with: Seat, lines: &[u8]) -> Reply<&[u8]> {
        self.ask(with, lines)?;
        self.reply(with)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expected {
    /// One at least. They come together, as one reply.
    pub lines: usize,
    /// In place of the game's usual timeout, unless the user has chosen one.
    pub timeout: Option<Duration>,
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

/// A clause without its subject: "exited with status 2".
impl From<Exit> for Argument {
    fn from(exit: Exit) -> Argument {
        Argument::Message(match exit {
            Exit::Code(code) => message!("game-exit-code", code),
            Exit::Signal(signal) => message!("game-exit-signal", signal),
            Exit::Dismissed => message!("game-exit-dismissed"),
        })
    }
}
