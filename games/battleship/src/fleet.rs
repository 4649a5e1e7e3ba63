//! Five ships that do not touch, and the answers that they give.

use rand::{Rng, RngExt};

use crate::{Answer, Cell, Cells, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fleet {
    cells: Cells,
}

impl Fleet {
    pub const LENGTHS: [usize; 5] = [5, 4, 3, 3, 2];

    /// The fleet that covers exactly these cells, if it is legal.
    pub fn new(cells: Cells) -> Option<Fleet> {
        let mut lengths = Vec::new();
        for ship in Ship::all_in(cells) {
            let length = ship.cells.len();
            if !Ship::positions(length).contains(&ship) || ship.halo & cells != ship.cells {
                return None;
            }
            lengths.push(length);
        }
        lengths.sort_by(|a, b| b.cmp(a));
        (lengths == Fleet::LENGTHS).then_some(Fleet { cells })
    }

    /// Every legal fleet is equally likely.
    pub fn random(rng: &mut impl Rng) -> Fleet {
        Fleet::draw(|length| {
            let positions = Ship::positions(length);
            positions[rng.random_range(0..positions.len())]
        })
    }

    /// Asks for a ship of each length until five fit. A clash starts the whole draw again, so a
    /// fleet's chance is in proportion to the product of its ships' chances.
    pub fn draw(mut ship_of_length: impl FnMut(usize) -> Ship) -> Fleet {
        loop {
            let cells = Fleet::LENGTHS
                .into_iter()
                .try_fold(Cells::NONE, |taken, length| {
                    let ship = ship_of_length(length);
                    (!ship.halo.meets(taken)).then_some(taken | ship.cells)
                });
            if let Some(fleet) = cells.and_then(Fleet::new) {
                return fleet;
            }
        }
    }

    pub const fn cells(self) -> Cells {
        self.cells
    }

    /// The true answer to a shot. A repeat shot does no damage, and gets the ship's present state.
    pub fn answer(self, shot: Cell, earlier_shots: Cells) -> Answer {
        let intact = self.cells - earlier_shots - shot.into();
        if !self.cells.contains(shot) {
            Answer::Miss
        } else if self.cells.run_through(shot).meets(intact) {
            Answer::Hit
        } else if intact.is_empty() && !earlier_shots.contains(shot) {
            Answer::Won
        } else {
            Answer::Sunk
        }
    }
}
