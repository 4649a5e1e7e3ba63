//! A tournament's folder, as the documents that the page reads.

mod evidence;
mod exchange;
mod export;
mod listing;
mod measures;
mod replay;
mod sheet;
mod summary;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use joute_arena::{Contest, Presentation, Standings, Store};
use joute_game::{Game, Record, Rules};
use serde::Serialize;

use crate::Error;
pub use export::Export;
use listing::Listing;
pub(crate) use replay::Replay;

/// A tournament as it stood when it was read.
pub struct Results {
    pub standings: Standings,
    pub rules: Box<dyn Rules>,
    folder: PathBuf,
    store: Mutex<Store>,
    listing: Listing,
    disclosure: Disclosure,
}

/// What the readers may see.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Disclosure {
    pub seeds: bool,
    pub stderr: bool,
    pub source: bool,
}

impl Disclosure {
    pub(crate) const ALL: Disclosure = Disclosure { seeds: true, stderr: true, source: true };

    fn in_file(Presentation { publish_source, publish_stderr, .. }: Presentation) -> Disclosure {
        Disclosure { seeds: true, stderr: publish_stderr.unwrap_or(true), source: publish_source }
    }
}

impl Results {
    pub fn read(folder: &Path, games: &[&dyn Game]) -> Result<Results, Error> {
        let (mut store, contest) = Store::read(folder)?;
        let rules = rules_of(&contest, games)?;
        let standings = Standings::derive(&store, contest, &*rules)?;
        let listing = Listing::read(&store, &standings)?;
        store.end_snapshot()?;
        let disclosure = Disclosure::in_file(standings.contest.presentation);
        let folder = folder.canonicalize()?;
        Ok(Results { standings, rules, folder, store: Mutex::new(store), listing, disclosure })
    }

    /// Shows them otherwise than the organiser asked when they were played.
    pub fn present(&mut self, presentation: Presentation) {
        self.standings.contest.presentation = presentation;
        self.disclosure = Disclosure::in_file(presentation);
    }

    pub fn contest(&self) -> &Contest {
        &self.standings.contest
    }

    pub(crate) fn replay(&self, number: u64) -> Result<Replay, Error> {
        Ok(Replay::of(&self.record(number)?, Some(number), &*self.rules, self.disclosure))
    }

    /// Match numbers, the most wanted first. A few enormous matches would fill a page by themselves.
    pub(crate) fn worth_replaying(&self) -> Vec<u64> {
        const LONGEST: u64 = 100_000;
        if self.listing.mean_length > LONGEST {
            Vec::new()
        } else {
            self.listing.worth_replaying(&self.standings)
        }
    }

    fn record(&self, number: u64) -> Result<Record, Error> {
        let store = self.store.lock().unwrap_or_else(PoisonError::into_inner);
        let packed = store.packed_record(number)?;
        drop(store);
        Ok(packed.unpack()?)
    }

    /// Where the organiser keeps the results is none of the readers' business.
    fn without_folder(&self, text: &str) -> String {
        text.replace(&format!("{}/", self.folder.display()), "")
    }
}

fn rules_of(contest: &Contest, games: &[&dyn Game]) -> Result<Box<dyn Rules>, Error> {
    let game = games.iter().find(|game| game.name() == contest.game);
    let game = game.ok_or_else(|| Error::Rules(format!("the game {:?}", contest.game)))?;
    let settings = (contest.ranking.iter())
        .fold(contest.terms.clone(), |settings, (option, value)| settings.with(option, value));
    game.configure(&settings).map_err(|error| Error::Rules(error.to_string()))
}

pub(crate) fn to_json(document: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(document).expect("a document has only strings for keys")
}
