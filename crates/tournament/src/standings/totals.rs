//! The scheduled matches that are stored, added up in one pass.

use std::collections::BTreeMap;

use joute_game::{BySide, End, FaultKind, Outcome, PairTotals, Points, Seat, Side};

use super::NeverMoved;
use crate::{Contest, Played, SeatSummary, Store, StoreError};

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
    pub score: Points,
    /// Those in matches of more than two seats, which count whoever else is disqualified.
    pub faults: FaultCounts,
    pub replies: u64,
    pub reply_micros: u64,
}

/// Here the first side is the entry that is listed earlier, whichever seat it had.
#[derive(Default)]
pub(super) struct Meeting {
    pub totals: PairTotals,
    /// Apart, since a large tournament has half a million meetings and few have any.
    misconduct: Option<Box<BySide<Misconduct>>>,
}

#[derive(Default)]
pub(super) struct Misconduct {
    pub faults: FaultCounts,
    /// The matches that it made void by an unfounded protest.
    pub protests: u32,
}

#[derive(Clone, Default)]
pub(super) struct FaultCounts(pub BTreeMap<FaultKind, FaultCount>);

#[derive(Clone, Copy)]
pub(super) struct FaultCount {
    pub matches: u64,
    pub example: u64,
    pub seat: Seat,
    /// Where the example is in the schedule. The order of storing would depend on `--jobs`.
    order: (u32, [u16; Seat::MOST - 1], Seat),
}

impl FaultCount {
    fn of(played: &Played, seat: Seat) -> FaultCount {
        let mut opponents = [0; Seat::MOST - 1];
        let others = played.places.enumerate().filter(|&(it, _)| it != seat);
        for (opponent, (_, &place)) in opponents.iter_mut().zip(others) {
            *opponent = place as u16;
        }
        FaultCount {
            matches: 1,
            example: played.number,
            seat,
            order: (played.leg, opponents, seat),
        }
    }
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
        let as_refereed = Totals::add_up(store, contest, NeverMoved::default(), None)?;
        let never_moved = NeverMoved::find(store, contest, &as_refereed.accounts)?;
        if never_moved.places().next().is_none() {
            return Ok(as_refereed);
        }
        Totals::add_up(store, contest, never_moved, None)
    }

    /// The part of these that was played in one variant.
    pub(super) fn of_variant(
        &self,
        store: &Store,
        contest: &Contest,
        variant: usize,
    ) -> Result<Totals, StoreError> {
        Totals::add_up(store, contest, self.never_moved.clone(), Some(variant))
    }

    fn add_up(
        store: &Store,
        contest: &Contest,
        never_moved: NeverMoved,
        variant: Option<usize>,
    ) -> Result<Totals, StoreError> {
        let mut all = Totals {
            accounts: vec![Account::default(); contest.entrants.len()],
            meetings: BTreeMap::new(),
            endings: BTreeMap::new(),
            never_moved,
        };
        store.for_each_played(contest, |played| {
            if variant.is_none_or(|variant| variant == played.variant) {
                all.add(&all.never_moved.correct(played), contest);
            }
        })?;
        Ok(all)
    }

    /// Each entry's faults, in its matches against the opponents that `counts` accepts for it.
    pub(super) fn faults(&self, counts: impl Fn(usize, usize) -> bool) -> Vec<FaultCounts> {
        let mut faults: Vec<_> = self
            .accounts
            .iter()
            .map(|account| account.faults.clone())
            .collect();
        for (&(a, b), meeting) in &self.meetings {
            for (side, place, opponent) in [(Side::First, a, b), (Side::Second, b, a)] {
                for (&kind, &seen) in meeting
                    .misconduct(side)
                    .faults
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

    fn add(&mut self, played: &Played, contest: &Contest) {
        for (seat, &place) in played.places.enumerate() {
            self.accounts[place].add(played, seat);
            // In a gauntlet, the others only meet to fill the seats.
            if place == 0 || !contest.is_gauntlet() {
                for (other, &later) in played.places.enumerate().filter(|&(_, &it)| it > place) {
                    let meeting = self.meetings.entry((place, later)).or_default();
                    meeting.add(played, BySide::new(seat, other));
                }
            }
        }
        match self.endings.get_mut(played.ending) {
            Some(matches) => *matches += 1,
            None => _ = self.endings.insert(played.ending.into(), 1),
        }
    }
}

impl Account {
    fn add(&mut self, played: &Played, seat: Seat) {
        let own = played.seats[seat];
        let is_unbeaten_by = |(other, theirs): (Seat, &SeatSummary)| {
            played.end != End::Void && other != seat && theirs.rank >= own.rank
        };
        self.matches += 1;
        self.wins_and_draws += u64::from(played.seats.enumerate().any(is_unbeaten_by));
        self.score += own.score;
        self.replies += own.replies;
        self.reply_micros += own.reply_micros;
        if let Some(kind) = own.fault.filter(|_| played.seats.count() > 2) {
            self.faults.add(kind, FaultCount::of(played, seat));
        }
    }
}

impl Meeting {
    pub(super) fn misconduct(&self, side: Side) -> &Misconduct {
        static NONE: Misconduct = Misconduct {
            faults: FaultCounts(BTreeMap::new()),
            protests: 0,
        };
        self.misconduct.as_ref().map_or(&NONE, |both| &both[side])
    }

    fn add(&mut self, played: &Played, seats: BySide<Seat>) {
        let end = played.end_between(seats[Side::First], seats[Side::Second]);
        let scores = seats.map(|seat| played.seats[seat].score);
        self.totals.add(end, scores);
        for side in Side::BOTH {
            let Some(kind) = played.seats[seats[side]].fault else {
                continue;
            };
            let own = &mut self.misconduct.get_or_insert_default()[side];
            // The kind is that of its first fault, which may be a lie.
            if end == End::Void && played.ending == Outcome::UNFOUNDED_PROTEST {
                own.protests += 1;
            }
            if played.seats.count() == 2 {
                own.faults.add(kind, FaultCount::of(played, seats[side]));
            }
        }
    }
}
