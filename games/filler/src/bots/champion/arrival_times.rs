//! How soon each player can get to each free cell.

use joute_game::{BySide, Side};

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
    /// Dijkstra's algorithm, on a ring of queues that is longer than any step.
    fn new(position: &Position, pace: Pace, side: Side) -> ShortestPaths {
        const RING: usize = 256;
        let Position {
            grid,
            cells,
            anchors,
            ..
        } = position;
        let mut arrival = grid.layer(NEVER);
        let mut entry_cost = grid.layer(0);
        let mut order = Vec::new();
        for next in anchors[!side].iter().flat_map(|&anchor| grid.sides(anchor)) {
            if position.is_free(next) {
                entry_cost[next] += SQUEEZE;
            }
        }
        let mut due = vec![Vec::new(); RING];
        for &anchor in &anchors[side] {
            arrival[anchor] = 0;
            due[0].push(anchor);
        }
        let mut now = 0;
        let mut last = 0;
        while now <= last {
            while let Some(spot) = due[now as usize % RING].pop() {
                if arrival[spot] < now {
                    continue;
                }
                order.extend(position.is_free(spot).then_some(spot));
                for (next, step) in grid.neighbours(spot).into_iter().zip(pace.steps()) {
                    let then = now + step + entry_cost[next];
                    if cells[next] == Cell::Free && then < arrival[next] {
                        arrival[next] = then;
                        due[then as usize % RING].push(next);
                        last = last.max(then);
                    }
                }
            }
            now += 1;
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

    /// For each free cell, how much of the ground in play the players reach by way of it. That is
    /// a cheap guess at the worth of taking it.
    pub(super) fn traffic(&self, position: &Position) -> Layer<i32> {
        let grid = position.grid;
        let mut traffic = grid.layer(0);
        for side in Side::BOTH {
            let ShortestPaths {
                arrival,
                entry_cost,
                order,
            } = &self.paths[side];
            let mut flow = grid.layer(0);
            for &spot in order.iter().rev() {
                let gap = (arrival[spot] - self.arrivals(spot)[!side]).abs();
                // Scaled up so that it survives being shared out.
                flow[spot] += 16 * i32::from((CLOSE - gap).max(0));
                if flow[spot] == 0 {
                    continue;
                }
                traffic[spot] += flow[spot];
                let steps = grid.neighbours(spot).into_iter().zip(self.pace.steps());
                let quickest = steps.filter(|&(from, step)| {
                    arrival[from] + step + entry_cost[spot] == arrival[spot]
                });
                let share = flow[spot] / quickest.clone().count() as i32;
                quickest.for_each(|(from, _)| flow[from] += share);
            }
        }
        traffic
    }
}
