//! A person in the only seat.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use joute_game::{Delivery, Exit, Expected, Fault, FaultKind, Message, Reply, Seat, Table};

/// Sends nothing: the person reads the game on stdout.
pub(super) struct Keyboard {
    lines: Receiver<Vec<u8>>,
    line: Vec<u8>,
    timeout: Duration,
}

impl Keyboard {
    pub(super) fn new(timeout: Option<Duration>) -> io::Result<Keyboard> {
        // A read from stdin takes no deadline, so another thread does the waiting.
        let (typed, lines) = mpsc::sync_channel(0);
        thread::Builder::new().spawn(move || {
            io::stdin()
                .lock()
                .split(b'\n')
                .map_while(Result::ok)
                .try_for_each(|line| typed.send(line))
        })?;
        Ok(Keyboard {
            lines,
            line: Vec::new(),
            timeout: timeout.unwrap_or(Duration::MAX),
        })
    }
}

impl Table for Keyboard {
    fn tell(&mut self, _: Seat, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn ask(&mut self, _: Seat, _: &[u8]) -> io::Result<Delivery> {
        Ok(Delivery::Accepted)
    }

    fn reply(&mut self, _: Seat) -> Reply<&[u8]> {
        Ok(match self.lines.recv_timeout(self.timeout) {
            Ok(line) => {
                self.line = line;
                Ok(&self.line)
            }
            Err(RecvTimeoutError::Timeout) => Err(Fault::new(
                FaultKind::Timeout,
                Message::plain("nothing was typed"),
            )),
            Err(RecvTimeoutError::Disconnected) => Err(Fault::new(
                FaultKind::Crash,
                Message::plain("the input ended"),
            )),
        })
    }

    fn expect(&mut self, _: Seat, _: Expected) {}

    fn close(&mut self, _: Seat) -> io::Result<Exit> {
        Ok(Exit::Dismissed)
    }
}
