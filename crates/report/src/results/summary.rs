//! `summary.json`, which is all that the standings need, and `pairs.json`.

use std::collections::BTreeMap;

use joute_game::Side;
use joute_tournament::{Disqualified, Meeting, Row};
use serde::Serialize;
use serde_json::{Value, json};

use super::Results;

const FEATURED: usize = 5;

/// A row of the standings, on the page and in the exports.
#[derive(Serialize)]
pub(super) struct Ranked<'a> {
    #[serde(flatten)]
    pub row: &'a Row,
    pub rating: f64,
    pub rating_interval: [f64; 2],
    pub mean_reply_micros: Option<u64>,
}

impl Results {
    /// Any of each pair's first `featured_legs` matches may be put on show.
    pub fn summary(&self, featured_legs: u32) -> Value {
        let standings = &self.standings;
        let contest = self.contest();
        let settings = contest.terms.iter().chain(contest.ranking.iter());
        // A setting that is a whole file is too long to show.
        let settings = settings
            .map(|(option, value)| (option, Some(value).filter(|value| !value.contains('\n'))));
        json!({
            "game": contest.game,
            "title": contest.title,
            "seed": self.disclosure.seeds.then(|| contest.seed.to_string()),
            "settings": BTreeMap::from_iter(settings),
            "games": contest.games_per_pair,
            "gauntlet": contest.gauntlet,
            "matches": standings.matches,
            "scheduled": standings.scheduled,
            "score_unit": self.rules.conventions().score_unit,
            "names": Vec::from_iter(contest.entrants.iter().map(|entrant| &entrant.name)),
            "standings": self.ranking(),
            "disqualified": self.disqualified(),
            "remarks": standings.remarks,
            "endings": standings.endings,
            "listed_legs": self.listing.legs,
            "featured": self.listing.featured(standings, FEATURED, featured_legs),
            "disclosure": self.disclosure,
        })
    }

    /// For each pair that counts: the two places, their wins, the draws, the voids, their points.
    pub(super) fn pairs(&self) -> impl Serialize {
        let counted = self.standings.meetings.iter().filter(|(_, meeting)| meeting.counts);
        let pair = |(&places, &Meeting { totals, points, .. })| {
            (places, totals.wins, totals.draws, totals.voids, points)
        };
        Vec::from_iter(counted.map(pair))
    }

    pub(super) fn ranking(&self) -> Vec<Ranked<'_>> {
        let tenths = |elo: f64| (elo * 10.0).round() / 10.0 + 0.0;
        let rows = self.standings.rows.iter().zip(self.standings.ratings());
        rows.map(|(row, rating)| Ranked {
            row,
            rating: tenths(rating.elo),
            rating_interval: rating.interval().map(tenths),
            mean_reply_micros: row.mean_reply_micros,
        })
        .collect()
    }

    pub(super) fn disqualified(&self) -> Vec<Disqualified> {
        let redacted = |entry: &Disqualified| {
            // A reason quotes the seed and the stderr of its example.
            let is_public = self.disclosure.seeds && self.disclosure.stderr;
            let reason =
                if is_public { self.without_folder(&entry.reason) } else { entry.summary.clone() };
            Disqualified { reason, ..entry.clone() }
        };
        self.standings.disqualified.iter().map(redacted).collect()
    }

    /// An entrant's side of each of its meetings, disqualified opponents included.
    pub(super) fn meetings_of(
        &self,
        place: usize,
    ) -> impl Iterator<Item = (usize, Side, &Meeting)> {
        (0..self.contest().entrants.len()).filter_map(move |opponent| {
            let meeting =
                self.standings.meetings.get(&(place.min(opponent), place.max(opponent)))?;
            Some((opponent, if place < opponent { Side::First } else { Side::Second }, meeting))
        })
    }
}
