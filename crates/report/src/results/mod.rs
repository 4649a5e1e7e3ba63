//! A tournament's folder, as the documents that the page reads.

mod bracket;
mod document;
mod evidence;
mod exchange;
mod export;
mod feedback;
mod listing;
mod marks;
mod measures;
mod practice;
mod replay;
mod sheet;
mod spreadsheet;
mod standings;
mod summary;
mod translated;
mod wanted;

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use joute_game::{Fault, FindGame, Message, Record, Rules, Seat, Table, Transcript, message};
use joute_tournament::{
    Contest, Entrant, Format, Part, Presentation, Standings, Store, StoreError, cannot_run,
};
use serde::Serialize;

use crate::{Error, lock};
pub use document::{DocumentName, gzip};
pub use export::Export;
pub use feedback::Feedback;
use listing::Listing;
pub use practice::practice_replay;
pub(crate) use replay::{Replay, Requests};
pub use standings::StandingsJson;
pub use summary::Summary;
pub(crate) use wanted::Wanted;

/// A tournament as it stood when it was read.
pub struct Results {
    pub standings: Standings,
    pub rules: Box<dyn Rules>,
    variants: Vec<Box<dyn Rules>>,
    folder: PathBuf,
    store: Mutex<Store>,
    revision: i64,
    listing: Listing,
    /// The panel's matches, if they are not those that decide the ranking.
    panel_listing: Option<Listing>,
    /// Whether the bracket has only the ties that the organiser has revealed.
    is_final_secret: bool,
    disclosure: Disclosure,
}

/// What the readers may see.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Disclosure {
    pub seeds: bool,
    pub stderr: bool,
    /// The bots' stderr move by move, which is for their authors and which no option publishes.
    #[serde(skip)]
    pub logs: bool,
    pub source: bool,
}

impl Disclosure {
    pub(crate) const ALL: Disclosure = Disclosure {
        seeds: true,
        stderr: true,
        logs: true,
        source: true,
    };

    fn has_evidence(self) -> bool {
        self.seeds && self.stderr
    }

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
            logs: false,
            source: publish_source,
        }
    }
}

impl Results {
    pub fn read(folder: &Path, find_game: FindGame) -> Result<Results, Error> {
        let (mut store, contest) = Store::read(folder)?;
        let rules = rules_of(&contest, find_game)?;
        let standings = Standings::derive(&store, contest, &*rules)?;
        let contest = &standings.contest;
        let variants =
            (contest.variant_rules(rules.game())).map_err(|it| Error::Rules(it.to_string()))?;
        let listing = Listing::read(&store, &standings, contest.ranked_part())?;
        let is_panel_apart = contest.format != Format::Panel && contest.panel().next().is_some();
        let panel_listing = is_panel_apart
            .then(|| Listing::read(&store, &standings, Part::Panel))
            .transpose()?;
        let revision = store.revision()?;
        store.end_snapshot()?;
        let disclosure = Disclosure::in_file(standings.contest.presentation);
        let folder = folder.canonicalize()?;
        Ok(Results {
            standings,
            rules,
            variants,
            folder,
            store: Mutex::new(store),
            revision,
            listing,
            panel_listing,
            is_final_secret: false,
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

    /// Even if every match is played, since an entry may yet join.
    pub fn withhold_seeds(&mut self) {
        self.disclosure.seeds = false;
    }

    /// Withholds the final's ties after so many, with their matches.
    pub fn reveal_only(&mut self, ties: usize) {
        self.is_final_secret = true;
        if let Some(bracket) = &mut self.standings.bracket {
            bracket.reveal_only(ties);
        }
    }

    pub fn is_over(&self) -> bool {
        self.standings.matches > 0 && self.standings.unplayed() == 0 && !self.contest().is_open
    }

    /// Whether the folder has had more written to it since this was read.
    pub fn is_stale(&self) -> Result<bool, Error> {
        Ok(lock(&self.store).revision()? != self.revision)
    }

    pub fn contest(&self) -> &Contest {
        &self.standings.contest
    }

    fn entrant_names(&self) -> Vec<&str> {
        Vec::from_iter(self.contest().entrants.iter().map(|it| &*it.name))
    }

    pub(crate) fn public_replay(&self, number: u64) -> Result<Replay, Error> {
        self.replay(number, Requests::All, self.disclosure)
    }

    /// For the page in the folder itself. That of a comparison is read by the bots' author.
    pub(crate) fn carried_replay(&self, number: u64, requests: Requests) -> Result<Replay, Error> {
        let disclosure = Disclosure {
            logs: self.contest().has_trials && self.disclosure.stderr,
            ..self.disclosure
        };
        self.replay(number, requests, disclosure)
    }

    fn replay(
        &self,
        number: u64,
        requests: Requests,
        disclosure: Disclosure,
    ) -> Result<Replay, Error> {
        let record = self.record(number)?;
        let rules = self.rules_of(&record);
        Ok(Replay::with(
            requests,
            &record,
            Some(number),
            rules,
            disclosure,
        ))
    }

    /// Those of the variant in which it was played.
    fn rules_of(&self, record: &Record) -> &dyn Rules {
        let is_its_own = |rules: &&dyn Rules| {
            let settings = rules.settings();
            let mut options = rules.game().options().iter().filter(|it| it.affects_play);
            options.all(|option| settings.get(option.name) == record.settings.get(option.name))
        };
        let mut variants = self.variants.iter().map(AsRef::as_ref);
        variants.find(is_its_own).unwrap_or(&*self.rules)
    }

    /// The numbers of the final's matches that the readers may see.
    fn final_matches(&self) -> impl Iterator<Item = u64> {
        let ties = self
            .standings
            .bracket
            .iter()
            .flat_map(|bracket| bracket.ties());
        ties.flat_map(|tie| tie.matches.iter().copied())
    }

    /// The numbers of the matches that the ranking and the final rest on.
    pub(crate) fn public_matches(&self) -> Result<Vec<u64>, Error> {
        let contest = self.contest();
        let mut numbers = Vec::from_iter(self.final_matches());
        lock(&self.store).for_each_in(contest, contest.ranked_part(), |played| {
            numbers.push(played.number);
        })?;
        Ok(numbers)
    }

    /// As the readers may see it.
    fn record(&self, number: u64) -> Result<Record, Error> {
        self.record_for(number, None)
    }

    /// As an entrant may see it, who is shown what its own bot wrote and nothing of another's.
    fn record_for(&self, number: u64, owner: Option<&Entrant>) -> Result<Record, Error> {
        let store = lock(&self.store);
        if self.is_final_secret
            && store.is_in_final(number)?
            && !self.final_matches().any(|it| it == number)
        {
            return Err(StoreError::NoSuchMatch(number).into());
        }
        let packed = store.packed_record(number)?;
        let own_seats = owner.map(|it| store.seats_of(it, number)).transpose()?;
        drop(store);
        let mut record = packed.unpack()?;
        record.check_seats(&*self.rules)?;
        for seat in record.seats.seats() {
            let shows_stderr = (own_seats.as_ref())
                .map_or(self.disclosure.stderr, |own| own.contains(&seat.index()));
            if !shows_stderr {
                record.seats[seat].withhold_stderr();
            }
            if cannot_run(&record.seats[seat]) {
                self.redact_failure(&mut record, seat, shows_stderr);
            }
        }
        Ok(record)
    }

    /// Why an entry cannot run may quote its source, in a compiler's words. The referee makes its
    /// frames and the exchange from the transcript, so that must change too.
    fn redact_failure(&self, record: &mut Record, seat: Seat, shows_cause: bool) {
        let redact = |fault: &Fault| {
            if shows_cause {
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
