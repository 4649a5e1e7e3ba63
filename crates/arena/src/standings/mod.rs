//! The ranking, derived from the stored matches.

mod ledger;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use joute_game::text::count;
use joute_game::{BySide, FaultKind, PairTotals, Points, Rules, Side};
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
    pairs: BTreeMap<(usize, usize), (PairTotals, BySide<Points>)>,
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
    #[serde(skip)]
    place: usize,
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
            let own = describe(store, &name, sightings)?;
            let excess = || excess(&own, account.matches, &contest, rules).filter(|_| is_judged);
            if let Some(reason) = entrant.exclusion().or_else(excess) {
                disqualified.push(Disqualified { name, reason });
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

        let mut pairs = BTreeMap::new();
        for (&(a, b), meeting) in &ledger.meetings {
            if !rows.contains_key(&a) || !rows.contains_key(&b) {
                continue;
            }
            let points = rules.points(&meeting.totals);
            for (side, place) in [(Side::First, a), (Side::Second, b)] {
                rows.entry(place).and_modify(|row| {
                    row.add(side, &meeting.totals, points[side], meeting.faults[side].matches())
                });
            }
            pairs.insert((a, b), (meeting.totals, points));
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
            pairs,
        })
    }

    /// The pairs that count and have played, in the order of the list of entrants.
    pub fn pairs(&self) -> impl Iterator<Item = Pair<'_>> {
        self.pairs.keys().filter_map(|&(a, b)| self.pair_at(a, b))
    }

    /// How `a` did against `b`, if they have played.
    pub fn pair(&self, a: &Row, b: &Row) -> Option<Pair<'_>> {
        self.pair_at(a.place, b.place)
    }

    pub fn is_tied(&self, row: &Row) -> bool {
        self.rows.iter().any(|other| other.rank == row.rank && other.place != row.place)
    }

    fn pair_at(&self, a: usize, b: usize) -> Option<Pair<'_>> {
        let &(PairTotals { wins, draws, voids, .. }, points) =
            self.pairs.get(&(a.min(b), a.max(b)))?;
        let (wins, points) =
            if a < b { (wins, points) } else { (wins.swapped(), points.swapped()) };
        let [a, b] = [a, b].map(|place| self.contest.entrants[place].name.as_str());
        Some(Pair { a, b, wins, draws, voids, points })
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
    let describe = |(&kind, &Sighting { matches, example, side, .. })| {
        let record = store.record(example)?;
        let detail = record.fault(side).map(|fault| fault.detail).unwrap_or_default();
        let seat = if side == Side::First { "first" } else { "second" };
        let example = format!(
            "against {} (seed {}, {seat} seat): {detail}",
            record.seats[!side].name, record.seed
        );
        Ok(Faults { name: name.into(), kind, matches, example })
    };
    sightings.0.iter().map(describe).collect()
}

/// The reason for a disqualification, if too many matches had a fault that counts towards one.
fn excess(faults: &[Faults], matches: u64, contest: &Contest, rules: &dyn Rules) -> Option<String> {
    let disqualifying = rules.conventions().disqualifying;
    let grave = faults.iter().filter(|faults| disqualifying.contains(&faults.kind));
    let total = grave.clone().map(|faults| faults.matches).sum();
    let commonest = grave.max_by_key(|faults| faults.matches)?;
    contest.max_faults.is_exceeded_by(total, matches).then(|| {
        let (limit, matches) = (contest.max_faults, count(matches, "match", "matches"));
        let Faults { kind, example, .. } = commonest;
        format!("faults in {total} of {matches}, past the limit of {limit}. One {kind}, {example}")
    })
}
