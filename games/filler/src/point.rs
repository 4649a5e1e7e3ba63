//! Places and extents on a grid.

use std::fmt;
use std::ops::{Add, Sub};

/// A place on a board or in a piece's box. It may lie outside either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub row: i32,
    pub column: i32,
}

impl Point {
    pub const fn new(row: i32, column: i32) -> Point {
        Point { row, column }
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.row + other.row, self.column + other.column)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.row - other.row, self.column - other.column)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub rows: i32,
    pub columns: i32,
}

impl Size {
    pub const fn new(rows: i32, columns: i32) -> Size {
        Size { rows, columns }
    }

    pub(crate) const fn area(self) -> usize {
        (self.rows * self.columns) as usize
    }

    pub const fn contains(self, point: Point) -> bool {
        0 <= point.row && point.row < self.rows && 0 <= point.column && point.column < self.columns
    }

    /// The rank, in reading order, of a point inside.
    pub const fn index(self, point: Point) -> usize {
        (point.row * self.columns + point.column) as usize
    }

    /// Every point inside, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |at| Point::new(row, at)))
    }
}
