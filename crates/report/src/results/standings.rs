//! The standings as JSON, in the one form that the commands print and the page exports.

use std::collections::BTreeMap;

use joute_game::{Message, Settings};
use joute_tournament::{Disqualified, Faults, Pair, Remark, Row};
use serde::Serialize;

use super::Results;

#[derive(Serialize)]
pub struct StandingsJson<'a> {
    game: &'a str,
    seed: Option<u64>,
    matches: u64,
    scheduled: u64,
    standings: Vec<RowJson<'a>>,
    pairs: Vec<Pair<'a>>,
    disqualified: Vec<Disqualified>,
    endings: BTreeMap<&'a str, u64>,
    faults: Vec<Faults>,
    settings: &'a Settings,
    remarks: Vec<Remark>,
}

#[derive(Serialize)]
pub(super) struct RowJson<'a> {
    #[serde(flatten)]
    pub row: &'a Row,
    /// Only the page and the exports have these.
    #[serde(flatten)]
    pub estimates: Option<Estimates>,
}

#[derive(Serialize)]
pub(super) struct Estimates {
    rating: f64,
    rating_interval: [f64; 2],
    mean_reply_micros: Option<u64>,
}

impl Results {
    /// For the organiser. Nothing is withheld, and it has no times, so a seed fixes all of it.
    pub fn standings_json(&self) -> StandingsJson<'_> {
        let standings = &self.standings;
        let contest = self.contest();
        let on_admission = contest.entrants.iter().flat_map(|entrant| {
            let remark = |remark| Remark {
                name: entrant.name.clone(),
                remark,
            };
            entrant.remarks().into_iter().map(remark)
        });
        StandingsJson {
            game: &contest.game,
            seed: Some(contest.seed),
            matches: standings.matches,
            scheduled: standings.scheduled,
            standings: standings
                .rows
                .iter()
                .map(|row| RowJson {
                    row,
                    estimates: None,
                })
                .collect(),
            pairs: standings.pairs().collect(),
            disqualified: standings.disqualified.clone(),
            endings: standings
                .endings
                .iter()
                .map(|(ending, count)| (&**ending, *count))
                .collect(),
            faults: standings.faults.clone(),
            settings: &contest.terms,
            remarks: on_admission
                .chain(standings.remarks.iter().cloned())
                .collect(),
        }
    }

    /// For the page's readers, who find the admission tests on each entry's sheet.
    pub(super) fn published_standings(&self) -> StandingsJson<'_> {
        let redacted = |faults: &Faults| Faults {
            example: self.evidence_or(&faults.example, &Message::plain("")),
            ..faults.clone()
        };
        StandingsJson {
            seed: self.disclosure.seeds.then_some(self.contest().seed),
            standings: self.ranking(),
            disqualified: self.disqualified(),
            faults: self.standings.faults.iter().map(redacted).collect(),
            remarks: self.standings.remarks.clone(),
            ..self.standings_json()
        }
    }

    pub(super) fn ranking(&self) -> Vec<RowJson<'_>> {
        let tenths = |elo: f64| (elo * 10.0).round() / 10.0 + 0.0;
        let rows = self.standings.rows.iter().zip(self.standings.ratings());
        rows.map(|(row, rating)| {
            let estimates = Estimates {
                rating: tenths(rating.elo),
                rating_interval: rating.interval().map(tenths),
                mean_reply_micros: row.mean_reply_micros,
            };
            RowJson {
                row,
                estimates: Some(estimates),
            }
        })
        .collect()
    }

    pub(super) fn disqualified(&self) -> Vec<Disqualified> {
        let redacted = |entry: &Disqualified| Disqualified {
            reason: self.evidence_or(&entry.reason, &entry.summary),
            ..entry.clone()
        };
        self.standings.disqualified.iter().map(redacted).collect()
    }

    /// Evidence quotes the seed and the stderr of its match.
    fn evidence_or(&self, evidence: &Message, otherwise: &Message) -> Message {
        let is_public = self.disclosure.seeds && self.disclosure.stderr;
        if is_public {
            self.without_folder(evidence)
        } else {
            otherwise.clone()
        }
    }
}
