//! An entry's faults, each with the exchange and the stderr that led to it.

use std::cell::Cell;
use std::collections::{HashMap, VecDeque};

use joute_game::{Seat, Translations};
use joute_tournament::Entrant;
use serde::Serialize;

use super::exchange::{Contents, Way, listen};
use super::listing::Listed;
use super::translated::FaultJson;
use super::{Results, without_folder};
use crate::Error;

/// Shared out between the entries, in faults and in the replies of their matches.
const FAULTS: u64 = 1000;
const REPLIES: u64 = 600_000;
const MOST_FAULTS: u64 = 50;
/// An entrant's own page has at least this many.
const OWN_FAULTS: u64 = 5;

const MESSAGES: usize = 8;
/// Room for one whole board of the largest standard map.
const EXCHANGE_BYTES: usize = 12_000;
const STDERR_BYTES: usize = 4000;

#[derive(Serialize)]
pub(super) struct Evidence {
    pub number: u64,
    /// The first of the opponents.
    opponent: Option<u16>,
    opponents: Vec<u16>,
    /// The frame at which to open the replay.
    frame: usize,
    fault: Option<FaultJson>,
    exchange: Vec<(Way, Option<u32>, Text)>,
    stderr: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Text {
    Lines(String),
    Failure(Translations),
}

impl Results {
    /// The first of each kind always, and then as many as there is room for.
    pub(super) fn evidence(
        &self,
        place: usize,
        owner: Option<&Entrant>,
    ) -> Result<Vec<Evidence>, Error> {
        let entries = self.contest().entrants.len() as u64;
        let share = FAULTS.min(REPLIES / self.listing.mean_length) / entries;
        let room = share.clamp(if owner.is_some() { OWN_FAULTS } else { 0 }, MOST_FAULTS);
        let mut seen = HashMap::new();
        let number_in_kind = |(listed, seat): (_, Seat)| {
            let listed: &Listed = listed;
            let seen = seen
                .entry(listed.seats[seat].fault?)
                .and_modify(|seen| *seen += 1)
                .or_insert(0);
            Some((*seen, listed, seat))
        };
        let mut faults = Vec::from_iter(self.matches_of(place).filter_map(number_in_kind));
        faults.sort_by_key(|&(earlier, ..)| earlier);
        faults.truncate(seen.len().max(room as usize));
        faults
            .into_iter()
            .map(|(_, listed, seat)| self.gather(listed, seat, owner))
            .collect()
    }

    /// Those against the panel first, since its marks depend on them.
    pub(super) fn matches_of(&self, place: usize) -> impl Iterator<Item = (&Listed, Seat)> {
        let listings = self.panel_listing.iter().chain([&self.listing]);
        listings.flat_map(move |listing| listing.of(place))
    }

    fn gather(
        &self,
        listed: &Listed,
        seat: Seat,
        owner: Option<&Entrant>,
    ) -> Result<Evidence, Error> {
        let record = self.record_for(listed.number, owner)?;
        let is_proven = Cell::new(false);
        let mut frame = 0;
        let mut latest = VecDeque::new();
        // A record that today's rules cannot finish still has its exchange up to there.
        let _ = listen(
            &record,
            self.rules_of(&record),
            |message| {
                if message.seat == seat && !is_proven.get() {
                    let (way, contents) = message.contents();
                    let text = match contents {
                        Contents::Lines(lines) => Text::Lines(end_of(lines, EXCHANGE_BYTES)),
                        Contents::Failure(fault) => Text::Failure(fault.detail.translations()),
                    };
                    latest.drain(..(latest.len() + 1).saturating_sub(MESSAGES));
                    latest.push_back((way, message.micros, text));
                    frame = message.frame;
                }
            },
            |frame| is_proven.update(|is| is || frame.proven_at_fault() == Some(seat)),
        );
        let length = |(.., text): &(_, _, Text)| match text {
            Text::Lines(lines) => lines.len(),
            Text::Failure(_) => 0,
        };
        while latest.len() > 2 && latest.iter().map(length).sum::<usize>() > EXCHANGE_BYTES {
            latest.pop_front();
        }
        let stderr = without_folder(&record.seats[seat].stderr, &self.folder);
        Ok(Evidence {
            number: listed.number,
            opponent: listed.opponents(seat).next(),
            opponents: listed.opponents(seat).collect(),
            frame,
            fault: record.outcome.seats[seat]
                .fault
                .as_ref()
                .map(FaultJson::from),
            exchange: latest.into(),
            stderr: (self.disclosure.stderr || owner.is_some())
                .then(|| end_of(stderr.as_bytes(), STDERR_BYTES)),
        })
    }
}

fn end_of(bytes: &[u8], length: usize) -> String {
    let (cut, end) = bytes.split_at(bytes.len().saturating_sub(length));
    format!(
        "{}{}",
        if cut.is_empty() { "" } else { "…" },
        String::from_utf8_lossy(end)
    )
}
