//! Where the champion hides its ships.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use rand::distr::weighted::WeightedIndex;
use rand::{Rng, RngExt};

use super::positions::{LENGTHS, slot};
use crate::cell::SIDE;
use crate::{Cell, Fleet, Ship};

/// More would last longer against most shooters, but be easier to foresee.
const DRAWS: usize = 8;

/// A ship's position, but for turning or mirroring the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PositionClass {
    length: usize,
    /// Cells between the ship's side and the nearest edge that way.
    abeam: usize,
    /// Cells between its end and the nearest edge that way.
    ahead: usize,
}

impl PositionClass {
    pub fn of(ship: &Ship) -> PositionClass {
        let gap = |line: fn(Cell) -> u8| {
            let gaps = ship
                .cells
                .iter()
                .map(line)
                .map(|line| line.min(SIDE - 1 - line));
            gaps.fold(SIDE, u8::min).into()
        };
        let rows = gap(Cell::row);
        let columns = gap(Cell::column);
        let is_level = ship.cells.iter().is_sorted_by(|a, b| a.row() == b.row());
        let (abeam, ahead) = if is_level {
            (rows, columns)
        } else {
            (columns, rows)
        };
        PositionClass {
            length: ship.cells.len(),
            abeam,
            ahead,
        }
    }
}

/// A distribution over all legal fleets: ships are drawn by the weights of their classes, and the
/// most compact of a few such fleets is kept.
pub struct Placement {
    weights: BTreeMap<PositionClass, u32>,
    positions: [WeightedIndex<u32>; LENGTHS.len()],
}

impl Placement {
    /// The one that self-play found.
    pub fn champion() -> &'static Placement {
        static CHAMPION: LazyLock<Placement> = LazyLock::new(|| {
            let rows = include_str!("placement.txt").lines().skip(1);
            let weights: BTreeMap<PositionClass, u16> = rows.filter_map(read_row).collect();
            Placement::new(|class| weights.get(&class).copied().unwrap_or_default())
        });
        &CHAMPION
    }

    /// A weight of 0 counts as 1: no position may be one that a shooter can leave out.
    pub fn new(weight: impl Fn(PositionClass) -> u16) -> Placement {
        let mut weights = BTreeMap::new();
        let positions = LENGTHS.map(|length| {
            let classes = Ship::positions(length).iter().map(PositionClass::of);
            let each = classes.map(|at| *weights.entry(at).or_insert(weight(at).max(1).into()));
            WeightedIndex::new(each).expect("the weights are positive and their sum is small")
        });
        Placement { weights, positions }
    }

    /// A sunk ship rules out the cells around it, so ships that share theirs give less away.
    pub fn draw(&self, rng: &mut impl Rng) -> Fleet {
        let mut ship = |length| Ship::positions(length)[rng.sample(&self.positions[slot(length)])];
        (0..DRAWS)
            .map(|_| Fleet::draw(&mut ship))
            .min_by_key(|fleet| fleet.cells().with_neighbours().len())
            .expect("there is at least one draw")
    }
}

/// The format of `placement.txt`.
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "length abeam ahead weight")?;
        self.weights.iter().try_for_each(
            |(
                PositionClass {
                    length,
                    abeam,
                    ahead,
                },
                weight,
            )| { writeln!(f, "{length:6} {abeam:5} {ahead:5} {weight:6}") },
        )
    }
}

fn read_row(row: &str) -> Option<(PositionClass, u16)> {
    let mut numbers = row
        .split_whitespace()
        .map(|number| number.parse::<u16>().ok());
    let mut next = || numbers.next().flatten();
    let class = PositionClass {
        length: next()?.into(),
        abeam: next()?.into(),
        ahead: next()?.into(),
    };
    Some((class, next()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_placement_reads_back_whole() {
        let written = Placement::champion().to_string();
        assert!(written.lines().eq(include_str!("placement.txt").lines()));
    }
}
