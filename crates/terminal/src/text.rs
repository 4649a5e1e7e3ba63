//! What joute prints. Results go to stdout, and everything else to stderr.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, Table, presets};
use joute_game::text::escape;
use joute_game::{End, Message, Outcome, PerSeat, message};
use joute_runner::Result;
use serde::Serialize;

use crate::progress;

pub const BOLD: Style = Style::new().bold();
pub const GREEN: Style = AnsiColor::Green.on_default().bold();
pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const YELLOW: Style = AnsiColor::Yellow.on_default().bold();

/// Styles are dropped when stdout is no terminal, or under `NO_COLOR`.
pub fn print(text: impl Display) -> Result<()> {
    unless_unread(anstream::stdout().write_all(text.to_string().as_bytes()))
}

pub fn print_json(document: &impl Serialize) -> Result<()> {
    let mut stdout = io::BufWriter::new(io::stdout().lock());
    let written = serde_json::to_writer(&mut stdout, document).map_err(io::Error::from);
    unless_unread(
        written
            .and_then(|()| writeln!(stdout))
            .and_then(|()| stdout.flush()),
    )
}

/// A reader that has left, such as `head`, is no failure.
pub fn unless_unread(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

pub fn print_error(message: &str) {
    let _ = writeln!(anstream::stderr(), "{RED}error:{RED:#} {}", safe(message));
}

/// An error whose evidence has lines of its own.
pub fn print_error_lines(message: &str) {
    let _ = writeln!(
        anstream::stderr(),
        "{RED}error:{RED:#} {}",
        safe_lines(message, 2)
    );
}

pub fn note(message: &str) {
    progress::suspend(|| {
        let _ = writeln!(
            anstream::stderr(),
            "{YELLOW}note:{YELLOW:#} {}",
            safe(message)
        );
    });
}

/// A path as it can be typed after `joute`, where it must not pass for an option or a built-in.
pub fn as_argument(path: &Path) -> String {
    let text = path.to_string_lossy();
    let prefix = if text.starts_with(['-', '@']) {
        "./"
    } else {
        ""
    };
    safe(&shell_words::quote(&format!("{prefix}{text}")))
}

/// Text that may have come from a stranger.
pub fn safe(text: &(impl ToString + ?Sized)) -> String {
    // French has these before its colons, and a terminal never breaks a line at a space anyway.
    escape(text.to_string().replace('\u{a0}', " ").as_bytes())
}

/// Like [`safe`], but line breaks stay. Later lines are indented, so none can pass for joute's own.
pub fn safe_lines(text: &(impl ToString + ?Sized), indent: usize) -> String {
    let text = text.to_string();
    let lines = Vec::from_iter(text.trim_end_matches('\n').split('\n').map(safe));
    lines.join(&format!("\n{:indent$}", ""))
}

/// A table without rules, whose columns hold figures but for the one that holds names.
pub fn table(
    header: &[impl ToString],
    names_column: usize,
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let mut table = Table::new();
    table
        .load_style(presets::NOTHING)
        .set_header(header.iter().map(safe))
        .add_rows(rows);
    for (_, column) in table
        .column_iter_mut()
        .enumerate()
        .filter(|&(index, _)| index != names_column)
    {
        column.set_cell_alignment(CellAlignment::Right);
    }
    table.trim_fmt()
}

pub fn verdict(outcome: &Outcome, names: &PerSeat<&str>) -> Message {
    let ranks = outcome.ranks();
    let best = names.enumerate().filter(|&(seat, _)| ranks[seat] == 1);
    let best = Vec::from_iter(best.map(|(_, name)| Message::plain(safe(name))));
    let is_shared_by_some = best.len() < names.count();
    let and = |first, next| message!("terminal-and", first, next);
    match (outcome.end, best.into_iter().reduce(and)) {
        (End::Win(seat), _) => message!("terminal-wins", name = safe(names[seat])),
        (End::Draw, Some(names)) if is_shared_by_some => message!("terminal-draw-between", names),
        (End::Draw, _) => message!("terminal-draw"),
        (End::Void, _) => message!("terminal-void"),
    }
}
