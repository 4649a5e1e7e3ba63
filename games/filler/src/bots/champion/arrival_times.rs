//! How soon each player can get to each free cell.

use std::array;

use joute_game::{BySide, Side};

use super::bucket_queue::BucketQueue;
use super::pieces::PieceSample;
use super::position::Position;
use crate::bots::grid::{Layer, Spot};
use crate::{Cell, Point};

/// Counted in fractions of a [`TURN`].
pub(super) type Time = i16;

pub(super) const TURN: Time = 24;
/// Small enough that three of them can be added.
pub(super) const NEVER: Time = 10_000;
/// The delay at a cell for each opponent's cell beside it: few pieces fit through a narrow gap.
pub(super) const SQUEEZE: Time = 10;

/// Pieces reach far along a diagonal only by luck, so it is slower than their mean span suggests.
const DIAGONAL_PERCENT: i32 = 145;
/// A cell is still in play while neither player leads by this much.
const CLOSE: Time = 3 * TURN;
/// Scales traffic up, so that it survives being shared out.
const TRAFFIC_UNIT: i32 = 16;

/// The time that one step takes with the pieces of a sample.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub(super) across: Time,
    pub(super) down: Time,
    pub(super) aslant: Time,
}

impl Pace {
    pub(super) fn of(sample: &PieceSample) -> Pace {
        let time = |row, column| sample.time_for(Point::new(row, column), TURN.into());
        let aslant = (time(1, 1) + time(1, -1)) * DIAGONAL_PERCENT / 200;
        Pace {
            across: time(0, 1) as Time,
            down: time(1, 0) as Time,
            aslant: aslant as Time,
        }
    }

    /// To each of a cell's neighbours.
    fn steps(self) -> [Time; 8] {
        let Pace {
            across,
            down,
            aslant,
        } = self;
        [across, across, down, down, aslant, aslant, aslant, aslant]
    }
}

/// One player's quickest ways across the free cells.
pub(super) struct ShortestPaths {
    pub(super) arrival: Layer<Time>,
    /// The delay on entering each cell.
    pub(super) entry_cost: Layer<Time>,
    /// The free cells that it can reach, the nearest first.
    pub(super) order: Vec<Spot>,
}

impl ShortestPaths {
    /// Dijkstra's algorithm.
    fn new(position: &Position, pace: Pace, side: Side) -> ShortestPaths {
        let Position {
            grid,
            cells,
            anchors,
            ..
        } = position;
        let mut arrival = grid.layer(NEVER);
        let mut entry_cost = cells.map(|&cell| if cell == Cell::Free { 0 } else { NEVER });
        let mut order = Vec::with_capacity(grid.area());
        for next in anchors[!side].iter().flat_map(|&anchor| grid.sides(anchor)) {
            if position.is_free(next) {
                entry_cost[next] += SQUEEZE;
            }
        }
        let mut due = BucketQueue::with_capacity(2 * grid.area());
        for &anchor in &anchors[side] {
            arrival[anchor] = 0;
            due.push(0, anchor);
        }
        while let Some((now, spot)) = due.pop() {
            if arrival[spot] < now {
                continue;
            }
            order.extend(position.is_free(spot).then_some(spot));
            for (next, step) in grid.neighbours(spot).into_iter().zip(pace.steps()) {
                let then = now + step + entry_cost[next];
                if then < arrival[next] {
                    arrival[next] = then;
                    due.push(then, next);
                }
            }
        }
        ShortestPaths {
            arrival,
            entry_cost,
            order,
        }
    }
}

pub(super) struct ArrivalTimes {
    pub(super) pace: Pace,
    pub(super) paths: BySide<ShortestPaths>,
}

impl ArrivalTimes {
    pub(super) fn new(position: &Position, pace: Pace) -> ArrivalTimes {
        ArrivalTimes {
            pace,
            paths: BySide::from_fn(|side| ShortestPaths::new(position, pace, side)),
        }
    }

    /// When each player gets there.
    pub(super) fn arrivals(&self, spot: Spot) -> BySide<Time> {
        self.paths.as_ref().map(|paths| paths.arrival[spot])
    }

    /// For each free cell, how much of the ground in play a player reaches by way of it. That is a
    /// cheap guess at the worth of taking it.
    pub(super) fn traffic(&self, position: &Position, side: Side) -> Layer<i32> {
        let grid = position.grid;
        let ShortestPaths {
            arrival,
            entry_cost,
            order,
        } = &self.paths[side];
        let mut traffic = grid.layer(0);
        for &spot in order.iter().rev() {
            let gap = (arrival[spot] - self.paths[!side].arrival[spot]).abs();
            traffic[spot] += TRAFFIC_UNIT * i32::from((CLOSE - gap).max(0));
            if traffic[spot] == 0 {
                continue;
            }
            let neighbours = grid.neighbours(spot);
            let steps = self.pace.steps();
            let entered = arrival[spot] - entry_cost[spot];
            let is_quickest: [i32; 8] =
                array::from_fn(|way| i32::from(arrival[neighbours[way]] + steps[way] == entered));
            let share = traffic[spot] / is_quickest.iter().sum::<i32>();
            for (from, is_quickest) in neighbours.into_iter().zip(is_quickest) {
                traffic[from] += share * is_quickest;
            }
        }
        traffic
    }
}
