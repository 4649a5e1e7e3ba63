//! Noticing that the opponent is out, which no referee announces.

use crate::Cell;
use crate::wire::Turn;

#[derive(Default)]
pub(super) struct OpponentTracker {
    opponent_cells: usize,
}

impl OpponentTracker {
    /// To be asked once a turn. Nobody may pass, so an opponent that has not grown is out.
    pub(super) fn opponent_plays_on(&mut self, turn: &Turn) -> bool {
        let cells = turn
            .board
            .cells()
            .filter(|&cell| cell == Cell::Owned(!turn.side))
            .count();
        std::mem::replace(&mut self.opponent_cells, cells) != cells
    }
}
