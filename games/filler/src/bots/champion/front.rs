//! One player's race, run again in many futures at once.
//!
//! A few more pieces hardly change the order in which a player reaches the cells. So one sweep in
//! the order of the present race stands in for Dijkstra's algorithm. It has no branch, and the
//! compiler turns it into vector instructions with a future in each lane. The arithmetic is spelled
//! as saturating only because overflow checks would prevent that.

use std::array;

use joute_game::Side;

use super::position::Position;
use super::race::{NEVER, Pace, Race, SQUEEZE, TURN, Time};
use crate::Cell;
use crate::bots::grid::{Grid, Layer, Spot};

pub(super) const LANES: usize = 32;

/// A player that is this far behind at a cell is not followed there.
const HOPELESS: Time = 10 * TURN;
/// Two ways to a cell that differ by less than this are better than one, which could be blocked.
const ALIKE: Time = 14;

/// A time in each future.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes(pub(super) [Time; LANES]);

/// A cell's rank in the sweep, after the two that stand for all the cells that are not swept.
pub(super) type Slot = u32;

const OUT_OF_REACH: Slot = 0;
const HOME: Slot = 1;
const SWEPT: usize = 2;

pub(super) struct Front<'a> {
    grid: &'a Grid,
    pace: Pace,
    slots: Layer<Slot>,
    /// For each swept cell, its neighbours and its toll in the present position.
    sweep: Vec<([Slot; 8], Time)>,
    tolls: Vec<Lanes>,
    arrivals: Vec<Lanes>,
}

impl<'a> Front<'a> {
    pub(super) fn new(position: &Position<'a>, race: &Race, side: Side) -> Front<'a> {
        let Position { grid, cells, .. } = position;
        let advance = &race.advances[side];
        let contested = advance.order.iter().copied().filter(|&spot| {
            let arrivals = race.arrivals(spot);
            arrivals[!side] < NEVER && arrivals[side] < arrivals[!side] + HOPELESS
        });
        let mut slots = grid.layer(OUT_OF_REACH);
        contested.clone().zip(SWEPT as Slot..).for_each(|(spot, slot)| slots[spot] = slot);
        let slot = |spot| if cells[spot] == Cell::Owned(side) { HOME } else { slots[spot] };
        let sweep: Vec<_> =
            contested.map(|spot| (grid.neighbours(spot).map(slot), advance.toll[spot])).collect();

        let tolls = vec![Lanes([0; LANES]); SWEPT + sweep.len()];
        let mut arrivals = tolls.clone();
        arrivals[OUT_OF_REACH as usize] = Lanes([NEVER; LANES]);
        Front { grid, pace: race.pace, slots, sweep, tolls, arrivals }
    }

    /// How many cells a sweep visits.
    pub(super) fn len(&self) -> usize {
        self.sweep.len()
    }

    pub(super) fn slot(&self, spot: Spot) -> Option<Slot> {
        Some(self.slots[spot]).filter(|&slot| slot != OUT_OF_REACH)
    }

    /// Puts the present position in every lane.
    pub(super) fn clear(&mut self) {
        self.arrivals[SWEPT..].fill(Lanes([NEVER; LANES]));
        for (tolls, &(_, toll)) in self.tolls[SWEPT..].iter_mut().zip(&self.sweep) {
            *tolls = Lanes([toll; LANES]);
        }
    }

    /// Gives the player a cell in one future.
    pub(super) fn gain(&mut self, lane: usize, spot: Spot) {
        if let Some(slot) = self.slot(spot) {
            self.arrivals[slot as usize].0[lane] = 0;
            self.tolls[slot as usize].0[lane] = -2 * NEVER;
        }
    }

    /// Gives its opponent a cell in one future.
    pub(super) fn lose(&mut self, lane: usize, spot: Spot) {
        let beside = self.grid.sides(spot).map(|next| (next, SQUEEZE));
        for (spot, delay) in beside.into_iter().chain([(spot, NEVER)]) {
            let toll = &mut self.tolls[self.slots[spot] as usize].0[lane];
            *toll = toll.saturating_add(delay);
        }
    }

    pub(super) fn run(&mut self) {
        let Pace { across, down, aslant } = self.pace;
        for (slot, (neighbours, _)) in (SWEPT..).zip(&self.sweep) {
            let from = neighbours.map(|slot| &self.arrivals[slot as usize].0);
            let tolls = &self.tolls[slot].0;
            self.arrivals[slot] = Lanes(array::from_fn(|lane| {
                let by = |pair: usize, step: Time| {
                    from[2 * pair][lane].min(from[2 * pair + 1][lane]).saturating_add(step)
                };
                let straight = sooner(by(0, across), by(1, down));
                let slanting = sooner(by(2, aslant), by(3, aslant));
                sooner(straight, slanting).saturating_add(tolls[lane]).clamp(0, NEVER)
            }));
        }
    }

    pub(super) fn arrivals(&self, slot: Slot) -> &Lanes {
        &self.arrivals[slot as usize]
    }
}

/// The lesser of two times, and a little less again when they are [`ALIKE`].
fn sooner(a: Time, b: Time) -> Time {
    let likeness = ALIKE.saturating_sub(a.max(b).saturating_sub(a.min(b))).max(0);
    a.min(b).saturating_sub(likeness >> 2)
}
