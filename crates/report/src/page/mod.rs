//! The page as one file.

mod feedback;
mod shell;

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

use crate::results::{Disclosure, DocumentName, Replay, gzip};
use crate::{Error, Export, Results};
pub use feedback::write_feedback;
pub use shell::Shell;

const DOCTYPE: &[u8] = b"<!doctype html>";
const MOST_BYTES: usize = 45_000_000;
const MOST_REPLAYS: usize = 2000;
const MOST_REPLAY_COST: usize = 100_000_000;
const MOST_EXPORTED_MATCHES: u64 = 250_000;
/// Documents made at once, and so held in memory together.
const BATCH: usize = 8;

/// Writes `index.html` with each of these tournaments, and returns its path.
pub fn write_page(folder: &Path, title: &str, tournaments: &[Results]) -> Result<PathBuf, Error> {
    let contests = || tournaments.iter().map(Results::contest);
    let summaries = Vec::from_iter(tournaments.iter().map(|results| results.summary(1)));
    let shell = Shell {
        title,
        language: contests()
            .next()
            .and_then(|contest| contest.presentation.language),
        games: tournaments
            .iter()
            .map(|results| results.rules.game())
            .collect(),
        start: "main",
        setup: json!({"kind": "file", "title": title, "summaries": summaries}),
        standings: tournaments
            .iter()
            .map(|results| &results.standings)
            .collect(),
    };
    let path = folder.join("index.html");
    draft::remove_unlocked(folder, is_page);
    let mut page = Page::start(&path, &shell)?;
    tournaments
        .iter()
        .try_for_each(|results| page.add_tournament(results))?;
    tournaments
        .iter()
        .try_for_each(|results| page.add_replays(results))?;
    page.finish(&path)?;
    Ok(path)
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
    page.add(game.name(), "replay.json", &gzip(&replay.json)?)?;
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
        let mut names = vec![DocumentName::Pairs];
        if results.standings.matches <= MOST_EXPORTED_MATCHES {
            names.extend([Export::MatchesCsv, Export::MatchesJson].map(DocumentName::Export));
        }
        names.extend([Export::StandingsCsv, Export::StandingsJson].map(DocumentName::Export));
        let places = 0..results.contest().entrants.len();
        names.extend(
            places.flat_map(|place| [DocumentName::Entry(place), DocumentName::Source(place)]),
        );

        let documents = names
            .par_iter()
            .with_max_len(1)
            .map(|&name| results.document(name));
        for (name, document) in names.iter().zip(documents.collect::<Result<Vec<_>, _>>()?) {
            if let Some(document) = document {
                self.add(&results.contest().game, name, &document)?;
            }
        }
        Ok(())
    }

    fn add_replays(&mut self, results: &Results) -> Result<(), Error> {
        let wanted = results.worth_replaying();
        let mut cost = 0;
        for numbers in wanted[..wanted.len().min(MOST_REPLAYS)].chunks(BATCH) {
            let replays = numbers.par_iter().map(|&number| {
                let replay = results.replay(number)?;
                Ok((
                    DocumentName::Replay(number),
                    gzip(&replay.json)?,
                    replay.cost,
                ))
            });
            for (name, document, its_cost) in replays.collect::<Result<Vec<_>, Error>>()? {
                if cost > MOST_REPLAY_COST || self.bytes + document.len() * 4 / 3 > MOST_BYTES {
                    return Ok(());
                }
                cost += its_cost;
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
