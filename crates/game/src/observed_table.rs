//! Listening in on a table.

use std::io;
use std::time::Duration;

use crate::{Delivery, Exit, Expected, Fault, RefereeLink, Reply, Seat, Table};

/// What passes between the referee and one seat.
#[derive(Clone, Copy, Debug)]
pub enum Traffic<'a> {
    Sent(&'a [u8]),
    Replied(&'a [u8]),
    /// In place of a reply.
    Failed(&'a Fault),
}

/// A table that changes nothing, and tells a listener all that goes through it.
pub struct ObservedTable<'a, L> {
    table: &'a mut dyn Table,
    listener: L,
}

impl<'a, L: FnMut(Seat, Traffic)> ObservedTable<'a, L> {
    pub fn new(table: &'a mut dyn Table, listener: L) -> Self {
        ObservedTable { table, listener }
    }
}

impl<L: FnMut(Seat, Traffic)> Table for ObservedTable<'_, L> {
    fn tell(&mut self, to: Seat, lines: &[u8]) -> io::Result<()> {
        (self.listener)(to, Traffic::Sent(lines));
        self.table.tell(to, lines)
    }

    fn ask(&mut self, to: Seat, lines: &[u8]) -> io::Result<Delivery> {
        (self.listener)(to, Traffic::Sent(lines));
        self.table.ask(to, lines)
    }

    fn reply(&mut self, from: Seat) -> Reply<&[u8]> {
        let reply = self.table.reply(from)?;
        let traffic = reply
            .as_ref()
            .map_or_else(Traffic::Failed, |line| Traffic::Replied(line));
        (self.listener)(from, traffic);
        Ok(reply)
    }

    fn expect(&mut self, from: Seat, expected: Expected) {
        self.table.expect(from, expected);
    }

    fn referee(&mut self) -> io::Result<&mut dyn RefereeLink> {
        self.table.referee()
    }

    fn reply_micros(&self, seat: Seat) -> Option<u32> {
        self.table.reply_micros(seat)
    }

    fn time_charged(&self, seat: Seat) -> Duration {
        self.table.time_charged(seat)
    }

    fn close(&mut self, seat: Seat) -> io::Result<Exit> {
        self.table.close(seat)
    }
}
