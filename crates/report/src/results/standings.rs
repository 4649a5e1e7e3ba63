//! The standings as JSON, in the one form that the commands print and the page exports.

use std::collections::BTreeMap;

use joute_game::Settings;
use joute_stats::Rating;
use joute_tournament::{BreakdownRow, Disqualified, Faults, Format, Remark, Row, Standings};
use serde::{Serialize, Serializer};

use super::Results;
use super::bracket::FinalJson;

#[derive(Serialize)]
pub struct StandingsJson<'a> {
    game: &'a str,
    seed: Option<u64>,
    matches: u64,
    scheduled: u64,
    standings: Vec<RowJson<'a>>,
    #[serde(serialize_with = "each_pair")]
    pairs: &'a Standings,
    disqualified: Vec<Disqualified>,
    endings: BTreeMap<&'a str, u64>,
    faults: Vec<Faults>,
    settings: Settings,
    remarks: Vec<Remark>,
    format: Format,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    panel: Vec<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    variants: Vec<VariantJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    breakdown: Option<Vec<BreakdownRow<'a>>>,
    #[serde(rename = "final", skip_serializing_if = "Option::is_none")]
    knockout: Option<FinalJson<'a>>,
}

#[derive(Serialize)]
pub(super) struct VariantJson<'a> {
    name: &'a str,
    standings: Vec<RowJson<'a>>,
}

#[derive(Serialize)]
pub(super) struct RowJson<'a> {
    #[serde(flatten)]
    pub row: &'a Row,
    /// The commands print it only for a ladder, where it decides the rank.
    #[serde(flatten)]
    pub rating: Option<RatingJson>,
    #[serde(flatten)]
    ladder: Option<LadderJson>,
    /// Only the page and the exports have it. It is null if there was no reply to time.
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_reply_micros: Option<Option<u64>>,
}

#[derive(Serialize)]
pub(super) struct RatingJson {
    rating: f64,
    rating_interval: [f64; 2],
}

#[derive(Serialize)]
struct LadderJson {
    /// With those against versions that have since been replaced.
    rated_matches: u64,
    settled: bool,
}

impl From<Rating> for RatingJson {
    fn from(rating: Rating) -> RatingJson {
        let tenths = |elo: f64| (elo * 10.0).round() / 10.0 + 0.0;
        RatingJson {
            rating: tenths(rating.elo),
            rating_interval: rating.interval().map(tenths),
        }
    }
}

impl<'a> From<&'a Row> for RowJson<'a> {
    fn from(row: &'a Row) -> RowJson<'a> {
        RowJson {
            row,
            rating: row.rated.map(|rated| rated.rating.into()),
            ladder: row.rated.map(|rated| LadderJson {
                rated_matches: rated.matches,
                settled: rated.is_settled(),
            }),
            mean_reply_micros: None,
        }
    }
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
            standings: standings.rows.iter().map(RowJson::from).collect(),
            pairs: standings,
            disqualified: standings.disqualified.clone(),
            endings: standings
                .endings
                .iter()
                .map(|(ending, count)| (&**ending, *count))
                .collect(),
            faults: standings.faults.clone(),
            settings: contest.with_maps(&contest.terms),
            format: contest.format,
            panel: self.panel_names(),
            variants: self.variants_json(),
            breakdown: standings.breakdown.as_ref().map(|it| it.rows(contest)),
            knockout: self.final_json(false),
            remarks: on_admission
                .chain(standings.remarks.iter().cloned())
                .collect(),
        }
    }

    /// For the page's readers, who find the admission tests on each entry's sheet.
    pub(super) fn published_standings(&self) -> StandingsJson<'_> {
        let redacted = |faults: &Faults| Faults {
            example: self.publish_evidence(&faults.example),
            ..faults.clone()
        };
        let disqualified = |entry: &Disqualified| Disqualified {
            reason: self.publish_evidence(&entry.reason),
            ..entry.clone()
        };
        StandingsJson {
            seed: self.disclosure.seeds.then_some(self.contest().seed),
            standings: self.ranking(),
            disqualified: self
                .standings
                .disqualified
                .iter()
                .map(disqualified)
                .collect(),
            faults: self.standings.faults.iter().map(redacted).collect(),
            remarks: self.standings.remarks.clone(),
            ..self.standings_json()
        }
    }

    pub(super) fn ranking(&self) -> Vec<RowJson<'_>> {
        let rows = self.standings.rows.iter().zip(self.standings.ratings());
        rows.map(|(row, rating)| RowJson {
            rating: Some(rating.into()),
            mean_reply_micros: Some(row.mean_reply_micros),
            ..row.into()
        })
        .collect()
    }

    pub(super) fn variants_json(&self) -> Vec<VariantJson<'_>> {
        let variants = self.contest().variants.iter().zip(&self.standings.variants);
        variants
            .map(|(variant, rows)| VariantJson {
                name: &variant.name,
                standings: rows.iter().map(RowJson::from).collect(),
            })
            .collect()
    }

    pub(super) fn panel_names(&self) -> Vec<&str> {
        let contest = self.contest();
        (contest.panel().map(|place| &*contest.entrants[place].name)).collect()
    }
}

/// One at a time, since there may be half a million.
fn each_pair<S: Serializer>(standings: &Standings, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(standings.pairs())
}
