//! The page as one file.

mod shell;

use std::fs::Permissions;
use std::io::{self, BufWriter, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use joute_arena::Language;
use joute_game::{Record, Rules};
use rayon::prelude::*;
use serde_json::json;
use tempfile::NamedTempFile;

use crate::results::{Disclosure, Replay, to_json};
use crate::{Error, Export, Results};
use shell::Shell;

const MOST_BYTES: usize = 45_000_000;
const MOST_REPLAYS: usize = 2000;
const MOST_REPLAY_COST: usize = 100_000_000;
const MOST_EXPORTED_MATCHES: u64 = 250_000;
/// Documents made at once, and so held in memory together.
const BATCH: usize = 8;
const COMPRESSION: Compression = Compression::new(2);

/// Writes `index.html` with each of these tournaments, and returns its path.
pub fn write_page(folder: &Path, title: &str, tournaments: &[Results]) -> Result<PathBuf, Error> {
    let contests = || tournaments.iter().map(Results::contest);
    let summaries = Vec::from_iter(tournaments.iter().map(|results| results.summary(1)));
    let shell = Shell {
        title,
        language: contests()
            .next()
            .map(|contest| contest.presentation.language)
            .unwrap_or_default(),
        games: tournaments.iter().map(|results| results.rules.game()).collect(),
        setup: json!({"kind": "file", "title": title, "summaries": summaries}),
        standings: tournaments.iter().map(|results| &results.standings).collect(),
    };
    let path = folder.join("index.html");
    let mut page = Page::start(&path, &shell)?;
    tournaments.iter().try_for_each(|results| page.add_tournament(results))?;
    tournaments.iter().try_for_each(|results| page.add_replays(results))?;
    page.finish(&path)?;
    Ok(path)
}

/// Writes one match as a page of its own.
pub fn write_replay(
    path: &Path,
    record: &Record,
    number: Option<u64>,
    rules: &dyn Rules,
    language: Language,
) -> io::Result<()> {
    let title = Vec::from_iter(record.seats.iter().map(|seat| &*seat.name)).join(" – ");
    let game = rules.game();
    let setup = json!({"kind": "replay", "title": title, "game": game.name()});
    let shell = Shell { title: &title, language, games: vec![game], setup, standings: Vec::new() };
    let mut page = Page::start(path, &shell)?;
    let replay = Replay::of(record, number, rules, Disclosure::ALL);
    page.add(game.name(), Packed::of("replay.json".into(), &replay.json))?;
    page.finish(path)
}

/// A draft, so that a reader never sees half a page. The shell comes first, and shows the standings
/// while the browser is still reading the rest.
struct Page {
    file: BufWriter<NamedTempFile>,
    bytes: usize,
}

/// A document, ready to be put in a page.
struct Packed {
    name: String,
    base64_gzip: String,
}

impl Page {
    fn start(path: &Path, shell: &Shell) -> io::Result<Page> {
        let draft = (tempfile::Builder::new().permissions(Permissions::from_mode(0o666)))
            .tempfile_in(std::path::absolute(path)?.with_file_name(""))?;
        let (mut file, html) = (BufWriter::new(draft), shell.html());
        file.write_all(html.as_bytes())?;
        Ok(Page { file, bytes: html.len() })
    }

    fn add_tournament(&mut self, results: &Results) -> Result<(), Error> {
        let game = &results.contest().game;
        self.add(game, Packed::of("pairs.json".into(), &to_json(&results.pairs())))?;

        let mut exports = vec![Export::StandingsCsv, Export::StandingsJson];
        if results.standings.matches <= MOST_EXPORTED_MATCHES {
            exports.extend([Export::MatchesCsv, Export::MatchesJson]);
        }
        let exports = exports.into_par_iter().map(|export| {
            let mut encoder = GzEncoder::new(Vec::new(), COMPRESSION);
            results.export(export, &mut encoder)?;
            Ok(Packed::new(export.to_string(), &encoder.finish()?))
        });
        let entries =
            (0..results.contest().entrants.len()).into_par_iter().flat_map_iter(|place| {
                let pack =
                    |kind: &str, json: Vec<u8>| Packed::of(format!("{kind}/{place}.json"), &json);
                let sheet = results.sheet(place).map(|sheet| pack("entries", to_json(&sheet)));
                let source =
                    results.source(place).map(|source| Ok(pack("sources", to_json(&source))));
                source.into_iter().chain([sheet])
            });
        for packed in entries.chain(exports).collect::<Result<Vec<_>, Error>>()? {
            self.add(game, packed)?;
        }
        Ok(())
    }

    fn add_replays(&mut self, results: &Results) -> Result<(), Error> {
        let wanted = results.worth_replaying();
        let mut cost = 0;
        for numbers in wanted[..wanted.len().min(MOST_REPLAYS)].chunks(BATCH) {
            let replays = numbers.par_iter().map(|&number| {
                let replay = results.replay(number)?;
                Ok((Packed::of(format!("replays/{number}.json"), &replay.json), replay.cost))
            });
            for (packed, its_cost) in replays.collect::<Result<Vec<_>, Error>>()? {
                if cost > MOST_REPLAY_COST || self.bytes + packed.base64_gzip.len() > MOST_BYTES {
                    return Ok(());
                }
                cost += its_cost;
                self.add(&results.contest().game, packed)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, game: &str, Packed { name, base64_gzip }: Packed) -> io::Result<()> {
        self.bytes += base64_gzip.len();
        writeln!(
            self.file,
            r#"<script type="application/gzip" id="{game}/{name}">{base64_gzip}</script>"#
        )
    }

    fn finish(self, path: &Path) -> io::Result<()> {
        self.file.into_inner()?.persist(path)?;
        Ok(())
    }
}

impl Packed {
    fn new(name: String, gzip: &[u8]) -> Packed {
        Packed { name, base64_gzip: BASE64_STANDARD.encode(gzip) }
    }

    fn of(name: String, document: &[u8]) -> Packed {
        Packed::new(name, &gzip(document))
    }
}

pub(crate) fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), COMPRESSION);
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory takes any write")
}
