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
pub(crate) enum Name {
    Pairs,
    /// By place in the list of entrants.
    Entry(usize),
    Source(usize),
    Replay(u64),
    Export(Export),
}

impl Results {
    /// The document in gzip, unless there is no such thing or the readers may not see it.
    pub(crate) fn document(&self, name: Name) -> Result<Option<Vec<u8>>, Error> {
        let json = match name {
            Name::Entry(place) | Name::Source(place) if place >= self.contest().entrants.len() => {
                None
            }
            Name::Pairs => Some(to_json(&self.pairs())),
            Name::Entry(place) => Some(to_json(&self.sheet(place)?)),
            Name::Source(place) => self.source(place).as_ref().map(to_json),
            Name::Replay(number) => match self.replay(number) {
                Err(Error::Store(StoreError::NoSuchMatch(_))) => None,
                replay => Some(replay?.json),
            },
            Name::Export(export) => {
                let mut encoder = GzEncoder::new(Vec::new(), COMPRESSION);
                self.export(export, &mut encoder)?;
                return Ok(Some(encoder.finish()?));
            }
        };
        Ok(json.as_deref().map(gzip).transpose()?)
    }
}

pub(crate) fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), COMPRESSION);
    encoder.write_all(bytes)?;
    encoder.finish()
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Name::Pairs => write!(f, "pairs.json"),
            Name::Entry(place) => write!(f, "entries/{place}.json"),
            Name::Source(place) => write!(f, "sources/{place}.json"),
            Name::Replay(number) => write!(f, "replays/{number}.json"),
            Name::Export(export) => export.fmt(f),
        }
    }
}

impl FromStr for Name {
    type Err = ();

    fn from_str(text: &str) -> Result<Name, ()> {
        match text.strip_suffix(".json").and_then(|path| path.split_once('/')) {
            Some(("entries", place)) => place.parse().map(Name::Entry).map_err(drop),
            Some(("sources", place)) => place.parse().map(Name::Source).map_err(drop),
            Some(("replays", number)) => number.parse().map(Name::Replay).map_err(drop),
            _ if text == "pairs.json" => Ok(Name::Pairs),
            _ => text.parse().map(Name::Export).map_err(drop),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_as_it_is_written() {
        for text in
            ["pairs.json", "entries/0.json", "sources/7.json", "replays/12.json", "matches.csv"]
        {
            assert_eq!(text.parse::<Name>().unwrap().to_string(), text);
        }
        for text in ["", "entries/-1.json", "entries/../results.db", "replays/1", "results.db"] {
            assert_eq!(text.parse::<Name>(), Err(()), "{text}");
        }
    }
}
