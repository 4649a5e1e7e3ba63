//! The order of the entries that are not disqualified.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use joute_game::{PairTotals, Points, RankedBy, Rules, Side};
use serde::Serialize;

use super::totals::{Meeting, Totals};
use crate::{Contest, Rated};

#[derive(Clone, Debug, Default, Serialize)]
pub struct Row {
    /// Shared by entries that are level on points, on their lead in a gauntlet, or on their
    /// rating in a ladder.
    pub rank: usize,
    pub name: String,
    pub points: Points,
    /// In a gauntlet, the points that it took from the first entry less those that it gave up, over
    /// all their matches at the rate so far. Totals would not do, as the first entry plays more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lead: Option<Points>,
    /// With more than two seats, when some entries have had more chances to earn points than others:
    /// its points at the same rate over as many chances as any had. They then decide the rank.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scaled: Option<Points>,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    pub voids: u64,
    pub faults: u64,
    /// In a ladder.
    #[serde(skip)]
    pub rated: Option<Rated>,
    /// Not in the JSON, which a seed should fix entirely.
    #[serde(skip)]
    pub mean_reply_micros: Option<u64>,
    /// In the list of entrants.
    #[serde(skip)]
    pub place: usize,
}

pub(super) struct Ranking<'a> {
    pub contest: &'a Contest,
    pub rules: &'a dyn Rules,
    pub all: &'a Totals,
    /// Places in the list of entrants, with those of the panel, whose matches count too.
    pub ranked: BTreeSet<usize>,
    /// How often a gauntlet's first entry is to meet each of the others.
    pub meetings_with_first: u32,
    /// In a ladder, by place.
    pub ratings: Vec<Rated>,
}

impl Ranking<'_> {
    /// Best first.
    pub(super) fn rows(&self) -> Vec<Row> {
        self.rows_with(|_, meeting| meeting.totals)
    }

    /// The rows that there would be if each pair had these totals.
    pub(super) fn rows_with(
        &self,
        totals_of: impl Fn([(Side, usize); 2], &Meeting) -> PairTotals,
    ) -> Vec<Row> {
        let has_row = |place: &&usize| !self.contest.entrants[**place].is_on_panel;
        let places = self.ranked.iter().filter(has_row);
        let mut rows = BTreeMap::from_iter(places.map(|&it| (it, self.empty_row(it))));
        for (sides, meeting) in self.meetings() {
            let totals = totals_of(sides, meeting);
            let points = self.rules.points(&totals);
            for (side, place) in sides {
                rows.entry(place).and_modify(|row| {
                    let faults = meeting.misconduct(side).faults.matches();
                    row.add(side, &totals, points[side], faults);
                    row.lead = self.contest.is_gauntlet().then(|| self.lead(side, &totals));
                });
            }
        }
        let mut rows = Vec::from_iter(rows.into_values());
        if self.contest.has_groups() {
            self.settle_group_points(&mut rows);
        }
        self.in_order(rows)
    }

    /// A score is earned once a match, and a win against each opponent that is still ranked.
    fn settle_group_points(&self, rows: &mut [Row]) {
        let by_score = self.rules.conventions().ranking == RankedBy::Score;
        let chances = |row: &Row| {
            if by_score {
                self.all.accounts[row.place].matches
            } else {
                row.wins + row.draws + row.losses + row.voids
            }
        };
        let most = rows.iter().map(chances).max().unwrap_or_default();
        let is_by_points = !self.contest.is_gauntlet() && !self.contest.is_ladder();
        let is_uneven = is_by_points && rows.iter().any(|row| chances(row) < most);
        for row in rows {
            if by_score {
                row.points = self.all.accounts[row.place].score;
            }
            let own = chances(row);
            row.scaled = (is_uneven && own > 0).then(|| row.points.scaled(most, own));
        }
    }

    /// Those that count, each with the places of its two sides.
    pub(super) fn meetings(&self) -> impl Iterator<Item = ([(Side, usize); 2], &Meeting)> {
        let meetings = self.all.meetings.iter();
        meetings
            .filter(|((a, b), _)| self.ranked.contains(a) && self.ranked.contains(b))
            .map(|(&(a, b), meeting)| ([(Side::First, a), (Side::Second, b)], meeting))
    }

    fn empty_row(&self, place: usize) -> Row {
        let account = &self.all.accounts[place];
        Row {
            name: self.contest.entrants[place].name.clone(),
            place,
            rated: self.ratings.get(place).copied(),
            faults: account.faults.matches(),
            mean_reply_micros: account.reply_micros.checked_div(account.replies),
            ..Row::default()
        }
    }

    /// A gauntlet's first entry is the first side of every meeting, and so has a lead of zero.
    fn lead(&self, side: Side, totals: &PairTotals) -> Points {
        let points = self
            .rules
            .points(&totals.projected_to(self.meetings_with_first));
        points[side] - points[Side::First]
    }

    fn in_order(&self, mut rows: Vec<Row>) -> Vec<Row> {
        let is_scaled = rows.iter().any(|row| row.scaled.is_some());
        let merit = |row: &Row| {
            if let Some(rated) = row.rated {
                // To the tenth, as it is shown.
                Points::from_f64((rated.rating.elo * 10.0).round())
            } else if self.contest.is_gauntlet() {
                row.lead
            } else if is_scaled {
                row.scaled
            } else {
                Some(row.points)
            }
        };
        rows.sort_by_cached_key(|row| (Reverse(merit(row)), row.name.clone()));
        for index in 0..rows.len() {
            rows[index].rank = 1 + rows.partition_point(|row| merit(row) > merit(&rows[index]));
        }
        rows
    }
}

impl Row {
    pub fn is_tied_among(&self, rows: &[Row]) -> bool {
        (rows.iter()).any(|other| other.rank == self.rank && other.place != self.place)
    }

    fn add(&mut self, side: Side, totals: &PairTotals, points: Points, faults: u64) {
        self.points += points;
        self.wins += u64::from(totals.wins[side]);
        self.draws += u64::from(totals.draws);
        self.losses += u64::from(totals.wins[!side]);
        self.voids += u64::from(totals.voids);
        self.faults += faults;
    }
}
