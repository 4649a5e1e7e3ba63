//! The cells of the 10 x 10 grid, alone and in sets.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub};

pub(crate) const SIDE: u8 = 10;

/// A cell, written as its column `A` to `J`, then its row `1` to `10`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(u8);

impl Cell {
    pub(crate) const COUNT: usize = (SIDE * SIDE) as usize;

    pub const fn new(row: u8, column: u8) -> Option<Cell> {
        if row < SIDE && column < SIDE {
            Some(Cell(row * SIDE + column))
        } else {
            None
        }
    }

    /// Reads a coordinate in either letter case.
    ///
    /// ```
    /// use joute_battleship::Cell;
    ///
    /// assert_eq!(Cell::parse(b"j10").unwrap().to_string(), "J10");
    /// assert_eq!(Cell::parse(b"A01"), None);
    /// ```
    pub fn parse(text: &[u8]) -> Option<Cell> {
        let (letter, row) = match *text {
            [letter, digit @ b'1'..=b'9'] => (letter, digit - b'1'),
            [letter, b'1', b'0'] => (letter, 9),
            _ => return None,
        };
        Cell::new(row, letter.to_ascii_uppercase().checked_sub(b'A')?)
    }

    /// From 0 to 99, in reading order.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> u8 {
        self.0 / SIDE
    }

    pub const fn column(self) -> u8 {
        self.0 % SIDE
    }

    /// Its colour on a chequerboard. Every ship covers both, so one is enough to hunt on.
    pub const fn is_dark(self) -> bool {
        (self.row() + self.column()).is_multiple_of(2)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.column()), self.row() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of cells, one bit each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Cells = Cells(0);
    pub const ALL: Cells = Cells((1 << Cell::COUNT) - 1);
    /// The outermost rows and columns.
    pub const BORDER: Cells =
        Cells(Cells::FIRST_ROW | Cells::LAST_ROW | Cells::FIRST_COLUMN | Cells::LAST_COLUMN);
    pub const INTERIOR: Cells = Cells(Cells::ALL.0 & !Cells::BORDER.0);
    pub const CORNERS: Cells =
        Cells((Cells::FIRST_ROW | Cells::LAST_ROW) & (Cells::FIRST_COLUMN | Cells::LAST_COLUMN));
    const FIRST_ROW: u128 = (1 << SIDE) - 1;
    const LAST_ROW: u128 = Cells::FIRST_ROW << (SIDE * (SIDE - 1));
    const FIRST_COLUMN: u128 = Cells::ALL.0 / Cells::FIRST_ROW;
    const LAST_COLUMN: u128 = Cells::FIRST_COLUMN << (SIDE - 1);

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub const fn meets(self, other: Cells) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn first(self) -> Option<Cell> {
        if self.is_empty() {
            None
        } else {
            Some(Cell(self.0.trailing_zeros() as u8))
        }
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }

    pub fn dark(self) -> Cells {
        self.iter().filter(|cell| cell.is_dark()).collect()
    }

    /// The cells that share a side with one of these.
    pub fn beside(self) -> Cells {
        self.left_and_right() | self.above_and_below()
    }

    /// The cells that share only a corner with one of these.
    pub fn diagonal(self) -> Cells {
        self.left_and_right().above_and_below()
    }

    /// These cells and all that touch them, corners included.
    pub(crate) fn with_neighbours(self) -> Cells {
        let wide = self | self.left_and_right();
        wide | wide.above_and_below()
    }

    /// The part of this set that is joined to `cell` side by side.
    pub(crate) fn run_through(self, cell: Cell) -> Cells {
        let mut run = Cells::from(cell);
        loop {
            let longer = run | (run.beside() & self);
            if longer == run {
                return run;
            }
            run = longer;
        }
    }

    fn left_and_right(self) -> Cells {
        Cells((self.0 & !Cells::FIRST_COLUMN) >> 1 | (self.0 & !Cells::LAST_COLUMN) << 1)
    }

    fn above_and_below(self) -> Cells {
        Cells(self.0 >> SIDE | self.0 << SIDE) & Cells::ALL
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Cells {
        Cells(1 << cell.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        cells
            .into_iter()
            .fold(Cells::NONE, |set, cell| set | cell.into())
    }
}

impl BitOr for Cells {
    type Output = Cells;

    fn bitor(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Cells) {
        self.0 |= other.0;
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    fn bitand(self, other: Cells) -> Cells {
        Cells(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Cells;

    fn sub(self, other: Cells) -> Cells {
        Cells(self.0 & !other.0)
    }
}

impl Not for Cells {
    type Output = Cells;

    fn not(self) -> Cells {
        Cells::ALL - self
    }
}

impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.iter().map(|cell| cell.to_string()).collect();
        f.write_str(&names.join(" "))
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_reads_back() {
        for cell in Cells::ALL.iter() {
            assert_eq!(Cell::parse(cell.to_string().as_bytes()), Some(cell));
        }
    }

    #[test]
    fn near_misses_are_not_cells() {
        for text in ["", "A", "A0", "A11", "K1", "1A", "A 1", "@1", "A1x"] {
            assert_eq!(Cell::parse(text.as_bytes()), None, "{text}");
        }
    }

    #[test]
    fn neighbours_stop_at_the_edges() {
        let around = |text: &[u8]| Cells::from(Cell::parse(text).unwrap()).with_neighbours();
        assert_eq!(around(b"J1").to_string(), "I1 J1 I2 J2");
        assert_eq!(around(b"A10").to_string(), "A9 B9 A10 B10");
    }
}
