//! `summary.json`, which is all that the standings need, and `pairs.json`.

use std::collections::BTreeMap;

use joute_game::{PairTotals, Side};
use joute_tournament::{Format, Meeting};
use serde::Serialize;

use super::bracket::FinalJson;
use super::standings::{RowJson, VariantJson};
use super::translated::ReasonJson;
use super::{Disclosure, Results};

pub(super) const FEATURED: usize = 5;

#[derive(Serialize)]
pub struct Summary<'a> {
    game: &'a str,
    title: &'a str,
    /// As text, since JavaScript would round it.
    seed: Option<String>,
    /// A setting that is a whole file is too long to show, and has no value here.
    settings: BTreeMap<String, Option<String>>,
    seats: usize,
    games: u32,
    gauntlet: bool,
    format: Format,
    /// Whether a ladder still takes new versions.
    is_open: bool,
    /// A ladder's matches by versions that have since been replaced.
    retired: u64,
    panel: Vec<&'a str>,
    variants: Vec<VariantJson<'a>>,
    /// How many are to play a final, which has no bracket until the ranking is complete.
    finalists: Option<usize>,
    #[serde(rename = "final")]
    knockout: Option<FinalJson<'a>>,
    /// Whether the organiser reveals the final. If not, the bracket is whole.
    is_final_secret: bool,
    matches: u64,
    scheduled: u64,
    last_match: u64,
    played: &'a [u64],
    score_unit: &'a str,
    names: Vec<&'a str>,
    standings: Vec<RowJson<'a>>,
    disqualified: Vec<ReasonJson<'a>>,
    remarks: Vec<ReasonJson<'a>>,
    endings: &'a [(String, u64)],
    listed_legs: u32,
    featured: Vec<u64>,
    disclosure: Disclosure,
}

impl Results {
    /// Any of each pair's first `featured_legs` matches may be put on show.
    pub fn summary(&self, featured_legs: u32) -> Summary<'_> {
        let standings = &self.standings;
        let contest = self.contest();
        let settings = contest.with_maps(&contest.settings().collect());
        let settings = (settings.iter())
            .map(|(option, value)| (option.into(), (!value.contains('\n')).then(|| value.into())));
        Summary {
            game: &contest.game,
            title: &contest.title,
            seed: self.disclosure.seeds.then(|| contest.seed.to_string()),
            settings: settings.collect(),
            seats: contest.seats,
            games: contest.games_per_pair,
            gauntlet: contest.is_gauntlet(),
            format: contest.format,
            is_open: contest.is_open,
            retired: standings.retired,
            panel: self.panel_names(),
            variants: self.variants_json(),
            finalists: contest.finalists,
            knockout: self.final_json(true),
            is_final_secret: self.is_final_secret,
            matches: standings.matches,
            scheduled: standings.scheduled,
            last_match: (self
                .final_matches()
                .chain(self.panel_listing.iter().map(|it| it.last_match)))
            .fold(self.listing.last_match, u64::max),
            played: &self.listing.played,
            score_unit: self.rules.conventions().score_unit,
            names: self.entrant_names(),
            standings: self.ranking(),
            disqualified: (standings
                .disqualified
                .iter()
                .map(|it| self.reason_json(&it.name, &it.reason)))
            .collect(),
            remarks: (standings
                .remarks
                .iter()
                .map(|it| self.reason_json(&it.name, &it.remark)))
            .collect(),
            endings: &standings.endings,
            listed_legs: self.listing.legs,
            featured: self.listing.featured(standings, FEATURED, featured_legs),
            disclosure: self.disclosure,
        }
    }

    /// For each pair that counts: the two places, their wins, the draws, the voids, their points.
    pub(super) fn pairs(&self) -> impl Serialize {
        let pairs = self.standings.counted().map(|meeting| {
            let PairTotals {
                wins, draws, voids, ..
            } = meeting.totals;
            (meeting.places, wins, draws, voids, meeting.points)
        });
        Vec::from_iter(pairs)
    }

    /// An entrant's side of each of its meetings, disqualified opponents included.
    pub(super) fn meetings_of(
        &self,
        place: usize,
    ) -> impl Iterator<Item = (usize, Side, &Meeting)> {
        (0..self.contest().entrants.len()).filter_map(move |opponent| {
            let meeting = self.standings.meeting(place, opponent)?;
            Some((
                opponent,
                if place < opponent {
                    Side::First
                } else {
                    Side::Second
                },
                meeting,
            ))
        })
    }
}
