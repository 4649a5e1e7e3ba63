//! What goes where on the screen.

use joute_game::{Fault, Ink, Picture, Room, Side};

use super::film::{Film, Still};
use super::transport::{KEYS, Transport};
use crate::output::verdict;

const HEADING_ROWS: usize = 2;
const NOTICE_ROWS: usize = 4;
const CONTROL_ROWS: usize = 2;

/// The same for every move, so that the picture keeps its size.
pub(super) fn room_for_picture(screen: Room) -> Room {
    let rows = screen.rows.saturating_sub(HEADING_ROWS + NOTICE_ROWS + CONTROL_ROWS);
    Room { rows, ..screen }
}

pub(super) fn compose(film: &Film, still: &Still, transport: &Transport, screen: Room) -> Picture {
    let picture = still.picture.clone().cropped(screen.columns, room_for_picture(screen).rows);
    let above_controls = screen.rows.saturating_sub(CONTROL_ROWS);
    let mut page = heading(film, still).above(picture).above(notices(film, still, screen.columns));
    while page.rows().len() < above_controls {
        page.blank_line();
    }
    page.cropped(screen.columns, above_controls)
        .above(controls(film, still, transport, screen.columns))
        .cropped(screen.columns, screen.rows)
}

fn heading(film: &Film, still: &Still) -> Picture {
    let (names, mut heading) = (film.setup.names(), Picture::default());
    for side in Side::BOTH {
        heading.write(format_args!("{} {}   ", names[side], still.scores[side]), Ink::Of(side));
    }
    let (unit, game) = (film.rules.conventions().score_unit, film.rules.game().name());
    heading
        .write(format_args!("{unit}. {game}, seed {}", film.setup.seed), Ink::Faint)
        .blank_line();
    heading
}

/// The move, the lies so far, and at the end the result.
fn notices(film: &Film, still: &Still, columns: usize) -> Picture {
    let (names, mut notices) = (film.setup.names(), Picture::default());
    let lies = still.convictions.iter().filter(|&&(number, _)| number <= still.number);
    let is_lie = lies.clone().any(|&(number, _)| number == still.number);
    if let Some(caption) = still.caption.as_ref().filter(|_| !is_lie) {
        notices.line(caption, Ink::Plain);
    }
    match &still.outcome {
        Some(outcome) if still.number == still.moves => {
            let ink = outcome.end.winner().map_or(Ink::Plain, Ink::Of);
            notices.line(format_args!("{} ({})", verdict(outcome.end, names), outcome.ending), ink);
            for side in Side::BOTH {
                if let Some(Fault { kind, detail }) = &outcome.seats[side].fault {
                    notices.line(format_args!("{}, {kind}: {detail}", names[side]), Ink::Alarm);
                }
            }
        }
        _ => lies.for_each(|(number, caption)| {
            notices.line(format_args!("Move {number}: {caption}"), Ink::Alarm);
        }),
    }
    notices.wrapped(columns)
}

fn controls(film: &Film, still: &Still, transport: &Transport, columns: usize) -> Picture {
    let Still { number, moves, .. } = *still;
    let state = match (number == moves, film.is_live()) {
        (true, false) => "the end",
        _ if !transport.is_playing => "paused",
        (true, true) => "waiting",
        (false, _) => "playing",
    };
    let more = if film.is_live() { "+" } else { "" };
    let (digits, speed) = (moves.to_string().len(), transport.speed(moves));
    let status = format!("{state:7}  move {number:digits$} of {moves}{more}  {speed}/s  ");
    let length = columns.saturating_sub(status.len() + 1);
    let place = |number: usize| number * length.saturating_sub(1) / moves.max(1);

    let mut controls = Picture::default();
    controls.line(status, Ink::Plain);
    for column in 0..length {
        let is_lie = still.convictions.iter().any(|&(lie, _)| place(lie) == column);
        let (symbol, ink) = match column {
            _ if is_lie => ('!', Ink::Alarm),
            _ if column <= place(number) => ('━', Ink::Plain),
            _ => ('─', Ink::Faint),
        };
        controls.write(symbol, ink);
    }
    controls.line(KEYS, Ink::Faint);
    if !still.convictions.is_empty() {
        controls.write("  l the lie", Ink::Alarm);
    }
    controls
}
