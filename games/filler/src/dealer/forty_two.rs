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
                let value = self.0.next_u32() & (limit.cast_unsigned().next_power_of_two() - 1);
                if value.cast_signed() < limit {
                    break value.cast_signed();
                }
            },
        }
    }

    fn point_in(&mut self, size: Size) -> Point {
        Point::new(self.below(size.rows), self.below(size.columns))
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
    for _ in 0..=size.area() / 2 {
        let cell = twister.point_in(size);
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
