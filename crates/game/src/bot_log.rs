//! What a bot wrote to stderr, reply by reply, and the moves that this belongs to.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use crate::{
    ObservedTable, PerSeat, Playback, RefereeLog, Rules, Seat, Setup, Traffic, Transcript,
};

/// What a bot wrote between one reply and the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogEntry {
    /// The reply that followed it, counted from 0. A fault in place of a reply counts as one.
    pub reply: usize,
    pub text: String,
    /// How many more bytes it wrote, which were not kept.
    pub left_out: u64,
}

/// An entry, with the move that its reply led to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveLog {
    /// The opening is move 0.
    pub number: usize,
    pub seat: Seat,
    pub entry: LogEntry,
}

/// Gives out the seats' entries as their replies are read back.
pub struct LogReader<'a>(PerSeat<Unread<'a>>);

struct Unread<'a> {
    next_reply: usize,
    entries: &'a [LogEntry],
}

impl<'a> LogReader<'a> {
    pub fn new(transcripts: &PerSeat<&'a Transcript>) -> LogReader<'a> {
        LogReader(transcripts.map(|&transcript| Unread {
            next_reply: 0,
            entries: &transcript.log,
        }))
    }

    /// Must be given all the traffic of the match, in order.
    pub fn before(&mut self, seat: Seat, traffic: Traffic) -> Option<&'a LogEntry> {
        if matches!(traffic, Traffic::Sent(_)) {
            return None;
        }
        let unread = &mut self.0[seat];
        unread.next_reply += 1;
        let is_due = unread.entries.first()?.reply < unread.next_reply;
        is_due.then(|| unread.entries.split_off_first()).flatten()
    }

    /// At the end of the match: what no reply followed.
    pub fn rest(&self) -> impl Iterator<Item = (Seat, &'a LogEntry)> {
        let seats = self.0.enumerate();
        seats.flat_map(|(seat, unread)| unread.entries.iter().map(move |entry| (seat, entry)))
    }
}

impl MoveLog {
    /// In the order of the moves, the last of which also has whatever came after it. Only the
    /// referee knows which replies make a move, so it is run again if any bot wrote something.
    pub fn all<'a>(
        rules: &dyn Rules,
        setup: &Setup,
        transcripts: PerSeat<&'a Transcript>,
        referee: &'a RefereeLog,
    ) -> Vec<MoveLog> {
        let mut logs = Vec::new();
        if transcripts.iter().all(|it| it.log.is_empty()) {
            return logs;
        }
        let frames = Cell::new(0);
        let place = |(seat, entry): (Seat, &LogEntry)| MoveLog {
            number: frames.get(),
            seat,
            entry: entry.clone(),
        };
        let mut reader = LogReader::new(&transcripts);
        let mut playback = Playback::new(transcripts, referee);
        let mut table = ObservedTable::new(&mut playback, |seat, traffic| {
            logs.extend(reader.before(seat, traffic).map(|it| place((seat, it))));
        });
        let outcome = rules.play(setup, &mut table, &mut |_| frames.set(frames.get() + 1));
        if outcome.is_ok() {
            logs.extend(reader.rest().map(place));
            let last = frames.get().saturating_sub(1);
            for log in &mut logs {
                log.number = log.number.min(last);
            }
        }
        logs
    }
}
