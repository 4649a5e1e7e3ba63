//! The page as one file.

mod feedback;
mod shell;
mod site;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use joute_entry::draft;
use joute_game::{Language, Record, Rules};
use rayon::prelude::*;
use serde_json::json;
use tempfile::NamedTempFile;

use crate::results::{Disclosure, DocumentName, Replay, Requests, Wanted};
use crate::{Error, Export, Results};
pub use feedback::write_feedback;
pub use shell::Shell;
pub use site::write_site;

const DOCTYPE: &[u8] = b"<!doctype html>";
const MOST_BYTES: usize = 45_000_000;
const MOST_REPLAYS: usize = 2000;
const MOST_REPLAY_COST: usize = 100_000_000;
/// Only each pair's first match is likely to be carried.
const FEATURED_LEGS: u32 = 1;
const MOST_EXPORTED_MATCHES: u64 = 250_000;
/// A page with more replays to carry leaves their long requests out.
const MOST_UNABRIDGED: usize = 30;
/// What is made at once is held in memory together.
const DOCUMENTS_AT_ONCE: usize = 128;
const REPLAYS_AT_ONCE: usize = 8;

/// Writes `index.html` with each of these tournaments, and returns its path.
pub fn write_page(folder: &Path, title: &str, tournaments: &[Results]) -> Result<PathBuf, Error> {
    let path = folder.join("index.html");
    draft::remove_unlocked(folder, is_page);
    let mut page = Page::start(&path, &tournament_shell("file", title, tournaments))?;
    tournaments
        .iter()
        .try_for_each(|results| page.add_tournament(results))?;
    tournaments
        .iter()
        .try_for_each(|results| page.add_replays(results))?;
    page.finish(&path)?;
    Ok(path)
}

fn tournament_shell<'a>(kind: &str, title: &'a str, tournaments: &'a [Results]) -> Shell<'a> {
    let each = || tournaments.iter();
    let summaries = Vec::from_iter(each().map(|results| results.summary(FEATURED_LEGS)));
    Shell {
        title,
        language: (each().next()).and_then(|results| results.contest().presentation.language),
        games: each().map(|results| results.rules.game()).collect(),
        start: "main",
        setup: json!({"kind": kind, "title": title, "summaries": summaries}),
        standings: each().map(|results| &results.standings).collect(),
    }
}

/// All the public ones but the replays.
fn documents_of(results: &Results) -> impl Iterator<Item = DocumentName> {
    let exports = [
        Export::MatchesCsv,
        Export::MatchesJson,
        Export::StandingsCsv,
        Export::StandingsJson,
    ];
    let places = 0..results.contest().entrants.len();
    std::iter::once(DocumentName::Pairs)
        .chain(exports.map(DocumentName::Export))
        .chain(places.flat_map(|place| [DocumentName::Entry(place), DocumentName::Source(place)]))
}

/// Writes one match as a page of its own.
pub fn write_replay(
    path: &Path,
    record: &Record,
    number: Option<u64>,
    rules: &dyn Rules,
    language: Option<Language>,
) -> io::Result<()> {
    // The finished draft takes the path's place, which it must not do to a link, a pipe or a device.
    if path.exists() && !path.is_file() {
        return Err(io::Error::new(
            io::ErrorKind::AlreadyExists,
            "that is not a file; name one",
        ));
    }
    let path = &path.canonicalize().unwrap_or(path.into());
    let title = Vec::from_iter(record.seats.iter().map(|seat| &*seat.name)).join(" – ");
    let game = rules.game();
    let setup = json!({"kind": "replay", "title": title, "game": game.name()});
    let shell = Shell {
        title: &title,
        language,
        games: vec![game],
        start: "main",
        setup,
        standings: Vec::new(),
    };
    let mut page = Page::start(path, &shell)?;
    let replay = Replay::of(record, number, rules, Disclosure::ALL);
    page.add(game.name(), "replay.json", &replay.gzip()?)?;
    page.finish(path)
}

fn is_page(path: &Path) -> bool {
    let mut start = [0; DOCTYPE.len()];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && start.eq_ignore_ascii_case(DOCTYPE)
}

/// A draft, so that a reader never sees half a page. The shell comes first, and shows the standings
/// while the browser is still reading the rest.
struct Page {
    file: BufWriter<NamedTempFile>,
    bytes: usize,
}

impl Page {
    fn start(path: &Path, shell: &Shell) -> io::Result<Page> {
        let draft = draft::file_in(&std::path::absolute(path)?.with_file_name(""))?;
        let mut file = BufWriter::new(draft);
        let html = shell.html();
        // Hidden as a whole, the documents do not make the browser lay the page out again and again.
        writeln!(file, "{html}<div hidden>")?;
        Ok(Page {
            file,
            bytes: html.len(),
        })
    }

    fn add_tournament(&mut self, results: &Results) -> Result<(), Error> {
        let fits = |name: &DocumentName| match name {
            DocumentName::Export(Export::MatchesCsv | Export::MatchesJson) => {
                results.standings.matches <= MOST_EXPORTED_MATCHES
            }
            _ => true,
        };
        let names = Vec::from_iter(documents_of(results).filter(fits));
        // A thread that makes a sheet holds a whole record.
        let at_once = if results.has_long_matches() {
            1
        } else {
            DOCUMENTS_AT_ONCE
        };
        for batch in names.chunks(at_once) {
            let documents = batch
                .par_iter()
                .with_max_len(1)
                .map(|&name| results.document(name));
            for (name, document) in batch.iter().zip(documents.collect::<Result<Vec<_>, _>>()?) {
                if let Some(document) = document {
                    self.add(&results.contest().game, name, &document)?;
                }
            }
        }
        Ok(())
    }

    fn add_replays(&mut self, results: &Results) -> Result<(), Error> {
        let Wanted { mut numbers, owed } = results.worth_replaying(FEATURED_LEGS);
        numbers.truncate(MOST_REPLAYS);
        let requests = if numbers.len() > MOST_UNABRIDGED {
            Requests::Short
        } else {
            Requests::All
        };
        let mut cost = 0;
        let mut carried = 0;
        for batch in numbers.chunks(REPLAYS_AT_ONCE) {
            let replays = batch.par_iter().map(|&number| {
                let replay = results.carried_replay(number, requests)?;
                Ok((DocumentName::Replay(number), replay.gzip()?, replay.cost))
            });
            for (name, document, its_cost) in replays.collect::<Result<Vec<_>, Error>>()? {
                let is_too_costly = carried >= owed && cost > MOST_REPLAY_COST;
                if is_too_costly || self.bytes + document.len() * 4 / 3 > MOST_BYTES {
                    return Ok(());
                }
                cost += its_cost;
                carried += 1;
                self.add(&results.contest().game, name, &document)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, game: &str, name: impl Display, gzip: &[u8]) -> io::Result<()> {
        let base64 = BASE64_STANDARD.encode(gzip);
        self.bytes += base64.len();
        writeln!(
            self.file,
            r#"<script type="application/gzip" id="{game}/{name}">{base64}</script>"#
        )
    }

    fn finish(mut self, path: &Path) -> io::Result<()> {
        writeln!(self.file, "</div>")?;
        self.file.into_inner()?.persist(path)?;
        Ok(())
    }
}
