//! Where to hide the fleet, and where to shoot.

use std::collections::BTreeMap;

use crate::random::Random;

const SIZE: u8 = 10;
const SHIP_LENGTHS: [u8; 5] = [5, 4, 3, 3, 2];

/// Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

pub type Ship = Vec<Cell>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Miss,
    Hit,
    Sunk,
}

/// `answers` has each of your shots so far, and `_their_shots` the opponent's, oldest first.
pub fn choose_shot(
    answers: &BTreeMap<Cell, Answer>,
    _their_shots: &[Cell],
    random: &mut Random,
) -> Cell {
    let mut untried: Vec<Cell> = grid().filter(|cell| !answers.contains_key(cell)).collect();
    if untried.is_empty() {
        untried.extend(grid());
    }
    // A first improvement: prefer the cells next to a hit.
    random.pick(&untried)
}

/// Straight ships that do not touch, even at a corner.
pub fn place_fleet(random: &mut Random) -> Vec<Ship> {
    let mut fleet: Vec<Ship> = Vec::new();
    while let Some(&length) = SHIP_LENGTHS.get(fleet.len()) {
        let ship = random_ship(length, random);
        if !fleet.iter().any(|other| touch(&ship, other)) {
            fleet.push(ship);
        }
    }
    fleet
}

fn random_ship(length: u8, random: &mut Random) -> Ship {
    let line = random.pick(&Vec::from_iter(0..SIZE));
    let start = random.pick(&Vec::from_iter(0..=SIZE - length));
    let across = random.pick(&[true, false]);
    (start..start + length)
        .map(|step| if across { (step, line) } else { (line, step) })
        .map(|(column, row)| Cell { column, row })
        .collect()
}

fn touch(ship: &Ship, other: &Ship) -> bool {
    let near = |a: &Cell, b: &Cell| a.column.abs_diff(b.column) <= 1 && a.row.abs_diff(b.row) <= 1;
    ship.iter().any(|a| other.iter().any(|b| near(a, b)))
}

pub fn grid() -> impl Iterator<Item = Cell> {
    (0..SIZE).flat_map(|row| (0..SIZE).map(move |column| Cell { column, row }))
}
