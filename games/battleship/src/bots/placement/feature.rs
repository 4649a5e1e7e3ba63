//! What a placement can like or dislike in a fleet.

use std::fmt;

use crate::cell::SIDE;
use crate::{Cell, Fleet, Ship};

/// Turning or mirroring the grid changes none of a fleet's features.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    /// Where one ship lies.
    Position {
        length: usize,
        /// Cells between the ship's side and the nearest edge that way.
        side_gap: usize,
        /// Cells between its end and the nearest edge that way.
        end_gap: usize,
    },
    /// Two ships that lie close together.
    Pair {
        shorter_length: usize,
        /// Cells that touch both.
        shared: usize,
    },
}

impl Feature {
    /// A feature comes once for each ship or pair of ships that has it.
    pub fn all_in(fleet: Fleet) -> Vec<Feature> {
        let ships: Vec<Ship> = Ship::all_in(fleet.cells()).collect();
        let mut features = Vec::new();
        for (i, ship) in ships.iter().enumerate() {
            features.push(Feature::position(ship));
            features.extend(ships[..i].iter().filter_map(|it| Feature::pair(ship, it)));
        }
        features
    }

    pub(super) fn position(ship: &Ship) -> Feature {
        let gap = |line: fn(Cell) -> u8| {
            let lines = ship.cells.iter().map(line);
            let gaps = lines.map(|line| line.min(SIDE - 1 - line));
            gaps.fold(SIDE, u8::min).into()
        };
        let rows = gap(Cell::row);
        let columns = gap(Cell::column);
        let is_level = ship.cells.iter().is_sorted_by(|a, b| a.row() == b.row());
        Feature::Position {
            length: ship.cells.len(),
            side_gap: if is_level { rows } else { columns },
            end_gap: if is_level { columns } else { rows },
        }
    }

    /// `None` if no cell touches both ships.
    pub(super) fn pair(ship: &Ship, other: &Ship) -> Option<Feature> {
        ship.halo.meets(other.halo).then(|| Feature::Pair {
            shorter_length: ship.cells.len().min(other.cells.len()),
            shared: (ship.halo & other.halo).len(),
        })
    }

    pub(super) fn parse(text: &str) -> Option<Feature> {
        let mut words = text.split_whitespace();
        let kind = words.next()?;
        let mut number = || words.next()?.parse().ok();
        match kind {
            "position" => Some(Feature::Position {
                length: number()?,
                side_gap: number()?,
                end_gap: number()?,
            }),
            "pair" => Some(Feature::Pair {
                shorter_length: number()?,
                shared: number()?,
            }),
            _ => None,
        }
    }
}

impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Feature::Position {
                length,
                side_gap,
                end_gap,
            } => write!(f, "position {length} {side_gap} {end_gap}"),
            Feature::Pair {
                shorter_length,
                shared,
            } => write!(f, "pair {shorter_length} {shared}"),
        }
    }
}
