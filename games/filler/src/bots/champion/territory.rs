//! Who will get how much of the free ground.

use std::cmp::Reverse;

use joute_game::{BySide, Side};

use super::arrival_times::{ArrivalTimes, Pace, Time};
use super::position::{CELL, Candidate, Position, Value};
use super::sweep::{LANES, Lanes, Slot, Sweep};
use crate::bots::grid::Spot;

/// The lead at which a cell is an even bet for the player who has just moved.
const EVEN_LEAD: Time = 32;
/// How far from an even bet a lead must be to count for much, at a cell next to a player...
const NEAR_DOUBT: Value = 50;
/// ...and what is added for the time that it takes to get further, in which more can happen.
const DOUBT_PERCENT: Value = 27;
const MOST_DOUBT: Value = 200;
/// A lead counts in full only at this many times the doubt.
const SURE: Value = 3;

/// A cell that either player may get. Its worth rises with a player's lead along an S-shaped
/// curve, the sum of a steep ramp and a gentle one.
struct ContestedCell {
    slots: BySide<Slot>,
    ramps: [Ramp; 2],
}

#[derive(Clone, Copy)]
struct Ramp {
    reach: Time,
    slope: i16,
}

impl ContestedCell {
    fn new(
        position: &Position,
        times: &ArrivalTimes,
        spot: Spot,
        slots: BySide<Slot>,
    ) -> ContestedCell {
        let arrivals = times.arrivals(spot);
        let soonest = Value::from(arrivals[Side::First].min(arrivals[Side::Second]));
        let doubt = MOST_DOUBT.min(NEAR_DOUBT + soonest * DOUBT_PERCENT / 100);
        // Few pieces can use a cell that is hemmed in.
        let worth = CELL * (8 + position.count_free(&position.grid.neighbours(spot))) / 16;
        let ramp = |reach, height| Ramp {
            reach: reach as Time,
            slope: (height / reach) as i16,
        };
        ContestedCell {
            slots,
            ramps: [
                ramp(doubt, worth * 5 / 8),
                ramp(SURE * doubt, worth * 3 / 8),
            ],
        }
    }
}

impl Ramp {
    fn height(self, lead: Time) -> i16 {
        lead.min(self.reach)
            .max(self.reach.wrapping_neg())
            .wrapping_mul(self.slope)
    }
}

/// Takes the legal moves, the snuggest first. Keeps that one and the most promising others, up to
/// `count`, and leaves the best first.
pub(super) fn rank(position: &Position, pace: Pace, candidates: &mut Vec<Candidate>, count: usize) {
    let times = ArrivalTimes::new(position, pace);
    let traffic = Side::BOTH.map(|side| times.traffic(position, side));
    candidates[1..].sort_by_cached_key(|candidate| {
        let through = |&spot: &Spot| i64::from(traffic[0][spot] + traffic[1][spot]);
        Reverse(candidate.play.spots.iter().map(through).sum::<i64>())
    });
    candidates.truncate(count);
    Territory::new(position, &times).weigh(position.side, candidates);
    candidates.sort_by_key(Candidate::rank);
}

struct Territory<'a> {
    sweeps: BySide<Sweep<'a>>,
    contested: Vec<ContestedCell>,
}

impl<'a> Territory<'a> {
    fn new(position: &Position<'a>, times: &ArrivalTimes) -> Territory<'a> {
        let sweeps = BySide::from_fn(|side| Sweep::new(position, times, side));
        let contested = position.grid.spots().filter_map(|spot| {
            let slots = BySide::try_from_fn(|side| sweeps[side].slot(spot).ok_or(())).ok()?;
            Some(ContestedCell::new(position, times, spot, slots))
        });
        Territory {
            contested: contested.collect(),
            sweeps,
        }
    }

    /// Finds the ground that each of the mover's candidates leaves it.
    fn weigh(&mut self, mover: Side, candidates: &mut [Candidate]) {
        for batch in candidates.chunks_mut(LANES) {
            self.sweeps.iter_mut().for_each(Sweep::clear);
            for (lane, candidate) in batch.iter().enumerate() {
                for &spot in &candidate.play.spots {
                    self.sweeps[mover].gain(lane, spot);
                    self.sweeps[!mover].lose(lane, spot);
                }
            }
            self.sweeps.iter_mut().for_each(Sweep::run);
            for (candidate, ground) in batch.iter_mut().zip(self.count(mover)) {
                candidate.ground = ground.into();
            }
        }
    }

    /// Nothing wraps: a cell's worth is within [`CELL`], and a map has at most 500 x 500 of them.
    fn count(&self, mover: Side) -> [i32; LANES] {
        let mut totals = [0_i32; LANES];
        // Narrow sums are twice as quick, so they are kept for as long as they fit.
        for contested in self.contested.chunks(i16::MAX as usize / CELL as usize) {
            let mut sums = [0_i16; LANES];
            for &ContestedCell {
                slots,
                ramps: [steep, gentle],
            } in contested
            {
                let Lanes(mine) = self.sweeps[mover].arrivals(slots[mover]);
                let Lanes(theirs) = self.sweeps[!mover].arrivals(slots[!mover]);
                for lane in 0..LANES {
                    let lead = theirs[lane]
                        .wrapping_sub(mine[lane])
                        .wrapping_sub(EVEN_LEAD);
                    let worth = steep.height(lead).wrapping_add(gentle.height(lead));
                    sums[lane] = sums[lane].wrapping_add(worth);
                }
            }
            for (total, sum) in totals.iter_mut().zip(sums) {
                *total = total.wrapping_add(sum.into());
            }
        }
        totals
    }
}
