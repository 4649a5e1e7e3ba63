//! One player's arrival times, found again after many moves at once.
//!
//! One more piece hardly changes the order in which a player reaches the cells. So one sweep in
//! the order of the present arrival times stands in for Dijkstra's algorithm. It has no branch, and
//! the compiler turns it into vector instructions with a move in each lane. The arithmetic is
//! spelled as saturating only because overflow checks would prevent that.

use std::array;

use joute_game::Side;

use super::arrival_times::{ArrivalTimes, NEVER, Pace, SQUEEZE, TURN, Time};
use super::position::Position;
use crate::Cell;
use crate::bots::grid::{Grid, Layer, Spot};

pub(super) const LANES: usize = 32;

/// A player that is this far behind at a cell is not followed there.
const HOPELESS: Time = 10 * TURN;
/// Two ways to a cell that differ by less than this are better than one, which could be blocked.
const ALIKE: Time = 14;

/// A time after each move.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes(pub(super) [Time; LANES]);

/// A cell's rank in the sweep, after the two that stand for all the cells that are not swept.
pub(super) type Slot = u32;

const OUT_OF_REACH: Slot = 0;
const HOME: Slot = 1;
const SWEPT: usize = 2;

pub(super) struct Sweep<'a> {
    grid: &'a Grid,
    pace: Pace,
    slots: Layer<Slot>,
    /// For each swept cell, its neighbours and its entry cost in the present position.
    sweep: Vec<([Slot; 8], Time)>,
    entry_costs: Vec<Lanes>,
    arrivals: Vec<Lanes>,
}

impl<'a> Sweep<'a> {
    pub(super) fn new(position: &Position<'a>, times: &ArrivalTimes, side: Side) -> Sweep<'a> {
        let Position { grid, cells, .. } = position;
        let paths = &times.paths[side];
        let contested = paths.order.iter().copied().filter(|&spot| {
            let arrivals = times.arrivals(spot);
            arrivals[!side] < NEVER && arrivals[side] < arrivals[!side] + HOPELESS
        });
        let mut slots = grid.layer(OUT_OF_REACH);
        contested
            .clone()
            .zip(SWEPT as Slot..)
            .for_each(|(spot, slot)| slots[spot] = slot);
        let slot = |spot| {
            if cells[spot] == Cell::Owned(side) {
                HOME
            } else {
                slots[spot]
            }
        };
        let sweep: Vec<_> = contested
            .map(|spot| (grid.neighbours(spot).map(slot), paths.entry_cost[spot]))
            .collect();

        let entry_costs = vec![Lanes([0; LANES]); SWEPT + sweep.len()];
        let mut arrivals = entry_costs.clone();
        arrivals[OUT_OF_REACH as usize] = Lanes([NEVER; LANES]);
        Sweep {
            grid,
            pace: times.pace,
            slots,
            sweep,
            entry_costs,
            arrivals,
        }
    }

    pub(super) fn slot(&self, spot: Spot) -> Option<Slot> {
        Some(self.slots[spot]).filter(|&slot| slot != OUT_OF_REACH)
    }

    /// Puts the present position in every lane.
    pub(super) fn clear(&mut self) {
        self.arrivals[SWEPT..].fill(Lanes([NEVER; LANES]));
        for (entry_costs, &(_, entry_cost)) in self.entry_costs[SWEPT..].iter_mut().zip(&self.sweep)
        {
            *entry_costs = Lanes([entry_cost; LANES]);
        }
    }

    /// Gives the player a cell in one lane.
    pub(super) fn gain(&mut self, lane: usize, spot: Spot) {
        if let Some(slot) = self.slot(spot) {
            self.arrivals[slot as usize].0[lane] = 0;
            self.entry_costs[slot as usize].0[lane] = -2 * NEVER;
        }
    }

    /// Gives its opponent a cell in one lane.
    pub(super) fn lose(&mut self, lane: usize, spot: Spot) {
        let beside = self.grid.sides(spot).map(|next| (next, SQUEEZE));
        for (spot, delay) in beside.into_iter().chain([(spot, NEVER)]) {
            let entry_cost = &mut self.entry_costs[self.slots[spot] as usize].0[lane];
            *entry_cost = entry_cost.saturating_add(delay);
        }
    }

    pub(super) fn run(&mut self) {
        let Pace {
            across,
            down,
            aslant,
        } = self.pace;
        for (slot, (neighbours, _)) in (SWEPT..).zip(&self.sweep) {
            let from = neighbours.map(|slot| &self.arrivals[slot as usize].0);
            let entry_costs = &self.entry_costs[slot].0;
            self.arrivals[slot] = Lanes(array::from_fn(|lane| {
                let by = |pair: usize, step: Time| {
                    from[2 * pair][lane]
                        .min(from[2 * pair + 1][lane])
                        .saturating_add(step)
                };
                let straight = sooner(by(0, across), by(1, down));
                let slanting = sooner(by(2, aslant), by(3, aslant));
                sooner(straight, slanting)
                    .saturating_add(entry_costs[lane])
                    .clamp(0, NEVER)
            }));
        }
    }

    pub(super) fn arrivals(&self, slot: Slot) -> &Lanes {
        &self.arrivals[slot as usize]
    }
}

/// The lesser of two times, and a little less again when they are [`ALIKE`].
fn sooner(a: Time, b: Time) -> Time {
    let likeness = ALIKE
        .saturating_sub(a.max(b).saturating_sub(a.min(b)))
        .max(0);
    a.min(b).saturating_sub(likeness >> 2)
}
