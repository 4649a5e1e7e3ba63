//! A record, refereed again with an observer at the table.

use std::cell::Cell;
use std::io;

use joute_game::{Fault, Frame, ObservedTable, Outcome, Record, Rules, Seat, Traffic};
use serde::Serialize;

/// One thing that the referee or a bot said.
#[derive(Clone, Copy)]
pub(super) struct Message<'a> {
    /// The frame that it leads to.
    pub frame: usize,
    pub seat: Seat,
    pub traffic: Traffic<'a>,
    /// For a reply, how long it took.
    pub micros: Option<u32>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Way {
    To,
    From,
    Failed,
}

/// Lines, without the end of the last; or the fault that came in place of a reply.
#[derive(Clone, Copy)]
pub(super) enum Contents<'a> {
    Lines(&'a [u8]),
    Failure(&'a Fault),
}

impl<'a> Message<'a> {
    pub(super) fn contents(&self) -> (Way, Contents<'a>) {
        let lines = |bytes: &'a [u8]| Contents::Lines(bytes.strip_suffix(b"\n").unwrap_or(bytes));
        match self.traffic {
            Traffic::Sent(sent) => (Way::To, lines(sent)),
            Traffic::Replied(reply) => (Way::From, lines(reply)),
            Traffic::Failed(fault) => (Way::Failed, Contents::Failure(fault)),
        }
    }
}

pub(super) fn listen(
    record: &Record,
    rules: &dyn Rules,
    mut hear: impl FnMut(Message),
    mut see: impl FnMut(&dyn Frame),
) -> io::Result<Outcome> {
    let frames = Cell::new(0);
    let mut times = record
        .seats
        .map(|seat| seat.transcript.micros().iter().copied());
    let mut playback = record.playback();
    let mut table = ObservedTable::new(&mut playback, |seat, traffic| {
        let micros = matches!(traffic, Traffic::Replied(_))
            .then(|| times[seat].next())
            .flatten();
        hear(Message {
            frame: frames.get(),
            seat,
            traffic,
            micros,
        });
    });
    rules.play(&record.setup(), &mut table, &mut |frame| {
        see(frame);
        frames.set(frames.get() + 1);
    })
}
