//! The ranking, derived from the stored matches.

mod copies;
mod disqualification;
mod faults;
mod never_moved;
mod protests;
mod ranking;
#[cfg(test)]
mod tests;
mod totals;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use joute_game::{BySide, End, Message, PairTotals, Points, Rules, Seat, Side, message};
use joute_stats::{PRIOR_DEVIATION, Rating, bradley_terry_in_groups};
use serde::Serialize;

use crate::marks::PanelScores;
use crate::schedule::{Knockout, League, ladder};
use crate::{Bracket, Breakdown, Contest, Format, Part, Store, StoreError};
pub use disqualification::Disqualified;
use disqualification::disqualify;
pub use faults::Faults;
pub use never_moved::NeverMoved;
use ranking::Ranking;
pub use ranking::Row;
use totals::Totals;

pub struct Standings {
    pub contest: Contest,
    /// Of those that decide the ranking: stored so far, with those of entries disqualified since.
    pub matches: u64,
    /// For a ladder without a budget, it is an estimate until they are all played.
    pub scheduled: u64,
    /// A served ladder's matches by versions that have since been replaced.
    pub retired: u64,
    /// Best first.
    pub rows: Vec<Row>,
    /// The rows of each of the contest's variants.
    pub variants: Vec<Vec<Row>>,
    /// Of a gauntlet's first entry.
    pub breakdown: Option<Breakdown>,
    /// Once the ranking is complete.
    pub bracket: Option<Bracket>,
    pub(crate) panel_scores: PanelScores,
    unplayed_in_panel: u64,
    unplayed_in_final: u64,
    pub disqualified: Vec<Disqualified>,
    /// What a reader must know of some entries to understand their ranks.
    pub remarks: Vec<Remark>,
    pub never_moved: NeverMoved,
    /// Of a ranked entry in the matches that count, and of a disqualified one in all of its own.
    pub faults: Vec<Faults>,
    /// How many matches ended in each way, the commonest first.
    pub endings: Vec<(String, u64)>,
    /// In the order of their places.
    pub meetings: Vec<Meeting>,
}

/// All the matches of a pair. Here the first side is the entry that is listed earlier.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    /// In the list of entrants.
    pub places: [usize; 2],
    pub totals: PairTotals,
    pub points: BySide<Points>,
    /// Whether neither entry is disqualified.
    pub counts: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Pair<'a> {
    pub a: &'a str,
    pub b: &'a str,
    pub wins: BySide<u32>,
    pub draws: u32,
    pub voids: u32,
    pub points: BySide<Points>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Remark {
    pub name: String,
    pub remark: Message,
}

impl Standings {
    pub fn derive(
        store: &Store,
        contest: Contest,
        rules: &dyn Rules,
    ) -> Result<Standings, StoreError> {
        let all = Totals::read(store, &contest)?;
        let matches = all.endings.values().sum();
        let league = match contest.ranked_part() {
            Part::Panel => League::of_panel(&contest),
            _ => League::new(&contest),
        };
        let variant_count = contest.variant_count() as u32;
        let mut ranking = Ranking {
            meetings_with_first: league.meetings_with_first().saturating_mul(variant_count),
            contest: &contest,
            rules,
            all: &all,
            ranked: (0..contest.entrants.len()).collect(),
            ratings: Vec::new(),
        };
        let disqualified = disqualify(store, &mut ranking)?;
        let mut scheduled = if contest.has_trials {
            matches
        } else {
            league.len()
        };
        let mut retired = 0;
        if contest.is_ladder() {
            let tally = store.ladder_results(&contest, None)?.into_tally();
            scheduled = matches + ladder::unplayed(&contest, &tally, &tally.ratings());
            retired = store.retired_matches()?;
            ranking.ratings = tally.ratings_among(|place| ranking.ranked.contains(&place));
        }
        let rows = ranking.rows();
        let variants = (0..contest.variants.len())
            .map(|variant| rows_of_variant(store, &ranking, variant))
            .collect::<Result<_, _>>()?;
        let breakdown = contest
            .is_gauntlet()
            .then(|| breakdown(store, &ranking))
            .transpose()?;
        let panel_scores = PanelScores::read(store, &contest)?;
        let unplayed_in_panel = League::of_panel(&contest).len() - panel_scores.matches();
        let is_ranking_final = matches == scheduled && !contest.is_open;
        let knockout = knockout(
            store,
            &contest,
            rules,
            if is_ranking_final { &rows } else { &[] },
        )?;
        let bracket = knockout.as_ref().map(Knockout::bracket);
        let unplayed_in_final = knockout.as_ref().map_or(0, Knockout::unplayed);
        let remarks = remarks(&ranking);

        let is_ranked = |place| ranking.ranked.contains(&place);
        let counted = all.faults(|place, opponent| is_ranked(opponent) || !is_ranked(place));
        let faults = (contest.entrants.iter().zip(&counted))
            .map(|(entrant, own)| faults::describe(store, &entrant.name, own));
        let faults = faults.collect::<Result<Vec<_>, _>>()?.concat();

        let meeting = |(&(a, b), &totals::Meeting { totals, .. })| Meeting {
            places: [a, b],
            totals,
            points: rules.points(&totals),
            counts: is_ranked(a) && is_ranked(b),
        };
        let meetings = all.meetings.iter().map(meeting).collect();

        let mut endings = Vec::from_iter(all.endings);
        endings.sort_by_key(|&(_, matches)| Reverse(matches));
        Ok(Standings {
            matches,
            scheduled,
            retired,
            rows,
            variants,
            breakdown,
            bracket,
            panel_scores,
            unplayed_in_panel,
            unplayed_in_final,
            contest,
            disqualified,
            remarks,
            never_moved: all.never_moved,
            faults,
            endings,
            meetings,
        })
    }

    /// The pairs that count and have played, in the order of the list of entrants.
    pub fn pairs(&self) -> impl Iterator<Item = Pair<'_>> {
        self.counted().map(|meeting| {
            let [a, b] = (meeting.places).map(|place| self.contest.entrants[place].name.as_str());
            Pair {
                a,
                b,
                wins: meeting.totals.wins,
                draws: meeting.totals.draws,
                voids: meeting.totals.voids,
                points: meeting.points,
            }
        })
    }

    /// The matches between two entrants, given in either order.
    pub fn meeting(&self, a: usize, b: usize) -> Option<&Meeting> {
        let places = [a.min(b), a.max(b)];
        let rank = self.meetings.binary_search_by_key(&places, |it| it.places);
        Some(&self.meetings[rank.ok()?])
    }

    /// One for each row, from the matches that count.
    pub fn ratings(&self) -> Vec<Rating> {
        if self.contest.is_ladder() {
            return (self.rows.iter().filter_map(|row| Some(row.rated?.rating))).collect();
        }
        let places = self.rows.iter().map(|row| row.place);
        let panel = self
            .contest
            .panel()
            .filter(|_| self.contest.format == Format::Panel);
        let rows: BTreeMap<usize, usize> = places.chain(panel).zip(0..).collect();
        let meetings = self
            .counted()
            .map(|Meeting { places, totals, .. }| joute_stats::Meeting {
                players: places.map(|place| rows[&place]),
                wins: Side::BOTH.map(|side| totals.wins[side]),
                draws: totals.draws,
            });
        let meetings = Vec::from_iter(meetings);
        let mut ratings =
            bradley_terry_in_groups(self.contest.seats, rows.len(), &meetings, PRIOR_DEVIATION);
        ratings.truncate(self.rows.len());
        ratings
    }

    /// Whether the [scaled](Row::scaled) points decide the ranks.
    pub fn is_scaled(&self) -> bool {
        self.rows.iter().any(|row| row.scaled.is_some())
    }

    /// How to read the table, where a match has more than two seats.
    pub fn notes_on_groups(&self) -> Vec<Message> {
        let seats = self.contest.seats;
        let has_played = self.contest.has_groups() && self.matches > 0;
        let pairs = has_played.then(|| message!("tournament-groups", seats));
        let scaled = self.is_scaled().then(|| message!("tournament-scaled"));
        pairs.into_iter().chain(scaled).collect()
    }

    /// Why a game of more than two seats has no match, if it is for want of entries.
    pub fn lack_of_entries(&self) -> Option<Message> {
        let seats = self.contest.seats;
        (self.contest.has_groups() && self.scheduled == 0 && self.rows.len() < seats)
            .then(|| message!("tournament-too-few", seats))
    }

    /// Whether the ranking has all its matches.
    pub fn is_complete(&self) -> bool {
        self.matches == self.scheduled
    }

    /// Whether no match is left that could change a mark or a status.
    pub fn are_marks_final(&self) -> bool {
        self.is_complete() && self.unplayed_in_panel == 0 && !self.contest.is_open
    }

    /// In all the parts of the tournament that are due.
    pub fn unplayed(&self) -> u64 {
        let is_panel_apart = self.contest.format != Format::Panel && !self.contest.is_open;
        let in_panel = if is_panel_apart {
            self.unplayed_in_panel
        } else {
            0
        };
        self.scheduled - self.matches + in_panel + self.unplayed_in_final
    }

    /// The meetings in which neither entry is disqualified.
    pub fn counted(&self) -> impl Iterator<Item = &Meeting> {
        self.meetings.iter().filter(|meeting| meeting.counts)
    }
}

fn rows_of_variant(store: &Store, whole: &Ranking, variant: usize) -> Result<Vec<Row>, StoreError> {
    let contest = whole.contest;
    let mut ranking = Ranking {
        all: &whole.all.of_variant(store, contest, variant)?,
        ranked: whole.ranked.clone(),
        meetings_with_first: whole.meetings_with_first / contest.variant_count() as u32,
        ratings: Vec::new(),
        ..*whole
    };
    if contest.is_ladder() {
        let tally = store.ladder_results(contest, Some(variant))?.into_tally();
        ranking.ratings = tally.ratings_among(|place| whole.ranked.contains(&place));
    }
    Ok(ranking.rows())
}

/// In the matches that count.
fn breakdown(store: &Store, ranking: &Ranking) -> Result<Breakdown, StoreError> {
    let mut breakdown = Breakdown::new(ranking.contest.seats);
    store.for_each_played(ranking.contest, |played| {
        let played = ranking.all.never_moved.correct(played);
        let counted = || {
            played
                .places
                .enumerate()
                .filter(|(_, it)| ranking.ranked.contains(it))
        };
        for (own, _) in counted().filter(|&(_, &place)| place == 0) {
            for (other, &opponent) in counted().filter(|&(other, _)| other != own) {
                let result = match played.end_between(own, other) {
                    End::Void => continue,
                    End::Draw => 1,
                    End::Win(winner) => 2 * usize::from(winner == Seat::FIRST),
                };
                breakdown.add(played.variant, own, opponent, result);
            }
        }
    })?;
    Ok(breakdown)
}

/// The final among these rows, with its stored results.
fn knockout<'a>(
    store: &Store,
    contest: &'a Contest,
    rules: &dyn Rules,
    rows: &[Row],
) -> Result<Option<Knockout<'a>>, StoreError> {
    let ranking = rows.iter().map(|row| row.place);
    let mut knockout = Knockout::new(contest, ranking, rules.conventions().paired_seeds);
    if let Some(knockout) = &mut knockout {
        store.for_each_in(contest, Part::Final, |played| knockout.add_stored(&played))?;
    }
    Ok(knockout)
}

fn remarks(ranking: &Ranking) -> Vec<Remark> {
    let never_moved = ranking
        .all
        .never_moved
        .places()
        .filter(|it| ranking.ranked.contains(it));
    let remark = if ranking.contest.has_groups() {
        message!("tournament-never-moved-in-groups")
    } else {
        message!("tournament-never-moved")
    };
    let never_moved = never_moved.map(|place| (place, remark.clone()));
    let abuses = protests::abuses(ranking).into_iter().map(|abuse| {
        (
            abuse.place,
            message!("tournament-would-be-disqualified", reason = abuse.reason()),
        )
    });
    let name = |place: usize| ranking.contest.entrants[place].name.clone();
    never_moved
        .chain(abuses)
        .chain(copies::remarks(&ranking.contest.entrants))
        .map(|(place, remark)| Remark {
            name: name(place),
            remark,
        })
        .collect()
}
