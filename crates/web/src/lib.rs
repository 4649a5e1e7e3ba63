//! The results page: one file that opens from disk and loads nothing from the network.

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use askama::Template;
use joute_arena::{Row, Standings};
use joute_game::text::micros;

/// Writes `index.html` with each of these tournaments, and returns its path. A reader never sees
/// half a page.
pub fn write_page(folder: &Path, title: &str, tournaments: &[Standings]) -> io::Result<PathBuf> {
    let (draft, path) = (folder.join(".index.html"), folder.join("index.html"));
    let mut file = BufWriter::new(File::create(&draft)?);
    Page { title, tournaments }.write_into(&mut file)?;
    file.into_inner()?;
    fs::rename(draft, &path)?;
    Ok(path)
}

#[derive(Template)]
#[template(path = "index.html", whitespace = "minimize")]
struct Page<'a> {
    title: &'a str,
    tournaments: &'a [Standings],
}

fn mean_reply(row: &Row) -> String {
    row.mean_reply_micros.map(micros).unwrap_or_default()
}

/// A setting that is a whole file is too long to show.
fn setting(value: &str) -> &str {
    if value.contains('\n') { "from a file" } else { value }
}
