//! The dealer of 01-edu's `game_engine`.

use super::{DOWN, DOWN_LEFT, DOWN_RIGHT, LEFT, RIGHT, Sketch, UP, UP_LEFT, UP_RIGHT};
use crate::{Piece, Point, Size};

const STEPS: [Point; 8] = [
    DOWN, UP, LEFT, DOWN_RIGHT, UP_LEFT, RIGHT, UP_RIGHT, DOWN_LEFT,
];
const CELLS_BELOW: i32 = 13;

pub(super) fn deal(counter: &mut Counter, map: Size) -> Piece {
    let mut size = Size::new(
        counter.pick(1, map.rows / 5 + 1),
        counter.pick(1, map.columns / 5 + 1),
    );
    if size.area() == 1 {
        counter.pick(0, 1);
        size.rows = 2;
    }
    let mut unfilled = counter.pick(2, CELLS_BELOW.min(size.rows * size.columns));
    let mut walk = vec![Point::new(
        counter.pick(0, size.rows - 1),
        counter.pick(0, size.columns - 1),
    )];
    let mut sketch = Sketch::new(size);
    while unfilled > 0
        && let Some(&here) = walk.last()
    {
        let is_empty = |&cell: &Point| size.contains(cell) && !sketch.is_filled(cell);
        let empty: Vec<Point> = STEPS
            .into_iter()
            .map(|by| here + by)
            .filter(is_empty)
            .collect();
        if empty.is_empty() {
            walk.pop();
            continue;
        }
        let next = empty[counter.pick(0, empty.len() as i32) as usize];
        sketch.fill(next);
        walk.push(next);
        unfilled -= 1;
    }
    sketch.finish()
}

/// The original seeds a new Go generator for every number, from a counter.
pub(super) struct Counter(pub i64);

impl Counter {
    /// From `low` up to, but without, `high`.
    fn pick(&mut self, low: i32, high: i32) -> i32 {
        if low == high {
            return low;
        }
        let value = first_go_integer(self.0, (high - low) as u64);
        self.0 = self.0.wrapping_add(1);
        low + value as i32
    }
}

const MODULUS: u64 = (1 << 31) - 1;
const MULTIPLIER: u64 = 48271;

/// One word of the state of Go's `math/rand`. Seeding fills 607 of them from a Lehmer generator;
/// an output needs only two, and they can be reached directly.
struct StateWord {
    jump: u64,
    constant: u64,
}

impl StateWord {
    const fn new(index: u32, constant: u64) -> StateWord {
        let mut jump = 1;
        let mut steps = 21 + 3 * index;
        while steps > 0 {
            jump = jump * MULTIPLIER % MODULUS;
            steps -= 1;
        }
        StateWord { jump, constant }
    }

    fn value(&self, seed: u64) -> u64 {
        let high = seed * self.jump % MODULUS;
        let middle = high * MULTIPLIER % MODULUS;
        let low = middle * MULTIPLIER % MODULUS;
        high << 40 ^ middle << 20 ^ low ^ self.constant
    }
}

const FIRST_OUTPUT: [StateWord; 2] = [
    StateWord::new(333, 0xbfb2_f4d9_68b7_59c3),
    StateWord::new(606, 0x39a0_0a3a_31c0_25c6),
];
const SECOND_OUTPUT: [StateWord; 2] = [
    StateWord::new(332, 0x3b7f_c3ad_0d1c_d36b),
    StateWord::new(605, 0x7e57_a19b_735e_f03b),
];

fn first_go_integer(seed: i64, limit: u64) -> u64 {
    let seed = match seed.rem_euclid(MODULUS.cast_signed()) {
        0 => 89_482_311,
        remainder => remainder.cast_unsigned(),
    };
    let output =
        |[a, b]: &[StateWord; 2]| a.value(seed).wrapping_add(b.value(seed)) >> 32 & MODULUS;
    let unbiased_below = (1 << 31) - (1 << 31) % limit;
    let first = output(&FIRST_OUTPUT);
    (if first < unbiased_below {
        first
    } else {
        output(&SECOND_OUTPUT)
    }) % limit
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_counter_gives_gos_numbers() {
        let mut counter = Counter(1);
        assert_eq!([(); 5].map(|()| counter.pick(0, 100)), [81, 86, 8, 29, 26]);
    }
}
