//! A record, refereed again with an observer at the table.

use std::borrow::Cow;
use std::cell::Cell;
use std::io;

use joute_game::{Frame, ObservedTable, Outcome, Record, Rules, Seat, Traffic};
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

impl<'a> Message<'a> {
    pub(super) fn contents(&self) -> (Way, Cow<'a, [u8]>) {
        let unended = |bytes: &'a [u8]| bytes.strip_suffix(b"\n").unwrap_or(bytes).into();
        match self.traffic {
            Traffic::Sent(lines) => (Way::To, unended(lines)),
            Traffic::Replied(line) => (Way::From, unended(line)),
            Traffic::Failed(fault) => (Way::Failed, fault.detail.to_string().into_bytes().into()),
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
