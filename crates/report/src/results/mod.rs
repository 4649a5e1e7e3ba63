//! A tournament's folder, as the documents that the page reads.

mod document;
mod evidence;
mod exchange;
mod export;
mod listing;
mod measures;
mod practice;
mod replay;
mod sheet;
mod standings;
mod summary;

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use joute_game::{Fault, FindGame, Message, Record, Rules, Seat, Table, Transcript, message};
use joute_tournament::{Contest, Presentation, Standings, Store, cannot_run};
use serde::Serialize;

use crate::{Error, lock};
pub use document::{DocumentName, gzip};
pub use export::Export;
use listing::Listing;
pub use practice::practice_replay;
pub(crate) use replay::Replay;
pub use standings::StandingsJson;
pub use summary::Summary;

/// A tournament as it stood when it was read.
pub struct Results {
    pub standings: Standings,
    pub rules: Box<dyn Rules>,
    folder: PathBuf,
    store: Mutex<Store>,
    revision: i64,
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
    pub(crate) const ALL: Disclosure = Disclosure {
        seeds: true,
        stderr: true,
        source: true,
    };

    fn in_file(
        Presentation {
            publish_source,
            publish_stderr,
            ..
        }: Presentation,
    ) -> Disclosure {
        Disclosure {
            seeds: true,
            stderr: publish_stderr.unwrap_or(true),
            source: publish_source,
        }
    }
}

impl Results {
    pub fn read(folder: &Path, find_game: FindGame) -> Result<Results, Error> {
        let (mut store, contest) = Store::read(folder)?;
        let rules = rules_of(&contest, find_game)?;
        let standings = Standings::derive(&store, contest, &*rules)?;
        let listing = Listing::read(&store, &standings)?;
        let revision = store.revision()?;
        store.end_snapshot()?;
        let disclosure = Disclosure::in_file(standings.contest.presentation);
        let folder = folder.canonicalize()?;
        Ok(Results {
            standings,
            rules,
            folder,
            store: Mutex::new(store),
            revision,
            listing,
            disclosure,
        })
    }

    /// Shows them otherwise than the organiser asked when they were played.
    pub fn present(&mut self, presentation: Presentation) {
        self.standings.contest.presentation = presentation;
        self.disclosure = Disclosure::in_file(presentation);
    }

    /// For readers who may be entrants, of a tournament that may not be over.
    pub fn present_live(&mut self, presentation: Presentation) {
        self.present(presentation);
        self.disclosure.seeds = self.is_over();
        self.disclosure.stderr = presentation.publish_stderr == Some(true);
    }

    pub fn is_over(&self) -> bool {
        self.standings.matches > 0 && self.standings.is_complete()
    }

    /// Whether the folder has had more written to it since this was read.
    pub fn is_stale(&self) -> Result<bool, Error> {
        Ok(lock(&self.store).revision()? != self.revision)
    }

    pub fn contest(&self) -> &Contest {
        &self.standings.contest
    }

    pub(crate) fn replay(&self, number: u64) -> Result<Replay, Error> {
        Ok(Replay::of(
            &self.record(number)?,
            Some(number),
            &*self.rules,
            self.disclosure,
        ))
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

    /// As the readers may see it.
    fn record(&self, number: u64) -> Result<Record, Error> {
        let packed = lock(&self.store).packed_record(number)?;
        let mut record = packed.unpack()?;
        record.check_seats(&*self.rules)?;
        for seat in record.seats.seats() {
            if cannot_run(&record.seats[seat]) {
                self.redact_failure(&mut record, seat);
            }
        }
        Ok(record)
    }

    /// Why an entry cannot run may quote its source, in a compiler's words. The referee makes its
    /// frames and the exchange from the transcript, so that must change too.
    fn redact_failure(&self, record: &mut Record, seat: Seat) {
        let redact = |fault: &Fault| {
            if self.disclosure.stderr {
                Fault::new(fault.kind, self.without_folder(&fault.detail))
            } else {
                Fault::new(fault.kind, message!("report-cannot-run"))
            }
        };
        let first_reply = record.playback().reply(seat).map(Result::err);
        if let Ok(Some(failure)) = first_reply {
            record.seats[seat].transcript = Transcript::default();
            record.seats[seat].transcript.fail(redact(&failure));
        }
        let fault = &mut record.outcome.seats[seat].fault;
        *fault = fault.as_ref().map(redact);
    }

    fn without_folder(&self, message: &Message) -> Message {
        message.map_text(&|text| without_folder(text, &self.folder))
    }
}

/// Where the organiser keeps the results is none of the readers' business.
pub fn without_folder(text: &str, folder: &Path) -> String {
    text.replace(&format!("{}/", folder.display()), "")
}

fn rules_of(contest: &Contest, find_game: FindGame) -> Result<Box<dyn Rules>, Error> {
    let game = find_game(&contest.game, contest.folder.as_ref())
        .map_err(|_| Error::Rules(format!("the game {:?}", contest.game)))?;
    game.configure(&contest.settings().collect())
        .map_err(|error| Error::Rules(error.to_string()))
}

pub fn to_json(document: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(document).expect("a document has only strings for keys")
}
