//! The eight ways to turn or mirror the grid.

use rand::{Rng, RngExt};

use crate::Cell;
use crate::cell::SIDE;

#[derive(Clone, Copy, Debug)]
pub(super) struct Symmetry(u8);

impl Symmetry {
    pub(super) const IDENTITY: Symmetry = Symmetry(0);
    const COUNT: u8 = 8;
    const FLIP_ROWS: u8 = 1;
    const FLIP_COLUMNS: u8 = 2;
    const TRANSPOSE: u8 = 4;

    pub(super) fn random(rng: &mut impl Rng) -> Symmetry {
        Symmetry(rng.random_range(0..Symmetry::COUNT))
    }

    pub(super) fn apply(self, cell: Cell) -> Cell {
        let has = |part| self.0 & part != 0;
        let flip = |part, line| if has(part) { SIDE - 1 - line } else { line };
        let row = flip(Symmetry::FLIP_ROWS, cell.row());
        let column = flip(Symmetry::FLIP_COLUMNS, cell.column());
        if has(Symmetry::TRANSPOSE) {
            Cell::new(column, row)
        } else {
            Cell::new(row, column)
        }
        .expect("the grid is square")
    }
}
