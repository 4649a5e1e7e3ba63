//! What pieces to expect.

use crate::bots::grid::{Grid, Spot};
use crate::{Dealer, Piece, Point, School, Size};

pub(super) const DEALT: usize = 512;

/// A piece without its box: the filled cells, as seen from the first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shape(Vec<Point>);

impl Shape {
    fn of(piece: &Piece) -> Shape {
        Shape(
            piece
                .cells()
                .iter()
                .map(|&cell| cell - piece.cells()[0])
                .collect(),
        )
    }

    /// How many free cells it takes. No dealer makes a piece that takes none.
    pub(super) fn footprint(&self) -> usize {
        self.0.len() - 1
    }

    /// The cells taken by each way of laying it with one cell on an anchor and the rest free.
    pub(super) fn fits(
        &self,
        grid: &Grid,
        anchors: &[Spot],
        is_free: impl Fn(Spot) -> bool,
    ) -> impl Iterator<Item = impl Iterator<Item = Spot>> {
        let ways = anchors.iter().flat_map(move |&anchor| {
            self.0.iter().map(move |&contact| {
                let others = self.0.iter().filter(move |&&cell| cell != contact);
                others.map(move |&cell| grid.shift(anchor, cell - contact))
            })
        });
        ways.filter(move |spots| spots.clone().all(&is_free))
    }

    /// How far apart its cells lie along `step`. A diagonal step counts as two.
    fn span(&self, step: Point) -> i32 {
        let along = self
            .0
            .iter()
            .map(|cell| cell.row * step.row + cell.column * step.column);
        along.clone().max().unwrap_or(0) - along.min().unwrap_or(0)
    }
}

/// A sample of what the school's dealer gives on a map of this size. It is dealt from the bot's own
/// seed, and says nothing of the order in which the match's pieces will come.
pub(super) struct PieceSample {
    /// The smallest first, and equal ones together.
    shapes: Vec<Shape>,
}

impl PieceSample {
    pub(super) fn new(school: School, map: Size, seed: u64) -> PieceSample {
        // On a narrower map, 42's dealer may never come up with a piece.
        let mut dealer = Dealer::new(school, Size::new(map.rows, map.columns.max(4)), seed);
        let mut shapes: Vec<Shape> = (0..DEALT).map(|_| Shape::of(&dealer.deal())).collect();
        shapes.sort_by(|a, b| (a.footprint(), a).cmp(&(b.footprint(), b)));
        PieceSample { shapes }
    }

    /// Each shape once, with the number of times that it was dealt.
    pub(super) fn tally(&self) -> impl Iterator<Item = (&Shape, usize)> {
        self.shapes
            .chunk_by(Shape::eq)
            .map(|same| (&same[0], same.len()))
    }

    /// The time that a step takes when a turn lasts `turn`, going by how far pieces reach that way.
    pub(super) fn time_for(&self, step: Point, turn: i32) -> i32 {
        let spans: i32 = self.shapes.iter().map(|shape| shape.span(step)).sum();
        let length = step.row.abs() + step.column.abs();
        ((turn * length * DEALT as i32 + spans / 2) / spans.max(1)).clamp(1, 4 * turn)
    }
}
