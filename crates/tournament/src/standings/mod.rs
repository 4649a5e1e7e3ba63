//! The ranking, derived from the stored matches.

mod copies;
mod faults;
mod never_moved;
mod protests;
mod ranking;
#[cfg(test)]
mod tests;
mod totals;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use joute_game::{BySide, Message, PairTotals, Points, Rules, Side, message};
use joute_stats::{PRIOR_DEVIATION, Rating, bradley_terry_in_groups};
use serde::Serialize;

use crate::schedule::League;
use crate::{Contest, Entrant, Store, StoreError};
pub use faults::Faults;
pub use never_moved::NeverMoved;
use ranking::Ranking;
pub use ranking::Row;
use totals::{Account, FaultCounts, Totals};

pub struct Standings {
    pub contest: Contest,
    /// Stored so far, with those of entries disqualified since.
    pub matches: u64,
    pub scheduled: u64,
    /// Best first.
    pub rows: Vec<Row>,
    pub disqualified: Vec<Disqualified>,
    /// What a reader must know of some entries to understand their ranks.
    pub remarks: Vec<Remark>,
    pub never_moved: NeverMoved,
    /// Of a ranked entry in the matches that count, and of a disqualified one in all of its own.
    pub faults: Vec<Faults>,
    /// How many matches ended in each way, the commonest first.
    pub endings: Vec<(String, u64)>,
    /// By the two places in the list of entrants, the earlier first.
    pub meetings: BTreeMap<(usize, usize), Meeting>,
}

/// All the matches of a pair. Here the first side is the entry that is listed earlier.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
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
pub struct Disqualified {
    pub name: String,
    pub reason: Message,
    /// The reason without its evidence, for readers who may not see seeds or stderr.
    #[serde(skip)]
    pub summary: Message,
    #[serde(skip)]
    pub place: usize,
}

struct Reason {
    full: Message,
    summary: Message,
}

impl Reason {
    fn without_evidence(reason: Message) -> Reason {
        Reason {
            full: reason.clone(),
            summary: reason,
        }
    }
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
        let ranked = (0..contest.entrants.len()).collect();
        let league = League::new(&contest);
        let scheduled = league.len();
        let mut ranking = Ranking {
            meetings_with_first: league.meetings_with_first(),
            contest: &contest,
            rules,
            all: &all,
            ranked,
        };
        let disqualified = disqualify(store, &mut ranking)?;
        let rows = ranking.rows();
        let remarks = remarks(&ranking);

        let is_ranked = |place| ranking.ranked.contains(&place);
        let counted = all.faults(|place, opponent| is_ranked(opponent) || !is_ranked(place));
        let faults = (contest.entrants.iter().zip(&counted))
            .map(|(entrant, own)| faults::describe(store, &entrant.name, own));
        let faults = faults.collect::<Result<Vec<_>, _>>()?.concat();

        let meetings = all
            .meetings
            .iter()
            .map(|(&(a, b), &totals::Meeting { totals, .. })| {
                let counts = is_ranked(a) && is_ranked(b);
                (
                    (a, b),
                    Meeting {
                        totals,
                        points: rules.points(&totals),
                        counts,
                    },
                )
            });
        let meetings = meetings.collect();

        let mut endings = Vec::from_iter(all.endings);
        endings.sort_by_key(|&(_, matches)| Reverse(matches));
        Ok(Standings {
            matches: endings.iter().map(|(_, matches)| matches).sum(),
            scheduled,
            rows,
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
        self.counted()
            .map(|(&(a, b), Meeting { totals, points, .. })| {
                let [a, b] = [a, b].map(|place| self.contest.entrants[place].name.as_str());
                let PairTotals {
                    wins, draws, voids, ..
                } = *totals;
                Pair {
                    a,
                    b,
                    wins,
                    draws,
                    voids,
                    points: *points,
                }
            })
    }

    /// One for each row, from the matches that count.
    pub fn ratings(&self) -> Vec<Rating> {
        let rows: BTreeMap<usize, usize> = self.rows.iter().map(|row| row.place).zip(0..).collect();
        let meetings =
            self.counted()
                .map(|((a, b), Meeting { totals, .. })| joute_stats::Meeting {
                    players: [rows[a], rows[b]],
                    wins: Side::BOTH.map(|side| totals.wins[side]),
                    draws: totals.draws,
                });
        let meetings = Vec::from_iter(meetings);
        bradley_terry_in_groups(self.contest.seats, rows.len(), &meetings, PRIOR_DEVIATION)
    }

    pub fn is_tied(&self, row: &Row) -> bool {
        self.rows
            .iter()
            .any(|other| other.rank == row.rank && other.place != row.place)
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

    pub fn is_complete(&self) -> bool {
        self.matches == self.scheduled
    }

    fn counted(&self) -> impl Iterator<Item = (&(usize, usize), &Meeting)> {
        self.meetings.iter().filter(|(_, meeting)| meeting.counts)
    }
}

/// Why an entry is out, if that does not depend on the ranking.
fn reason_against(
    store: &Store,
    contest: &Contest,
    rules: &dyn Rules,
    entrant: &Entrant,
    account: &Account,
    counts: &FaultCounts,
) -> Result<Option<Reason>, StoreError> {
    if entrant.ruling.is_some() {
        return Ok(entrant.exclusion().map(Reason::without_evidence));
    }
    if let Some(full) = entrant.exclusion() {
        let failed = entrant.checks.iter().filter(|check| check.refuses());
        let checks = Vec::from_iter(failed.map(|check| &*check.name)).join(", ");
        return Ok(Some(Reason {
            full,
            summary: message!("tournament-failed-checks", checks),
        }));
    }
    if !contest.admission {
        return Ok(None);
    }
    faults::excess(store, counts, account.matches, contest, rules)
}

/// Takes those that are disqualified out of the ranking, and gives them in the order of the list.
fn disqualify(store: &Store, ranking: &mut Ranking) -> Result<Vec<Disqualified>, StoreError> {
    let Ranking {
        contest,
        rules,
        all,
        ..
    } = *ranking;
    let mut reasons = BTreeMap::new();
    for (place, counts) in all.faults(|_, _| true).iter().enumerate() {
        let entrant = &contest.entrants[place];
        let account = &all.accounts[place];
        let reason = reason_against(store, contest, rules, entrant, account, counts)?;
        reasons.extend(reason.map(|reason| (place, reason)));
    }
    // With some entries gone, the protests of another may begin to pay.
    loop {
        ranking.ranked.retain(|place| !reasons.contains_key(place));
        let abuses = if contest.admission {
            protests::abuses(ranking)
        } else {
            Vec::new()
        };
        if abuses.is_empty() {
            break;
        }
        reasons.extend(
            abuses
                .iter()
                .map(|it| (it.place, Reason::without_evidence(it.reason()))),
        );
    }
    let disqualified = reasons.into_iter().map(|(place, reason)| Disqualified {
        name: contest.entrants[place].name.clone(),
        reason: reason.full,
        summary: reason.summary,
        place,
    });
    Ok(disqualified.collect())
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
