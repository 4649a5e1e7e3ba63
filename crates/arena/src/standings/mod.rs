//! The ranking, derived from the stored matches.

mod ledger;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use joute_game::text::count;
use joute_game::{BySide, FaultKind, PairTotals, Points, Rules, Side};
use joute_stats::{PRIOR_DEVIATION, Rating, bradley_terry};
use serde::Serialize;

use crate::schedule::Schedule;
use crate::{Contest, Store, StoreError};
use ledger::{Ledger, Sighting, Sightings};

pub struct Standings {
    pub contest: Contest,
    /// Stored so far, with those of entries disqualified since.
    pub matches: u64,
    pub scheduled: u64,
    /// Best first.
    pub rows: Vec<Row>,
    pub disqualified: Vec<Disqualified>,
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

#[derive(Clone, Debug, Default, Serialize)]
pub struct Row {
    /// Shared by entries that are level on points.
    pub rank: usize,
    pub name: String,
    pub points: Points,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    pub voids: u64,
    pub faults: u64,
    /// Not in the JSON, which a seed should fix entirely.
    #[serde(skip)]
    pub mean_reply_micros: Option<u64>,
    /// In the list of entrants.
    #[serde(skip)]
    pub place: usize,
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
    pub reason: String,
    #[serde(skip)]
    pub place: usize,
}

/// One entry's faults of one kind.
#[derive(Clone, Debug, Serialize)]
pub struct Faults {
    pub name: String,
    pub kind: FaultKind,
    pub matches: u64,
    /// The earliest of them, in the schedule's order.
    pub example: String,
}

impl Standings {
    pub fn derive(
        store: &Store,
        contest: Contest,
        rules: &dyn Rules,
    ) -> Result<Standings, StoreError> {
        let ledger = Ledger::read(store, &contest)?;
        let (mut rows, mut disqualified) = (BTreeMap::new(), Vec::new());
        for (place, sightings) in ledger.faults(|_, _| true).iter().enumerate() {
            let (entrant, account) = (&contest.entrants[place], &ledger.accounts[place]);
            let name = entrant.name.clone();
            let is_judged = contest.admission && entrant.ruling.is_none();
            let reason = match entrant.exclusion() {
                None if is_judged => excess(store, sightings, account.matches, &contest, rules)?,
                exclusion => exclusion,
            };
            if let Some(reason) = reason {
                disqualified.push(Disqualified { name, reason, place });
            } else {
                let mean_reply_micros = account.reply_micros.checked_div(account.replies);
                rows.insert(place, Row { name, place, mean_reply_micros, ..Row::default() });
            }
        }
        let counted = ledger
            .faults(|place, opponent| rows.contains_key(&opponent) || !rows.contains_key(&place));
        let faults = contest
            .entrants
            .iter()
            .zip(&counted)
            .map(|(entrant, own)| describe(store, &entrant.name, own));
        let faults = faults.collect::<Result<Vec<_>, _>>()?.concat();

        let mut meetings = BTreeMap::new();
        for (&(a, b), ledger::Meeting { totals, faults }) in &ledger.meetings {
            let points = rules.points(totals);
            let counts = rows.contains_key(&a) && rows.contains_key(&b);
            for (side, place) in [(Side::First, a), (Side::Second, b)] {
                if let Some(row) = rows.get_mut(&place).filter(|_| counts) {
                    row.add(side, totals, points[side], faults[side].matches());
                }
            }
            meetings.insert((a, b), Meeting { totals: *totals, points, counts });
        }

        let mut endings = Vec::from_iter(ledger.endings);
        endings.sort_by_key(|&(_, matches)| Reverse(matches));
        Ok(Standings {
            matches: endings.iter().map(|(_, matches)| matches).sum(),
            scheduled: Schedule::new(&contest).len(),
            rows: rank(rows.into_values().collect()),
            contest,
            disqualified,
            faults,
            endings,
            meetings,
        })
    }

    /// The pairs that count and have played, in the order of the list of entrants.
    pub fn pairs(&self) -> impl Iterator<Item = Pair<'_>> {
        self.counted().map(|(&(a, b), Meeting { totals, points, .. })| {
            let [a, b] = [a, b].map(|place| self.contest.entrants[place].name.as_str());
            let PairTotals { wins, draws, voids, .. } = *totals;
            Pair { a, b, wins, draws, voids, points: *points }
        })
    }

    /// One for each row, from the matches that count.
    pub fn ratings(&self) -> Vec<Rating> {
        let rows: BTreeMap<usize, usize> = self.rows.iter().map(|row| row.place).zip(0..).collect();
        let meetings =
            self.counted().map(|((a, b), Meeting { totals, .. })| joute_stats::Meeting {
                players: [rows[a], rows[b]],
                wins: Side::BOTH.map(|side| totals.wins[side]),
                draws: totals.draws,
            });
        bradley_terry(rows.len(), &Vec::from_iter(meetings), Some(PRIOR_DEVIATION))
    }

    pub fn is_tied(&self, row: &Row) -> bool {
        self.rows.iter().any(|other| other.rank == row.rank && other.place != row.place)
    }

    pub fn is_complete(&self) -> bool {
        self.matches == self.scheduled
    }

    fn counted(&self) -> impl Iterator<Item = (&(usize, usize), &Meeting)> {
        self.meetings.iter().filter(|(_, meeting)| meeting.counts)
    }
}

impl Row {
    fn add(&mut self, side: Side, totals: &PairTotals, points: Points, faults: u64) {
        self.points += points;
        self.wins += u64::from(totals.wins[side]);
        self.draws += u64::from(totals.draws);
        self.losses += u64::from(totals.wins[!side]);
        self.voids += u64::from(totals.voids);
        self.faults += faults;
    }
}

fn rank(mut rows: Vec<Row>) -> Vec<Row> {
    rows.sort_by(|a, b| b.points.cmp(&a.points).then_with(|| a.name.cmp(&b.name)));
    for index in 0..rows.len() {
        rows[index].rank = 1 + rows.partition_point(|row| row.points > rows[index].points);
    }
    rows
}

fn describe(store: &Store, name: &str, sightings: &Sightings) -> Result<Vec<Faults>, StoreError> {
    let describe = |(&kind, sighting): (_, &Sighting)| {
        let example = example(store, sighting)?;
        Ok(Faults { name: name.into(), kind, matches: sighting.matches, example })
    };
    sightings.0.iter().map(describe).collect()
}

fn example(
    store: &Store,
    &Sighting { example, side, .. }: &Sighting,
) -> Result<String, StoreError> {
    let record = store.record(example)?;
    let detail = record.fault(side).map(|fault| fault.detail).unwrap_or_default();
    let seat = if side == Side::First { "first" } else { "second" };
    Ok(format!(
        "against {} (seed {}, {seat} seat): {detail}",
        record.seats[!side].name, record.seed
    ))
}

/// The reason for a disqualification, if too many matches had a fault that counts towards one.
fn excess(
    store: &Store,
    sightings: &Sightings,
    matches: u64,
    contest: &Contest,
    rules: &dyn Rules,
) -> Result<Option<String>, StoreError> {
    let disqualifying = rules.conventions().disqualifying;
    let grave = sightings.0.iter().filter(|(kind, _)| disqualifying.contains(kind));
    let total = grave.clone().map(|(_, sighting)| sighting.matches).sum();
    let commonest = grave.max_by_key(|(_, sighting)| sighting.matches);
    let reason = |(kind, sighting)| {
        let (limit, matches) = (contest.max_faults, count(matches, "match", "matches"));
        let example = example(store, sighting)?;
        Ok(format!(
            "faults in {total} of {matches}, past the limit of {limit}. One {kind}, {example}"
        ))
    };
    commonest.filter(|_| contest.max_faults.is_exceeded_by(total, matches)).map(reason).transpose()
}
