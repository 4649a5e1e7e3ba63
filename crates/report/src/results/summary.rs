//! `summary.json`, which is all that the standings need, and `pairs.json`.

use std::collections::BTreeMap;

use joute_game::{FaultKind, Side};
use joute_tournament::{Disqualified, Ground, Meeting, Row};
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
        let (standings, contest) = (&self.standings, self.contest());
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
        let retold = |entry: &Disqualified| {
            // A reason quotes the seed and the stderr of its example.
            let is_public = self.disclosure.seeds && self.disclosure.stderr;
            let reason =
                if is_public { self.without_folder(&entry.reason) } else { self.charge(entry) };
            Disqualified { reason, ..entry.clone() }
        };
        self.standings.disqualified.iter().map(retold).collect()
    }

    /// A disqualification's reason, without the evidence.
    fn charge(&self, entry: &Disqualified) -> String {
        match entry.ground {
            Ground::Ruling | Ground::Protests => entry.reason.clone(),
            Ground::Admission => {
                let checks = &self.contest().entrants[entry.place].checks;
                let failed = checks.iter().filter(|check| check.refuses());
                format!("Failed {}", Vec::from_iter(failed.map(|check| &*check.name)).join(", "))
            }
            Ground::Faults => self.grave_faults(entry),
        }
    }

    fn grave_faults(&self, entry: &Disqualified) -> String {
        let is_grave = |kind: &FaultKind| self.rules.conventions().disqualifying.contains(kind);
        let own = self
            .standings
            .faults
            .iter()
            .filter(|faults| faults.name == entry.name && is_grave(&faults.kind));
        let kinds =
            Vec::from_iter(own.map(|faults| format!("{} in {}", faults.kind, faults.matches)));
        format!(
            "faults in more than {} of its matches: {}",
            self.contest().max_faults,
            kinds.join(", ")
        )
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
