//! What the bots wrote to stderr, as rows under a move.

use joute_game::text::count;
use joute_game::{Ink, LogEntry, MoveLog, PerSeat, Picture, Seat};

/// Each row has the bot's name and a `#`, as in a trace.
pub(crate) fn entry_rows(names: &PerSeat<&str>, seat: Seat, entry: &LogEntry) -> Picture {
    let head = format!("{} # ", names[seat]);
    let mut rows = Picture::default();
    for line in entry.text.lines() {
        rows.line(&head, Ink::Of(seat)).write(line, Ink::Plain);
    }
    if let Some(remark) = left_out(entry) {
        rows.line(&head, Ink::Of(seat)).write(remark, Ink::Faint);
    }
    rows
}

/// The logs are in the order of the moves.
pub(crate) fn move_rows(names: &PerSeat<&str>, logs: &[MoveLog], number: usize) -> Picture {
    let from_there = logs[logs.partition_point(|log| log.number < number)..].iter();
    from_there
        .take_while(|log| log.number == number)
        .map(|log| entry_rows(names, log.seat, &log.entry))
        .fold(Picture::default(), Picture::above)
}

pub(crate) fn left_out(entry: &LogEntry) -> Option<String> {
    (entry.left_out > 0).then(|| format!("[{} left out]", count(entry.left_out, "byte", "bytes")))
}
