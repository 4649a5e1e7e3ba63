//! The dealer of 42's `filler_vm`. Every draw, even a wasted one, must match the original's.

use rand_mt::Mt;

use super::{DOWN, DOWN_LEFT, DOWN_RIGHT, LEFT, RIGHT, Sketch, UP, UP_LEFT, UP_RIGHT};
use crate::{Piece, Point, Size};

const SIDES: [Point; 4] = [DOWN, RIGHT, LEFT, UP];
const CORNERS: [Point; 4] = [DOWN_RIGHT, UP_RIGHT, DOWN_LEFT, UP_LEFT];

/// MT19937, seeded and read as Ruby 3 does it.
pub(super) struct Twister(Mt);

impl Twister {
    pub(super) fn new(mut seed: &[u32]) -> Twister {
        while let [rest @ .., 0] = seed {
            seed = rest;
        }
        if let [_, .., 1] = seed {
            seed = &seed[..seed.len() - 1];
        }
        Twister(match *seed {
            [] => Mt::new(0),
            [word] => Mt::new(word),
            _ => Mt::new_with_key(seed.iter().copied()),
        })
    }

    #[inline]
    fn below(&mut self, limit: i32) -> i32 {
        match limit {
            // Ruby's `rand(0)` is a fraction, made of two words, which the original rounds down.
            0 => {
                self.0.next_u64();
                0
            }
            1 => 0,
            _ => loop {
                let value = self.candidate(limit);
                if value < limit {
                    break value;
                }
            },
        }
    }

    /// The next word, cut to as many bits as a number below the limit has.
    fn candidate(&mut self, limit: i32) -> i32 {
        (self.0.next_u32() & (limit.cast_unsigned().next_power_of_two() - 1)).cast_signed()
    }

    fn point_in(&mut self, size: Size) -> Point {
        Point::new(self.below(size.rows), self.below(size.columns))
    }

    /// As that many calls of `point_in`, but without the branch on each candidate, which no
    /// processor can predict.
    fn points_in(&mut self, size: Size, count: usize) -> Vec<Point> {
        let limits = [size.rows, size.columns];
        if limits.contains(&1) {
            return (0..count).map(|_| self.point_in(size)).collect();
        }
        let mut coordinates = vec![0; 2 * count];
        let mut accepted = 0;
        while let Some(coordinate) = coordinates.get_mut(accepted) {
            let limit = limits[accepted % 2];
            *coordinate = self.candidate(limit);
            accepted += usize::from(*coordinate < limit);
        }
        let (pairs, _) = coordinates.as_chunks();
        (pairs.iter().map(|&[row, column]| Point::new(row, column))).collect()
    }
}

pub(super) fn deal(twister: &mut Twister, map: Size) -> Piece {
    loop {
        let size = draw_box(twister, map);
        if let Some(piece) = scatter(twister, size) {
            return piece;
        }
    }
}

fn draw_box(twister: &mut Twister, map: Size) -> Size {
    let is_large = twister.below(100) == 0;
    let mut length = |map_length: i32| {
        let percent = if is_large { twister.below(100) } else { 20 };
        1 + twister.below((map_length - 1) * percent / 100)
    };
    Size::new(length(map.rows), length(map.columns))
}

/// `None` when the first cell stayed alone.
fn scatter(twister: &mut Twister, size: Size) -> Option<Piece> {
    // The original never steps up into row 0, nor left into column 0.
    let step = |from: Point, by: Point| {
        let to = from + by;
        let blocked = by.row < 0 && to.row == 0 || by.column < 0 && to.column == 0;
        (size.contains(to) && !blocked).then_some(to)
    };
    let mut sketch = Sketch::new(size);
    let first = twister.point_in(size);
    sketch.fill(first);
    for neighbour in SIDES
        .into_iter()
        .chain(CORNERS)
        .filter_map(|by| step(first, by))
    {
        if twister.below(4) == 1 {
            sketch.fill(neighbour);
        }
    }
    for cell in twister.points_in(size, size.area() / 2 + 1) {
        if SIDES
            .into_iter()
            .filter_map(|by| step(cell, by))
            .any(|side| sketch.is_filled(side))
        {
            sketch.fill(cell);
        }
    }
    Some(sketch.finish()).filter(|piece| piece.cells().len() > 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_drawn_together_are_those_drawn_one_by_one() {
        let [mut together, mut singly] = [[7], [7]].map(|seed| Twister::new(&seed));
        for Point { row, column } in Size::new(18, 18).points() {
            let size = Size::new(row + 1, column + 1);
            let expected = Vec::from_iter((0..9).map(|_| singly.point_in(size)));
            assert_eq!(together.points_in(size, 9), expected);
        }
    }
}
