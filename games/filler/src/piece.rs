//! A piece to place.

use crate::{Point, Size};

/// Filled cells in a box, which is not trimmed to them. A move says where the box's corner goes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    size: Size,
    cells: Vec<Point>,
}

impl Piece {
    pub fn from_fn(size: Size, mut is_filled: impl FnMut(Point) -> bool) -> Piece {
        Piece {
            size,
            cells: size.points().filter(|&point| is_filled(point)).collect(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The filled cells, in reading order.
    pub fn cells(&self) -> &[Point] {
        &self.cells
    }

    pub(crate) fn is_filled(&self, point: Point) -> bool {
        self.cells.binary_search(&point).is_ok()
    }
}
