//! What goes where on the screen.

use joute_game::{Fault, Ink, Picture, Room};

use super::playback_controls::{KEYS, PlaybackControls};
use super::replay::{Position, Replay};
use crate::verdict;

const HEADING_ROWS: usize = 2;
/// Where there are more than two, they have rows of their own in the heading.
const SEATS_IN_ROW: usize = 4;
const MOST_HEADING_COLUMNS: usize = 100;
const NOTICE_ROWS: usize = 4;
const CONTROL_ROWS: usize = 2;
/// The bots' logs take one row in so many from a picture that can shrink.
const ROWS_FOR_A_LOG_ROW: usize = 6;

/// The same for every move, so that the picture keeps its size.
pub(super) fn room_for_picture(screen: Room, replay: &Replay) -> Room {
    let mut room = room_for_picture_and_log(screen, replay.rules.seats());
    if replay.has_logs() {
        room.rows -= room.rows / ROWS_FOR_A_LOG_ROW;
    }
    room
}

fn room_for_picture_and_log(screen: Room, seats: usize) -> Room {
    let score_rows = if seats > 2 {
        seats.div_ceil(SEATS_IN_ROW)
    } else {
        0
    };
    let rows = screen
        .rows
        .saturating_sub(score_rows + HEADING_ROWS + NOTICE_ROWS + CONTROL_ROWS);
    Room { rows, ..screen }
}

pub(super) fn compose(
    replay: &Replay,
    position: &Position,
    controls: &PlaybackControls,
    screen: Room,
) -> Picture {
    let picture = position.picture.clone().cropped(
        screen.columns,
        room_for_picture_and_log(screen, replay.rules.seats()).rows,
    );
    let above_controls = screen.rows.saturating_sub(CONTROL_ROWS);
    let mut page = heading(replay, position, screen.columns.min(MOST_HEADING_COLUMNS))
        .above(picture)
        .above(notices(replay, position, screen.columns));
    let free = Room {
        rows: above_controls.saturating_sub(page.rows().len()),
        ..screen
    };
    page = page.above(log_page(&position.log, controls.log_page(), free));
    while page.rows().len() < above_controls {
        page.blank_line();
    }
    page.cropped(screen.columns, above_controls)
        .above(status_lines(replay, position, controls, screen.columns))
        .cropped(screen.columns, screen.rows)
}

fn heading(replay: &Replay, position: &Position, columns: usize) -> Picture {
    let names = replay.setup.names();
    let mut heading = Picture::default();
    for (seat, name) in names.enumerate() {
        let score = position.scores[seat];
        if names.count() == 2 {
            heading.write(format_args!("{name} {score}   "), Ink::Of(seat));
            continue;
        }
        let width = columns / SEATS_IN_ROW.min(names.count());
        let score = format!(" {score}  ");
        let room = width.saturating_sub(score.len());
        let cell = format!("{name:.room$}{score}");
        heading.write(format_args!("{cell:width$}"), Ink::Of(seat));
        if (seat.index() + 1) % SEATS_IN_ROW == 0 || seat.index() + 1 == names.count() {
            heading.line("", Ink::Plain);
        }
    }
    let unit = replay.rules.conventions().score_unit;
    let game = replay.rules.game().name();
    heading
        .write(
            format_args!("{unit}. {game}, seed {}", replay.setup.seed),
            Ink::Faint,
        )
        .blank_line();
    heading
}

/// The move, the lies so far, and at the end the result.
fn notices(replay: &Replay, position: &Position, columns: usize) -> Picture {
    let names = replay.setup.names();
    let mut notices = Picture::default();
    let lies = position
        .convictions
        .iter()
        .filter(|&&(number, _)| number <= position.number);
    let is_lie = lies.clone().any(|&(number, _)| number == position.number);
    if let Some(caption) = position.caption.as_ref().filter(|_| !is_lie) {
        notices.line(caption, Ink::Plain);
    }
    match &position.outcome {
        Some(outcome) if position.number == position.moves => {
            let ink = outcome.end.winner().map_or(Ink::Plain, Ink::Of);
            notices.line(
                format_args!("{} ({})", verdict(outcome, &names), outcome.ending),
                ink,
            );
            for seat in names.seats() {
                if let Some(Fault { kind, detail }) = &outcome.seats[seat].fault {
                    notices.line(
                        format_args!("{}, {kind}: {detail}", names[seat]),
                        Ink::Alarm,
                    );
                }
            }
        }
        _ => lies.for_each(|(number, caption)| {
            notices.line(format_args!("Move {number}: {caption}"), Ink::Alarm);
        }),
    }
    notices.wrapped(columns)
}

/// A log that does not fit is shown in pages, and the first comes again after the last.
fn log_page(log: &Picture, page: usize, room: Room) -> Picture {
    let log = log.clone().wrapped(room.columns);
    if log.rows().len() <= room.rows {
        return log;
    }
    let rows = room.rows.saturating_sub(1).max(1);
    let pages = log.rows().len().div_ceil(rows);
    let page = page % pages;
    let mut shown = log.without_first(page * rows).cropped(room.columns, rows);
    shown.line(
        format_args!("log, page {} of {pages}: Tab turns it", page + 1),
        Ink::Faint,
    );
    shown
}

fn status_lines(
    replay: &Replay,
    position: &Position,
    controls: &PlaybackControls,
    columns: usize,
) -> Picture {
    let Position { number, moves, .. } = *position;
    let state = match (number == moves, replay.is_live()) {
        (true, false) => "the end",
        _ if !controls.is_playing => "paused",
        (true, true) => "waiting",
        (false, _) => "playing",
    };
    let more = if replay.is_live() { "+" } else { "" };
    let digits = moves.to_string().len();
    let speed = controls.speed(moves);
    let status = format!("{state:7}  move {number:digits$} of {moves}{more}  {speed}/s  ");
    let length = columns.saturating_sub(status.len() + 1);
    let place = |number: usize| number * length.saturating_sub(1) / moves.max(1);

    let mut controls = Picture::default();
    controls.line(status, Ink::Plain);
    for column in 0..length {
        let is_lie = position
            .convictions
            .iter()
            .any(|&(lie, _)| place(lie) == column);
        let (symbol, ink) = match column {
            _ if is_lie => ('!', Ink::Alarm),
            _ if column <= place(number) => ('━', Ink::Plain),
            _ => ('─', Ink::Faint),
        };
        controls.write(symbol, ink);
    }
    controls.line(KEYS, Ink::Faint);
    if !position.convictions.is_empty() {
        controls.write("  l the lie", Ink::Alarm);
    }
    controls
}
