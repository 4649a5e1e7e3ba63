//! What joute prints. Results go to stdout, and everything else to stderr.

mod checks;
mod collection;
mod commentary;
mod comparison;
mod one_match;
mod picture;
mod progress;
mod replay_diff;
mod standings;
mod trace;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, Table, presets};
use joute_game::text::escape;
use serde::Serialize;

use crate::failure::Result;
pub(crate) use checks::ChecksText;
pub(crate) use collection::CollectionText;
pub(crate) use commentary::Commentary;
pub(crate) use comparison::ComparisonReport;
pub(crate) use one_match::{MatchJson, MatchText, verdict};
pub(crate) use picture::PictureText;
pub(crate) use progress::ProgressBar;
pub(crate) use replay_diff::ReplayDiffReport;
pub(crate) use standings::{StandingsJson, StandingsText};
pub(crate) use trace::Trace;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const GREEN: Style = AnsiColor::Green.on_default().bold();
pub(crate) const RED: Style = AnsiColor::Red.on_default().bold();
const YELLOW: Style = AnsiColor::Yellow.on_default().bold();

/// Styles are dropped when stdout is no terminal, or under `NO_COLOR`.
pub(crate) fn print(text: impl Display) -> Result<()> {
    unless_unread(anstream::stdout().write_all(text.to_string().as_bytes()))
}

pub(crate) fn json(document: &impl Serialize) -> Result<()> {
    let mut stdout = io::BufWriter::new(io::stdout().lock());
    let written = serde_json::to_writer(&mut stdout, document).map_err(io::Error::from);
    unless_unread(written.and_then(|()| writeln!(stdout)).and_then(|()| stdout.flush()))
}

/// A reader that has left, such as `head`, is no failure.
pub(crate) fn unless_unread(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

pub(crate) fn error(message: &str) {
    // A queue's URL that was typed in the wrong place is quoted as any other bad input is.
    let message =
        &Vec::from_iter(message.split(' ').map(joute_distributed::hide_password)).join(" ");
    let _ = writeln!(anstream::stderr(), "{RED}error:{RED:#} {}", safe(message));
}

pub(crate) fn note(message: &str) {
    progress::suspend(|| {
        let _ = writeln!(anstream::stderr(), "{YELLOW}note:{YELLOW:#} {}", safe(message));
    });
}

/// A path as it can be typed after `joute`, where it must not pass for an option or a built-in.
pub(crate) fn as_argument(path: &Path) -> String {
    let text = path.to_string_lossy();
    let prefix = if text.starts_with(['-', '@']) { "./" } else { "" };
    safe(&shell_words::quote(&format!("{prefix}{text}")))
}

/// Text that may have come from a stranger.
fn safe(text: &(impl ToString + ?Sized)) -> String {
    escape(text.to_string().as_bytes())
}

/// A table without rules, whose columns hold figures but for the one that holds names.
fn table(header: &[&str], names_column: usize, rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header).add_rows(rows);
    for (_, column) in
        table.column_iter_mut().enumerate().filter(|&(index, _)| index != names_column)
    {
        column.set_cell_alignment(CellAlignment::Right);
    }
    table.trim_fmt()
}
