//! A board as a graph, so that no strategy has to think about edges or wrapping.

use std::ops::{Index, IndexMut};

use crate::wire::Turn;
use crate::{Cell, Point, RuleSet, Size};

/// The eight steps: two along a row, two along a column, then the four diagonals.
pub(super) const STEPS: [Point; 8] = [
    Point::new(0, -1),
    Point::new(0, 1),
    Point::new(-1, 0),
    Point::new(1, 0),
    Point::new(-1, -1),
    Point::new(1, 1),
    Point::new(-1, 1),
    Point::new(1, -1),
];

/// A cell of the board, or the one wall that stands for everything off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot(u32);

/// A value for each [`Spot`].
pub(super) struct Layer<T>(Vec<T>);

pub(super) struct Grid {
    rules: RuleSet,
    size: Size,
    points: Layer<Point>,
    neighbours: Layer<[Spot; 8]>,
}

/// A legal move.
pub(super) struct Move {
    pub(super) corner: Point,
    /// The free cells that it takes.
    pub(super) spots: Vec<Spot>,
}

impl Grid {
    pub(super) fn new(rules: RuleSet, size: Size) -> Grid {
        let points = Layer(size.points().collect());
        let mut grid = Grid {
            rules,
            size,
            points,
            neighbours: Layer(Vec::new()),
        };
        let around = |point| STEPS.map(|step| grid.spot(point + step));
        grid.neighbours = Layer(size.points().map(around).collect());
        grid
    }

    pub(super) fn is_for(&self, rules: RuleSet, size: Size) -> bool {
        (self.rules, self.size) == (rules, size)
    }

    pub(super) fn area(&self) -> usize {
        self.size.area()
    }

    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        (0..self.size.area() as u32).map(Spot)
    }

    pub(super) fn layer<T: Clone>(&self, value: T) -> Layer<T> {
        Layer(vec![value; self.size.area() + 1])
    }

    /// In the order of [`STEPS`].
    pub(super) fn neighbours(&self, spot: Spot) -> [Spot; 8] {
        self.neighbours[spot]
    }

    /// The four neighbours that share a side with it.
    pub(super) fn sides(&self, spot: Spot) -> [Spot; 4] {
        let [left, right, up, down, ..] = self.neighbours[spot];
        [left, right, up, down]
    }

    pub(super) fn shift(&self, spot: Spot, by: Point) -> Spot {
        self.spot(self.points[spot] + by)
    }

    pub(super) fn cells(&self, turn: &Turn) -> Layer<Cell> {
        Layer(turn.board.cells().chain([Cell::Wall]).collect())
    }

    pub(super) fn legal_moves(&self, turn: &Turn, cells: &Layer<Cell>) -> Vec<Move> {
        let Turn { side, board, piece } = turn;
        let with_spots = |corner| {
            let spots = self
                .rules
                .targets(board, piece, corner)
                .map(|point| self.spot(point));
            Move {
                corner,
                spots: spots.filter(|&spot| cells[spot] == Cell::Free).collect(),
            }
        };
        self.rules
            .legal_moves(board, *side, piece)
            .map(with_spots)
            .collect()
    }

    fn spot(&self, point: Point) -> Spot {
        let Size { rows, columns } = self.size;
        let index = if self.size.contains(point) {
            self.size.index(point)
        } else if self.rules == RuleSet::Wrap {
            self.size.index(Point::new(
                point.row.rem_euclid(rows),
                point.column.rem_euclid(columns),
            ))
        } else {
            self.size.area()
        };
        Spot(index as u32)
    }
}

impl<T> Layer<T> {
    pub(super) fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Layer<U> {
        Layer(self.0.iter().map(convert).collect())
    }
}

impl<T> Index<Spot> for Layer<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.0[spot.0 as usize]
    }
}

impl<T> IndexMut<Spot> for Layer<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot.0 as usize]
    }
}
