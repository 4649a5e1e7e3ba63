//! The scheduled matches that are stored, added up in one pass.

use std::collections::{BTreeMap, HashMap};

use joute_game::{BySide, End, FaultKind, PairTotals, Side};

use crate::schedule::{Fixture, Schedule};
use crate::store::{MatchId, Summary};
use crate::{Contest, Store, StoreError};

pub(super) struct Ledger {
    /// By place in the list of entrants.
    pub accounts: Vec<Account>,
    /// By two places, the earlier first.
    pub meetings: BTreeMap<(usize, usize), Meeting>,
    pub endings: BTreeMap<String, u64>,
}

#[derive(Clone, Default)]
pub(super) struct Account {
    pub matches: u64,
    pub replies: u64,
    pub reply_micros: u64,
    pub faults: BTreeMap<FaultKind, Sighting>,
}

/// Here the first side is the entry that is listed earlier, whichever seat it had.
#[derive(Default)]
pub(super) struct Meeting {
    pub totals: PairTotals,
    pub faults: BySide<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub matches: u64,
    pub example: MatchId,
    pub side: Side,
    /// Where the example is in the schedule. The order of storing would depend on `--jobs`.
    order: (u32, usize),
}

impl Ledger {
    pub(super) fn read(store: &Store, contest: &Contest) -> Result<Ledger, StoreError> {
        let schedule = Schedule::new(contest);
        let places: HashMap<_, _> = store.entry_ids(contest)?.into_iter().zip(0..).collect();
        let accounts = vec![Account::default(); contest.entrants.len()];
        let mut ledger = Ledger { accounts, meetings: BTreeMap::new(), endings: BTreeMap::new() };
        store.for_each_match(|id, key, summary| {
            let seats =
                BySide::try_from_fn(|side| places.get(&key.entries[side]).copied().ok_or(()));
            if let Ok(fixture) = seats.map(|seats| Fixture { seats, number: key.number })
                && schedule.contains(fixture)
            {
                ledger.add(id, fixture, summary);
            }
        })?;
        Ok(ledger)
    }

    fn add(&mut self, id: MatchId, Fixture { seats: places, number }: Fixture, summary: Summary) {
        for side in Side::BOTH {
            let (account, seat) = (&mut self.accounts[places[side]], summary.seats[side]);
            account.matches += 1;
            account.replies += seat.replies;
            account.reply_micros += seat.reply_micros;
            if let Some(kind) = seat.fault {
                let this =
                    Sighting { matches: 0, example: id, side, order: (number, places[!side]) };
                let sighting = account.faults.entry(kind).or_insert(this);
                let earliest = if this.order < sighting.order { this } else { *sighting };
                *sighting = Sighting { matches: sighting.matches + 1, ..earliest };
            }
        }

        let (first, second) = (places[Side::First], places[Side::Second]);
        let (end, seats) = match summary.end {
            end if first < second => (end, summary.seats),
            End::Win(side) => (End::Win(!side), summary.seats.swapped()),
            end => (end, summary.seats.swapped()),
        };
        let meeting = self.meetings.entry((first.min(second), first.max(second))).or_default();
        meeting.totals.add(end, seats.map(|seat| seat.score));
        for side in Side::BOTH {
            meeting.faults[side] += u32::from(seats[side].fault.is_some());
        }
        *self.endings.entry(summary.ending).or_default() += 1;
    }
}
