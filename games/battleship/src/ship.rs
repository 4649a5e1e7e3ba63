//! Where one ship can lie.

use std::sync::LazyLock;

use crate::{Cell, Cells};

const LONGEST: usize = 5;

/// Tables by length have a slot for each of 2, 3, 4 and 5.
pub(crate) const LENGTHS: [usize; 4] = [2, 3, 4, LONGEST];

pub(crate) const fn slot(length: usize) -> usize {
    length - LENGTHS[0]
}

/// A straight ship at one place on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ship {
    pub cells: Cells,
    /// Its cells and those that touch it: no other ship may be there.
    pub halo: Cells,
}

impl Ship {
    /// Every place for a ship of that length; none unless it is from 2 to 5.
    pub fn positions(length: usize) -> &'static [Ship] {
        static POSITIONS: LazyLock<[Vec<Ship>; LONGEST + 1]> =
            LazyLock::new(|| std::array::from_fn(|length| list_positions(length as u8)));
        POSITIONS.get(length).map_or(&[], Vec::as_slice)
    }

    /// Takes cells apart into their runs, which are straight and apart only in a legal fleet.
    pub fn all_in(mut left: Cells) -> impl Iterator<Item = Ship> {
        std::iter::from_fn(move || {
            let cells = left.run_through(left.first()?);
            left = left - cells;
            Some(Ship::on(cells))
        })
    }

    fn on(cells: Cells) -> Ship {
        Ship {
            cells,
            halo: cells.with_neighbours(),
        }
    }
}

fn list_positions(length: u8) -> Vec<Ship> {
    if length < 2 {
        return Vec::new();
    }
    let lay = move |bow: Cell, down: u8, across: u8| {
        (0..length)
            .map(|i| Cell::new(bow.row() + i * down, bow.column() + i * across))
            .collect()
    };
    Cells::ALL
        .iter()
        .flat_map(|bow| -> [Option<Cells>; 2] { [lay(bow, 0, 1), lay(bow, 1, 0)] })
        .flatten()
        .map(Ship::on)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_has_two_positions_for_each_line_and_offset() {
        let counts = [1, 2, 3, 4, 5, 6].map(|length| Ship::positions(length).len());
        assert_eq!(counts, [0, 180, 160, 140, 120, 0]);
    }
}
