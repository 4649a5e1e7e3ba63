//! The stream of pieces, the same as each school's referee deals for a seed.

mod forty_two;
mod zero_one;

use crate::{Piece, Point, School, Size};

/// Deals pieces that depend on the seed and the map's size alone, never on the moves.
pub struct Dealer {
    map: Size,
    source: Source,
}

enum Source {
    FortyTwo(Box<forty_two::Twister>),
    ZeroOne(zero_one::Counter),
}

impl Dealer {
    /// 01-edu's seeds are signed: pass a negative one as its two's complement.
    pub fn new(school: School, map: Size, seed: u64) -> Dealer {
        match school {
            School::FortyTwo => Dealer::forty_two(map, &[seed as u32, (seed >> 32) as u32]),
            School::ZeroOne => Dealer {
                map,
                source: Source::ZeroOne(zero_one::Counter(seed.cast_signed())),
            },
        }
    }

    /// 42's referee takes seeds of any size: here, as 32-bit words with the least significant
    /// first.
    pub fn forty_two(map: Size, seed: &[u32]) -> Dealer {
        Dealer {
            map,
            source: Source::FortyTwo(Box::new(forty_two::Twister::new(seed))),
        }
    }

    pub fn deal(&mut self) -> Piece {
        match &mut self.source {
            Source::FortyTwo(twister) => forty_two::deal(twister, self.map),
            Source::ZeroOne(counter) => zero_one::deal(counter, self.map),
        }
    }
}

/// A piece being drawn.
struct Sketch {
    size: Size,
    filled: Vec<bool>,
}

impl Sketch {
    fn new(size: Size) -> Sketch {
        Sketch {
            size,
            filled: vec![false; size.area()],
        }
    }

    fn is_filled(&self, point: Point) -> bool {
        self.filled[self.size.index(point)]
    }

    fn fill(&mut self, point: Point) {
        self.filled[self.size.index(point)] = true;
    }

    fn finish(&self) -> Piece {
        Piece::from_fn(self.size, |point| self.is_filled(point))
    }
}

const UP: Point = Point::new(-1, 0);
const DOWN: Point = Point::new(1, 0);
const LEFT: Point = Point::new(0, -1);
const RIGHT: Point = Point::new(0, 1);
const UP_LEFT: Point = Point::new(-1, -1);
const UP_RIGHT: Point = Point::new(-1, 1);
const DOWN_LEFT: Point = Point::new(1, -1);
const DOWN_RIGHT: Point = Point::new(1, 1);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::write_piece;

    fn first_three(school: School, rows: i32, columns: i32, seed: u64) -> [String; 3] {
        let mut dealer = Dealer::new(school, Size::new(rows, columns), seed);
        std::array::from_fn(|_| {
            let mut text = Vec::new();
            write_piece(school, &dealer.deal(), &mut text);
            String::from_utf8(text)
                .unwrap()
                .lines()
                .skip(1)
                .collect::<Vec<_>>()
                .join("/")
        })
    }

    #[test]
    fn forty_two_deals_the_originals_pieces() {
        assert_eq!(
            first_three(School::FortyTwo, 15, 17, 1),
            ["*/*", "..*/..*", ".*/.*"]
        );
        assert_eq!(
            first_three(School::FortyTwo, 15, 17, 1038),
            ["**", "*./*.", "**"]
        );
        assert_eq!(
            first_three(School::FortyTwo, 24, 40, 1),
            ["****./...../...../.....", ".*/**", "*/*"]
        );
    }

    #[test]
    fn zero_one_deals_the_originals_pieces() {
        assert_eq!(
            first_three(School::ZeroOne, 15, 20, 1),
            ["..O/.OO/.OO", "OO", "OO"]
        );
    }

    #[test]
    fn the_smallest_maps_get_pieces_of_two_cells_or_more() {
        for (school, rows, columns) in [
            (School::FortyTwo, 1, 4),
            (School::FortyTwo, 4, 1),
            (School::ZeroOne, 1, 1),
        ] {
            let mut dealer = Dealer::new(school, Size::new(rows, columns), 5);
            assert!((0..5).all(|_| dealer.deal().cells().len() >= 2));
        }
    }
}
