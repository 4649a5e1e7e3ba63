//! Who will get how much of the free ground.

use joute_game::{BySide, Side};

use super::arrival_times::{ArrivalTimes, Time};
use super::position::{CELL, Position, Value};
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

/// The cells that each player takes, on top of the present position.
pub(super) type Future = BySide<Vec<Spot>>;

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

pub(super) struct Territory<'a> {
    sweeps: BySide<Sweep<'a>>,
    contested: Vec<ContestedCell>,
}

impl<'a> Territory<'a> {
    pub(super) fn new(position: &Position<'a>, times: &ArrivalTimes) -> Territory<'a> {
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

    /// The cells visited to weigh one future.
    pub(super) fn steps(&self) -> usize {
        self.sweeps.iter().map(Sweep::len).sum()
    }

    /// The mover's ground less its opponent's, after each future and one more move.
    pub(super) fn weigh(&mut self, mover: Side, lines: &[(&Future, &[Spot])]) -> Vec<Value> {
        let mut values = Vec::with_capacity(lines.len());
        for batch in lines.chunks(LANES) {
            self.sweeps.iter_mut().for_each(Sweep::clear);
            for (lane, &(future, play)) in batch.iter().enumerate() {
                self.lay(lane, !mover, &future[!mover]);
                self.lay(lane, mover, &future[mover]);
                self.lay(lane, mover, play);
            }
            self.sweeps.iter_mut().for_each(Sweep::run);
            values.extend(
                self.count(mover)
                    .into_iter()
                    .take(batch.len())
                    .map(Value::from),
            );
        }
        values
    }

    fn lay(&mut self, lane: usize, side: Side, spots: &[Spot]) {
        for &spot in spots {
            self.sweeps[side].gain(lane, spot);
            self.sweeps[!side].lose(lane, spot);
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
