//! Who owns which cell.

use joute_game::Side;

use crate::{Point, School, Size};

pub(crate) const FREE: u8 = b'.';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Free,
    Owned(Side),
    Wall,
}

/// The cells are kept as the school's own symbols: a wall can be any character and must be shown as
/// it came, and sending a turn is then little more than a copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    school: School,
    size: Size,
    symbols: Vec<u8>,
}

impl Board {
    pub(crate) fn new(school: School, size: Size, symbols: Vec<u8>) -> Board {
        assert_eq!(symbols.len(), size.area());
        Board {
            school,
            size,
            symbols,
        }
    }

    pub fn school(&self) -> School {
        self.school
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` off the board.
    pub fn cell(&self, point: Point) -> Option<Cell> {
        self.size
            .contains(point)
            .then(|| self.meaning(self.symbols[self.size.index(point)]))
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.symbols.iter().map(|&symbol| self.meaning(symbol))
    }

    pub(crate) fn owned_by(&self, side: Side) -> impl Iterator<Item = Point> {
        let cells = self.size.points().zip(self.cells());
        cells.filter_map(move |(point, cell)| (cell == Cell::Owned(side)).then_some(point))
    }

    /// Each row, as it is drawn.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.symbols.chunks(self.size.columns as usize)
    }

    /// Draws a symbol on a cell of the board.
    pub fn draw(&mut self, point: Point, symbol: u8) {
        self.symbols[self.size.index(point)] = symbol;
    }

    /// Draws a player's latest piece like the rest of its cells.
    pub(crate) fn settle(&mut self, side: Side) {
        let latest = self.school.latest_symbol(side);
        let settled = self.school.symbol(side);
        for symbol in &mut self.symbols {
            *symbol = if *symbol == latest { settled } else { *symbol };
        }
    }

    fn meaning(&self, symbol: u8) -> Cell {
        match (self.school, symbol) {
            (_, FREE) => Cell::Free,
            (School::FortyTwo, b'O') | (School::ZeroOne, b'@' | b'a') => Cell::Owned(Side::First),
            (School::FortyTwo, b'X') | (School::ZeroOne, b'$' | b's') => Cell::Owned(Side::Second),
            _ => Cell::Wall,
        }
    }
}
