//! Seats for bots that run inside joute.

use std::io;

use crate::{
    Bot, Delivery, Exit, Expected, Fault, FaultKind, PerSeat, Reply, Seat, Table, message,
};

/// A [`Bot`], and the lines that it has said but nobody has read yet.
pub struct LocalSeat {
    bot: Box<dyn Bot>,
    said: Vec<u8>,
    read: usize,
    /// In each reply.
    pub lines: usize,
}

impl LocalSeat {
    pub fn new(bot: Box<dyn Bot>) -> LocalSeat {
        LocalSeat {
            bot,
            said: Vec::new(),
            read: 0,
            lines: 1,
        }
    }

    pub fn hear(&mut self, lines: &[u8]) {
        self.said.drain(..self.read);
        self.read = 0;
        for line in lines.split_inclusive(|&byte| byte == b'\n') {
            self.bot
                .hear(line.strip_suffix(b"\n").unwrap_or(line), &mut self.said);
        }
    }

    pub fn next_reply(&mut self) -> Result<&[u8], Fault> {
        let start = self.read;
        for _ in 0..self.lines {
            if self.read == self.said.len() {
                self.bot.prompt(&mut self.said);
            }
            let end = self.said[self.read..]
                .iter()
                .position(|&byte| byte == b'\n');
            let silence = || Fault::new(FaultKind::Timeout, message!("game-said-nothing"));
            self.read += end.ok_or_else(silence)? + 1;
        }
        Ok(&self.said[start..self.read])
    }
}

/// Bots and no clock: the quickest way to play a match in a test or a benchmark.
pub struct LocalTable(PerSeat<LocalSeat>);

impl LocalTable {
    pub fn new(bots: impl Into<PerSeat<Box<dyn Bot>>>) -> LocalTable {
        LocalTable(bots.into().into_iter().map(LocalSeat::new).collect())
    }
}

impl Table for LocalTable {
    fn tell(&mut self, to: Seat, lines: &[u8]) -> io::Result<()> {
        self.0[to].hear(lines);
        Ok(())
    }

    fn ask(&mut self, to: Seat, lines: &[u8]) -> io::Result<Delivery> {
        self.0[to].hear(lines);
        Ok(Delivery::Accepted)
    }

    fn reply(&mut self, from: Seat) -> Reply<&[u8]> {
        Ok(self.0[from].next_reply())
    }

    fn expect(&mut self, from: Seat, expected: Expected) {
        self.0[from].lines = expected.lines;
    }

    fn close(&mut self, _: Seat) -> io::Result<Exit> {
        Ok(Exit::Code(0))
    }
}
