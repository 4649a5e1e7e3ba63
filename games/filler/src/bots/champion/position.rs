//! A turn, as the champion sees it.

use std::cmp::Reverse;

use joute_game::{BySide, Side};

use super::pieces::PieceSample;
use crate::Cell;
use crate::bots::grid::{Grid, Layer, Move, Spot};
use crate::wire::Turn;

/// An amount of ground.
pub(super) type Value = i64;

/// A cell that is surely a player's is worth this much to it, and as much against its opponent.
pub(super) const CELL: Value = 7000;

pub(super) struct Position<'a> {
    pub(super) grid: &'a Grid,
    pub(super) sample: &'a PieceSample,
    /// The champion's, whose turn it is.
    pub(super) side: Side,
    pub(super) cells: Layer<Cell>,
    /// Each player's cells that have a free neighbour.
    pub(super) anchors: BySide<Vec<Spot>>,
}

impl<'a> Position<'a> {
    pub(super) fn new(grid: &'a Grid, sample: &'a PieceSample, turn: &Turn) -> Position<'a> {
        let cells = grid.cells(turn);
        let mut anchors = BySide::<Vec<Spot>>::default();
        for spot in grid.spots() {
            if let Cell::Owned(side) = cells[spot]
                && grid
                    .neighbours(spot)
                    .iter()
                    .any(|&next| cells[next] == Cell::Free)
            {
                anchors[side].push(spot);
            }
        }
        Position {
            grid,
            sample,
            side: turn.side,
            cells,
            anchors,
        }
    }

    pub(super) fn is_free(&self, spot: Spot) -> bool {
        self.cells[spot] == Cell::Free
    }

    pub(super) fn count_free(&self, spots: &[Spot]) -> Value {
        spots
            .iter()
            .map(|&spot| Value::from(self.is_free(spot)))
            .sum()
    }
}

/// A move, and what is known of its worth.
pub(super) struct Candidate {
    pub(super) play: Move,
    /// The ground that it leaves the champion, less the opponent's.
    pub(super) ground: Value,
    /// What it spoils of the champion's own room.
    pub(super) cost: Value,
}

impl Candidate {
    /// Sorts the best first.
    pub(super) fn rank(&self) -> Reverse<Value> {
        Reverse(self.ground - self.cost)
    }
}
