//! The scheduled matches that are stored, added up in one pass.

use std::collections::BTreeMap;

use joute_game::{BySide, End, FaultKind, PairTotals, Side};

use crate::{Contest, Played, Store, StoreError};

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
}

/// Here the first side is the entry that is listed earlier, whichever seat it had.
#[derive(Default)]
pub(super) struct Meeting {
    pub totals: PairTotals,
    pub faults: BySide<Sightings>,
}

#[derive(Default)]
pub(super) struct Sightings(pub BTreeMap<FaultKind, Sighting>);

#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub matches: u64,
    pub example: u64,
    pub side: Side,
    /// Where the example is in the schedule. The order of storing would depend on `--jobs`.
    order: (u32, usize),
}

impl Sightings {
    pub(super) fn matches(&self) -> u64 {
        self.0.values().map(|sighting| sighting.matches).sum()
    }

    fn add(&mut self, kind: FaultKind, new: Sighting) {
        let merge = |known: &mut Sighting| {
            let earliest = if new.order < known.order { new } else { *known };
            *known = Sighting { matches: known.matches + new.matches, ..earliest };
        };
        self.0.entry(kind).and_modify(merge).or_insert(new);
    }
}

impl Ledger {
    pub(super) fn read(store: &Store, contest: &Contest) -> Result<Ledger, StoreError> {
        let accounts = vec![Account::default(); contest.entrants.len()];
        let mut ledger = Ledger { accounts, meetings: BTreeMap::new(), endings: BTreeMap::new() };
        store.for_each_played(contest, |played| ledger.add(played))?;
        Ok(ledger)
    }

    /// Each entry's faults, in its matches against the opponents that `counts` accepts for it.
    pub(super) fn faults(&self, counts: impl Fn(usize, usize) -> bool) -> Vec<Sightings> {
        let mut faults: Vec<_> = self.accounts.iter().map(|_| Sightings::default()).collect();
        for (&(a, b), meeting) in &self.meetings {
            for (side, place, opponent) in [(Side::First, a, b), (Side::Second, b, a)] {
                for (&kind, &sighting) in
                    meeting.faults[side].0.iter().filter(|_| counts(place, opponent))
                {
                    faults[place].add(kind, sighting);
                }
            }
        }
        faults
    }

    fn add(&mut self, Played { number, leg, places, end, ending, seats }: Played) {
        let (first, second) = (places[Side::First], places[Side::Second]);
        let meeting = self.meetings.entry((first.min(second), first.max(second))).or_default();
        // Turns a seat into a side of the meeting, and back.
        let turned = |side: Side| if first < second { side } else { !side };
        let end = end.winner().map_or(end, |side| End::Win(turned(side)));
        meeting.totals.add(end, BySide::from_fn(|side| seats[turned(side)].score));
        for side in Side::BOTH {
            let (account, seat) = (&mut self.accounts[places[side]], seats[side]);
            account.matches += 1;
            account.replies += seat.replies;
            account.reply_micros += seat.reply_micros;
            if let Some(kind) = seat.fault {
                let sighting =
                    Sighting { matches: 1, example: number, side, order: (leg, places[!side]) };
                meeting.faults[turned(side)].add(kind, sighting);
            }
        }
        match self.endings.get_mut(ending) {
            Some(matches) => *matches += 1,
            None => _ = self.endings.insert(ending.into(), 1),
        }
    }
}
