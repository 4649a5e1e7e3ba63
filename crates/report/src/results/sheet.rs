//! `entries/PLACE.json`, the jury's sheet on one entry, and `sources/PLACE.json`.

use joute_entry::{Code, EntryBuilder, SourceFile};
use joute_game::{End, FaultKind, Points, Seat, Side, Translations};
use joute_tournament::{Meeting, RatingPoint, SetAside};
use serde::Serialize;

use super::Results;
use super::evidence::Evidence;
use super::listing::Listed;
use super::measures::Measures;
use super::standings::RatingJson;
use super::translated::CheckJson;
use crate::{Error, lock};

/// Shared out between the entries.
const SOURCE_BYTES: usize = 16 << 20;

#[derive(Serialize)]
struct Sheet<'a> {
    hash: &'a str,
    built_in: bool,
    code: &'a Option<Code>,
    ruling: Option<RulingJson>,
    checks: Vec<CheckJson<'a>>,
    set_aside: SetAside,
    opponents: Vec<Opponent>,
    measures: Measures,
    fault_counts: Vec<(FaultKind, u64)>,
    evidence: Vec<Evidence>,
    matches: Vec<Line>,
    history: Vec<HistoryPoint>,
}

#[derive(Serialize)]
struct RulingJson {
    admit: bool,
    reason: Translations,
}

#[derive(Serialize)]
struct Opponent {
    place: usize,
    counts: bool,
    /// The entry's own come first.
    points: [Points; 2],
    wins: u32,
    draws: u32,
    losses: u32,
    voids: u32,
}

/// The entrant's rating on a ladder, at one time.
#[derive(Serialize)]
pub(super) struct HistoryPoint {
    /// Milliseconds since 1970.
    time: i64,
    version: u32,
    /// That version's, until then.
    matches: u64,
    #[serde(flatten)]
    rating: RatingJson,
}

#[derive(Serialize)]
pub(super) struct Source {
    files: Vec<SourceFile>,
    left_out: usize,
}

impl Results {
    pub(super) fn sheet(&self, place: usize) -> Result<impl Serialize, Error> {
        let entrant = &self.contest().entrants[place];
        let faults = self
            .standings
            .faults
            .iter()
            .filter(|faults| faults.name == entrant.name);
        let set_aside = lock(&self.store).set_aside_of(entrant)?;
        Ok(Sheet {
            hash: &entrant.hash,
            built_in: entrant.profile.bot.starts_with('@'),
            code: &entrant.profile.code,
            ruling: entrant.ruling.as_ref().map(|ruling| RulingJson {
                admit: ruling.admit,
                reason: ruling.told_reason().translations(),
            }),
            checks: entrant
                .checks
                .iter()
                .map(|check| self.check_json(check, self.disclosure.stderr))
                .collect(),
            set_aside,
            opponents: self.meetings_of(place).map(opponent).collect(),
            measures: self.measures(place)?,
            fault_counts: faults.map(|faults| (faults.kind, faults.matches)).collect(),
            evidence: self.evidence(place, None)?,
            matches: self.listing.of(place).map(line).collect(),
            history: self.history(place)?,
        })
    }

    pub(super) fn history(&self, place: usize) -> Result<Vec<HistoryPoint>, Error> {
        let mut history = lock(&self.store).rating_history(&self.contest().entrants[place])?;
        // The others' matches have moved the rating since this entrant last played.
        let row = self.standings.rows.iter().find(|row| row.place == place);
        if let (Some(last), Some(now)) = (history.last_mut(), row.and_then(|row| row.rated))
            && last.rated.matches == now.matches
        {
            last.rated = now;
        }
        let point = |RatingPoint {
                         version,
                         time,
                         rated,
                     }| HistoryPoint {
            time,
            version,
            matches: rated.matches,
            rating: rated.rating.into(),
        };
        Ok(history.into_iter().map(point).collect())
    }

    /// `None` unless the organiser publishes it.
    pub(super) fn source(&self, place: usize) -> Option<Source> {
        let entrants = &self.contest().entrants;
        let profile = self.disclosure.source.then(|| &entrants[place].profile)?;
        let mut room = SOURCE_BYTES / entrants.len();
        let mut files = Vec::new();
        let mut left_out = 0;
        for file in profile.sources(&self.folder.join(EntryBuilder::FOLDER)) {
            if let Some(left) = room.checked_sub(file.path.len() + file.text.len()) {
                room = left;
                files.push(file);
            } else {
                left_out += 1;
            }
        }
        Some(Source { files, left_out })
    }
}

fn opponent(
    (
        place,
        side,
        Meeting {
            totals,
            points,
            counts,
            ..
        },
    ): (usize, Side, &Meeting),
) -> Opponent {
    Opponent {
        place,
        counts: *counts,
        points: [points[side], points[!side]],
        wins: totals.wins[side],
        draws: totals.draws,
        losses: totals.wins[!side],
        voids: totals.voids,
    }
}

/// A match on an entry's sheet. It has no keys, since a page may have hundreds of thousands.
#[derive(Serialize)]
#[serde(untagged)]
enum Line {
    /// Its number, the opponent, the entry's seat, its result, the ending, and then the scores and
    /// the faults, the entry's own first, and last the variant, unless it is the first.
    Pair(
        u64,
        u16,
        usize,
        &'static str,
        u16,
        [Points; 2],
        [Option<FaultKind>; 2],
        #[serde(skip_serializing_if = "is_first")] u8,
    ),
    /// Its number, the ending, each seat's entry, rank, score and fault, and the variant. A void
    /// match has no ranks.
    Group(
        u64,
        u16,
        Vec<(u16, Option<u8>, Points, Option<FaultKind>)>,
        #[serde(skip_serializing_if = "is_first")] u8,
    ),
}

#[expect(
    clippy::trivially_copy_pass_by_ref,
    reason = "serde passes a reference"
)]
fn is_first(variant: &u8) -> bool {
    *variant == 0
}

fn line((listed, seat): (&Listed, Seat)) -> Line {
    if listed.seats.count() > 2 {
        let seats = listed.seats.iter().map(|seat| {
            let rank = (listed.end != End::Void).then_some(seat.rank);
            (seat.place, rank, seat.score, seat.fault)
        });
        return Line::Group(
            listed.number,
            listed.ending,
            seats.collect(),
            listed.variant,
        );
    }
    let result = match listed.end {
        End::Win(winner) if winner != seat => "loss",
        end => end.name(),
    };
    let own = &listed.seats[seat];
    let other = &listed.seats[!Side::of(seat)];
    Line::Pair(
        listed.number,
        other.place,
        seat.index(),
        result,
        listed.ending,
        [own.score, other.score],
        [own.fault, other.fault],
        listed.variant,
    )
}
