//! The scheduled matches that are stored, added up in one pass.

use std::collections::BTreeMap;

use joute_game::{BySide, End, FaultKind, Outcome, PairTotals, Side};

use super::NeverMoved;
use crate::{Contest, Played, Store, StoreError};

pub(super) struct Totals {
    /// By place in the list of entrants.
    pub accounts: Vec<Account>,
    /// By two places, the earlier first.
    pub meetings: BTreeMap<(usize, usize), Meeting>,
    pub endings: BTreeMap<String, u64>,
    pub never_moved: NeverMoved,
}

#[derive(Clone, Default)]
pub(super) struct Account {
    pub matches: u64,
    pub wins_and_draws: u64,
    pub replies: u64,
    pub reply_micros: u64,
}

/// Here the first side is the entry that is listed earlier, whichever seat it had.
#[derive(Default)]
pub(super) struct Meeting {
    pub totals: PairTotals,
    pub faults: BySide<FaultCounts>,
    /// The matches that each side made void by an unfounded protest.
    pub protests: BySide<u32>,
}

#[derive(Default)]
pub(super) struct FaultCounts(pub BTreeMap<FaultKind, FaultCount>);

#[derive(Clone, Copy)]
pub(super) struct FaultCount {
    pub matches: u64,
    pub example: u64,
    pub side: Side,
    /// Where the example is in the schedule. The order of storing would depend on `--jobs`.
    order: (u32, usize),
}

impl FaultCounts {
    pub(super) fn matches(&self) -> u64 {
        self.0.values().map(|seen| seen.matches).sum()
    }

    fn add(&mut self, kind: FaultKind, new: FaultCount) {
        let merge = |known: &mut FaultCount| {
            let earliest = if new.order < known.order { new } else { *known };
            *known = FaultCount {
                matches: known.matches + new.matches,
                ..earliest
            };
        };
        self.0.entry(kind).and_modify(merge).or_insert(new);
    }
}

impl Totals {
    pub(super) fn read(store: &Store, contest: &Contest) -> Result<Totals, StoreError> {
        let as_refereed = Totals::add_up(store, contest, NeverMoved::default())?;
        let never_moved = NeverMoved::find(store, contest, &as_refereed.accounts)?;
        if never_moved.places().next().is_none() {
            return Ok(as_refereed);
        }
        Totals::add_up(store, contest, never_moved)
    }

    fn add_up(
        store: &Store,
        contest: &Contest,
        never_moved: NeverMoved,
    ) -> Result<Totals, StoreError> {
        let mut all = Totals {
            accounts: vec![Account::default(); contest.entrants.len()],
            meetings: BTreeMap::new(),
            endings: BTreeMap::new(),
            never_moved,
        };
        store.for_each_played(contest, |played| all.add(all.never_moved.correct(played)))?;
        Ok(all)
    }

    /// Each entry's faults, in its matches against the opponents that `counts` accepts for it.
    pub(super) fn faults(&self, counts: impl Fn(usize, usize) -> bool) -> Vec<FaultCounts> {
        let mut faults: Vec<_> = self
            .accounts
            .iter()
            .map(|_| FaultCounts::default())
            .collect();
        for (&(a, b), meeting) in &self.meetings {
            for (side, place, opponent) in [(Side::First, a, b), (Side::Second, b, a)] {
                for (&kind, &seen) in meeting.faults[side]
                    .0
                    .iter()
                    .filter(|_| counts(place, opponent))
                {
                    faults[place].add(kind, seen);
                }
            }
        }
        faults
    }

    fn add(
        &mut self,
        Played {
            number,
            leg,
            places,
            end,
            ending,
            seats,
        }: Played,
    ) {
        let first = places[Side::First];
        let second = places[Side::Second];
        let meeting = self
            .meetings
            .entry((first.min(second), first.max(second)))
            .or_default();
        // Turns a seat into a side of the meeting, and back.
        let turned = |side: Side| if first < second { side } else { !side };
        let result = end
            .winner()
            .map_or(end, |seat| End::Win(turned(Side::of(seat)).seat()));
        meeting
            .totals
            .add(result, BySide::from_fn(|side| seats[turned(side)].score));
        for side in Side::BOTH {
            let account = &mut self.accounts[places[side]];
            let seat = seats[side];
            account.matches += 1;
            account.wins_and_draws += u64::from(end == End::Win(side.seat()) || end == End::Draw);
            account.replies += seat.replies;
            account.reply_micros += seat.reply_micros;
            if let Some(kind) = seat.fault {
                // The kind is that of its first fault, which may be a lie.
                if end == End::Void && ending == Outcome::UNFOUNDED_PROTEST {
                    meeting.protests[turned(side)] += 1;
                }
                let seen = FaultCount {
                    matches: 1,
                    example: number,
                    side,
                    order: (leg, places[!side]),
                };
                meeting.faults[turned(side)].add(kind, seen);
            }
        }
        match self.endings.get_mut(ending) {
            Some(matches) => *matches += 1,
            None => _ = self.endings.insert(ending.into(), 1),
        }
    }
}
