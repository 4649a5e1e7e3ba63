//! The documents, by name.

use std::fmt;
use std::io::{self, Write};
use std::str::FromStr;

use flate2::Compression;
use flate2::write::GzEncoder;
use joute_tournament::StoreError;

use super::{Export, Results, to_json};
use crate::Error;

const COMPRESSION: Compression = Compression::new(2);

/// Any document but the summary, which a page is given apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DocumentName {
    Pairs,
    /// By place in the list of entrants.
    Entry(usize),
    Source(usize),
    Replay(u64),
    Export(Export),
}

impl Results {
    /// The document in gzip, unless there is no such thing or the readers may not see it.
    pub fn document(&self, name: DocumentName) -> Result<Option<Vec<u8>>, Error> {
        let json = match name {
            DocumentName::Entry(place) | DocumentName::Source(place)
                if place >= self.contest().entrants.len() =>
            {
                None
            }
            DocumentName::Export(Export::MarksCsv) => None,
            DocumentName::Pairs => Some(to_json(&self.pairs())),
            DocumentName::Entry(place) => Some(to_json(&self.sheet(place)?)),
            DocumentName::Source(place) => self.source(place).as_ref().map(to_json),
            DocumentName::Replay(number) => {
                return match self.public_replay(number) {
                    Err(Error::Store(StoreError::NoSuchMatch(_))) => Ok(None),
                    replay => Ok(Some(replay?.gzip()?)),
                };
            }
            DocumentName::Export(export) => {
                let mut encoder = GzEncoder::new(Vec::new(), COMPRESSION);
                self.export(export, &mut encoder)?;
                return Ok(Some(encoder.finish()?));
            }
        };
        Ok(json.as_deref().map(gzip).transpose()?)
    }
}

pub fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    gzip_at(COMPRESSION, bytes)
}

pub(super) fn gzip_at(level: Compression, bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(bytes)?;
    encoder.finish()
}

impl fmt::Display for DocumentName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            DocumentName::Pairs => write!(f, "pairs.json"),
            DocumentName::Entry(place) => write!(f, "entries/{place}.json"),
            DocumentName::Source(place) => write!(f, "sources/{place}.json"),
            DocumentName::Replay(number) => write!(f, "replays/{number}.json"),
            DocumentName::Export(export) => export.fmt(f),
        }
    }
}

impl FromStr for DocumentName {
    type Err = ();

    fn from_str(text: &str) -> Result<DocumentName, ()> {
        match text
            .strip_suffix(".json")
            .and_then(|path| path.split_once('/'))
        {
            Some(("entries", place)) => place.parse().map(DocumentName::Entry).map_err(drop),
            Some(("sources", place)) => place.parse().map(DocumentName::Source).map_err(drop),
            Some(("replays", number)) => number.parse().map(DocumentName::Replay).map_err(drop),
            _ if text == "pairs.json" => Ok(DocumentName::Pairs),
            _ => text.parse().map(DocumentName::Export).map_err(drop),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_as_it_is_written() {
        for text in [
            "pairs.json",
            "entries/0.json",
            "sources/7.json",
            "replays/12.json",
            "matches.csv",
        ] {
            assert_eq!(text.parse::<DocumentName>().unwrap().to_string(), text);
        }
        for text in [
            "",
            "entries/-1.json",
            "entries/../results.db",
            "replays/1",
            "results.db",
        ] {
            assert_eq!(text.parse::<DocumentName>(), Err(()), "{text}");
        }
    }
}
