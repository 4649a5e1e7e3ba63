//! What a comparison keeps of one game.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hash, Hasher};

use joute_game::{BySide, End, Fault, PairTotals, PerSeat, Points, Record, Rules, Seat, Side};

use super::{OLD, Seating};

#[derive(Clone)]
pub struct ComparedGame {
    pub seating: Seating,
    pub scores: PerSeat<Points>,
    pub faults: PerSeat<Option<Fault>>,
    /// Equal for two games with the same replies.
    pub fingerprint: u64,
    pub(super) duels: Vec<Duel>,
}

/// How one seat of a version did against one seat of another entry.
#[derive(Clone, Copy)]
pub(super) struct Duel {
    pub version: usize,
    pub seat: Seat,
    pub opponent: usize,
    /// 0 for a loss, 1 for a draw and 2 for a win.
    pub result: usize,
    pub points: Points,
    lead: Points,
}

impl ComparedGame {
    pub(crate) fn new(seating: Seating, record: &Record, rules: &dyn Rules) -> ComparedGame {
        let outcome = &record.outcome;
        let scores = outcome.seats.map(|seat| seat.score);
        let faults = PerSeat::from_fn(scores.count(), |seat| record.fault(seat));
        let ranks = outcome.ranks();
        // Otherwise a version that lies, or protests when it is behind, would be called better.
        let grave = rules.conventions().disqualifying;
        let merit = |seat: Seat| {
            let is_clean = (faults[seat].as_ref()).is_none_or(|it| !grave.contains(&it.kind));
            let rank = (outcome.end != End::Void).then_some(ranks[seat]);
            (is_clean, Reverse(rank))
        };
        let duel = |own: Seat, other: Seat| {
            let seats = BySide::new(own, other);
            let winner = seats.map(merit).leader();
            let end = winner.map_or(End::Draw, |side| End::Win(side.seat()));
            let mut totals = PairTotals::default();
            totals.add(end, seats.map(|seat| scores[seat]));
            Duel {
                version: seating.seats[own],
                seat: own,
                opponent: seating.seats[other],
                result: winner.map_or(1, |side| if side == Side::First { 2 } else { 0 }),
                points: rules.points(&totals)[Side::First],
                lead: scores[own] - scores[other],
            }
        };
        let mut duels = Vec::new();
        for (own, &version) in seating.seats.enumerate().filter(|&(_, &it)| it <= OLD) {
            let others = seating.seats.enumerate().filter(|&(_, &it)| it != version);
            duels.extend(others.map(|(other, _)| duel(own, other)));
        }
        let mut fingerprint = DefaultHasher::new();
        for seat in record.seats.iter() {
            Vec::from_iter(seat.transcript.replies()).hash(&mut fingerprint);
        }
        ComparedGame {
            seating,
            scores,
            faults,
            fingerprint: fingerprint.finish(),
            duels,
        }
    }

    /// Those of each of the entry's seats.
    pub fn faults_of(&self, entry: usize) -> impl Iterator<Item = &Fault> {
        (self.seating.seats_of(entry)).filter_map(|seat| self.faults[seat].as_ref())
    }

    pub(crate) fn points_of(&self, version: usize) -> Points {
        self.duels_of(version).map(|duel| duel.points).sum()
    }

    pub(super) fn lead_of(&self, version: usize) -> Points {
        self.duels_of(version).map(|duel| duel.lead).sum()
    }

    /// In half wins.
    pub(super) fn result_of(&self, version: usize) -> usize {
        self.duels_of(version).map(|duel| duel.result).sum()
    }

    fn duels_of(&self, version: usize) -> impl Iterator<Item = &Duel> {
        self.duels.iter().filter(move |it| it.version == version)
    }
}
