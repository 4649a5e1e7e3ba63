//! What a comparison keeps of one game.

use std::hash::{DefaultHasher, Hash, Hasher};

use joute_game::{BySide, End, Fault, PairTotals, Points, Record, Rules, Side};

use super::Seating;

#[derive(Clone)]
pub struct ComparedGame {
    pub seating: Seating,
    pub winner: Option<Side>,
    pub scores: BySide<Points>,
    pub points: BySide<Points>,
    pub faults: BySide<Option<Fault>>,
    /// Equal for two games with the same replies.
    pub fingerprint: u64,
}

impl ComparedGame {
    pub(super) fn new(seating: Seating, record: &Record, rules: &dyn Rules) -> ComparedGame {
        let seats = record.outcome.seats.duel();
        // Otherwise a version that lies, or protests when it is behind, would be called better.
        let grave = rules.conventions().disqualifying;
        let is_clean = seats.map(|seat| {
            !seat
                .fault
                .as_ref()
                .is_some_and(|fault| grave.contains(&fault.kind))
        });
        let winner = is_clean
            .leader()
            .or(record.outcome.end.winner().map(Side::of));

        let scores = seats.map(|seat| seat.score);
        let mut totals = PairTotals::default();
        totals.add(
            winner.map_or(End::Draw, |side| End::Win(side.seat())),
            scores,
        );
        let mut fingerprint = DefaultHasher::new();
        for seat in record.seats.iter() {
            Vec::from_iter(seat.transcript.replies()).hash(&mut fingerprint);
        }
        ComparedGame {
            seating,
            winner,
            scores,
            points: rules.points(&totals),
            faults: BySide::from_fn(|side| record.fault(side.seat())),
            fingerprint: fingerprint.finish(),
        }
    }

    pub(super) fn points_of(&self, entry: usize) -> Points {
        self.points[self.seating.side_of(entry)]
    }

    pub(super) fn lead_of(&self, entry: usize) -> Points {
        let side = self.seating.side_of(entry);
        self.scores[side] - self.scores[!side]
    }

    /// 0 for a loss, 1 for a draw and 2 for a win.
    pub(super) fn result_of(&self, entry: usize) -> usize {
        self.winner.map_or(1, |side| {
            if side == self.seating.side_of(entry) {
                2
            } else {
                0
            }
        })
    }
}
