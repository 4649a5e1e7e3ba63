//! `entries/PLACE.json`, the jury's sheet on one entry, and `sources/PLACE.json`.

use joute_entry::EntryBuilder;
use joute_game::{Check, End, Message, Side};
use joute_tournament::Meeting;
use serde::Serialize;
use serde_json::{Value, json};

use super::Results;
use super::listing::Listed;
use crate::{Error, lock};

/// Shared out between the entries.
const SOURCE_BYTES: usize = 16 << 20;

impl Results {
    pub(super) fn sheet(&self, place: usize) -> Result<impl Serialize, Error> {
        #[derive(Serialize)]
        struct Sheet<M> {
            #[serde(flatten)]
            facts: Value,
            matches: Vec<M>,
        }

        let entrant = &self.contest().entrants[place];
        let faults = self.standings.faults.iter().filter(|faults| faults.name == entrant.name);
        let set_aside = lock(&self.store).set_aside_of(entrant)?;
        let facts = json!({
            "hash": entrant.hash,
            "built_in": entrant.profile.bot.starts_with('@'),
            "code": entrant.profile.code,
            "ruling": entrant.ruling,
            "checks": Vec::from_iter(entrant.checks.iter().map(|check| self.redact(check))),
            "set_aside": set_aside,
            "opponents": Vec::from_iter(self.meetings_of(place).map(opponent)),
            "measures": self.measures(place)?,
            "fault_counts": Vec::from_iter(faults.map(|faults| (faults.kind, faults.matches))),
            "evidence": self.evidence(place)?,
        });
        Ok(Sheet { facts, matches: self.listing.of(place).map(line).collect() })
    }

    /// `None` unless the organiser publishes it.
    pub(super) fn source(&self, place: usize) -> Option<Value> {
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
        Some(json!({"files": files, "left_out": left_out}))
    }

    /// A check's detail may quote stderr, or the source in a compiler's words.
    fn redact(&self, check: &Check) -> Check {
        let detail = if self.disclosure.stderr {
            self.without_folder(&check.detail)
        } else {
            Message::plain("")
        };
        Check { detail, ..check.clone() }
    }
}

fn opponent((place, side, Meeting { totals, points, counts }): (usize, Side, &Meeting)) -> Value {
    json!({
        "place": place,
        "counts": counts,
        "points": [points[side], points[!side]],
        "wins": totals.wins[side],
        "draws": totals.draws,
        "losses": totals.wins[!side],
        "voids": totals.voids,
    })
}

/// Without keys, since a page may have hundreds of thousands.
fn line((listed, side): (&Listed, Side)) -> impl Serialize + use<> {
    let result = match listed.end {
        End::Win(winner) if winner != side.seat() => "loss",
        end => end.name(),
    };
    let Listed { number, ending, scores, faults, .. } = *listed;
    let both = [side, !side];
    (
        number,
        listed.place(!side),
        side.index(),
        result,
        ending,
        both.map(|side| scores[side]),
        both.map(|side| faults[side]),
    )
}
