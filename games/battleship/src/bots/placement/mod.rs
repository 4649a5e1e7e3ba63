//! Where `@champion` and `@minimax` hide their ships.

mod feature;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use rand::distr::weighted::WeightedIndex;
use rand::{Rng, RngExt};

use crate::ship::{LENGTHS, slot};
use crate::{Cells, Fleet, Ship};
pub use feature::Feature;

/// How many moves a draw offers to each ship: enough for the fleet to forget where it started.
const SWEEPS: usize = 64;

/// A distribution over all legal fleets. A fleet's chance is in proportion to the product of the
/// weights of its features.
pub struct Placement {
    weights: BTreeMap<Feature, f32>,
    positions: [WeightedIndex<f32>; LENGTHS.len()],
}

impl Placement {
    /// It lasts long against shooters that do not know it.
    pub fn champion() -> &'static Placement {
        static CHAMPION: LazyLock<Placement> = LazyLock::new(|| {
            Placement::parse(include_str!("champion.txt")).expect("the solver wrote it")
        });
        &CHAMPION
    }

    /// It lasts longest against a shooter that knows it.
    pub fn minimax() -> &'static Placement {
        static MINIMAX: LazyLock<Placement> = LazyLock::new(|| {
            Placement::parse(include_str!("minimax.txt")).expect("the solver wrote it")
        });
        &MINIMAX
    }

    /// A feature that is not listed weighs 1, so without weights every fleet is as likely.
    ///
    /// # Panics
    ///
    /// If a weight is not positive: no fleet may be one that a shooter can leave out.
    pub fn new(weights: BTreeMap<Feature, f32>) -> Placement {
        assert!(weights.values().all(|&weight| weight > 0.0));
        let weight = |ship| weights.get(&Feature::position(ship)).unwrap_or(&1.0);
        let positions = LENGTHS.map(|length| {
            WeightedIndex::new(Ship::positions(length).iter().map(weight))
                .expect("the weights are positive")
        });
        Placement { weights, positions }
    }

    /// Reads what `Display` writes: on each line, a feature and its weight.
    pub fn parse(text: &str) -> Option<Placement> {
        let parse_line = |line: &str| {
            let (feature, weight) = line.rsplit_once(' ')?;
            let weight = weight.parse().ok().filter(|&weight| weight > 0.0)?;
            Some((Feature::parse(feature)?, weight))
        };
        let weights = text.lines().map(parse_line).collect::<Option<_>>();
        weights.map(Placement::new)
    }

    /// Metropolis-Hastings sampling. Moves are offered by the weights of the positions, so only the
    /// weights of the pairs decide whether a move is taken.
    pub fn draw(&self, rng: &mut impl Rng) -> Fleet {
        let start = Fleet::draw(|length| *self.draw_ship(length, rng));
        let mut ships: Vec<Ship> = Ship::all_in(start.cells()).collect();
        for _ in 0..SWEEPS * ships.len() {
            let (ship, others) = ships.split_first_mut().expect("a fleet has ships");
            let moved = self.draw_ship(ship.cells.len(), rng);
            let weight = self.weight_among(moved, others);
            if weight > 0.0 && weight > rng.random::<f32>() * self.weight_among(ship, others) {
                *ship = *moved;
            }
            ships.rotate_left(1);
        }
        let cells: Cells = ships.iter().flat_map(|ship| ship.cells.iter()).collect();
        Fleet::new(cells).expect("no move makes ships touch")
    }

    pub fn weight(&self, feature: Feature) -> f32 {
        self.weights.get(&feature).copied().unwrap_or(1.0)
    }

    pub(super) fn position_weight(&self, ship: &Ship) -> f32 {
        self.weight(Feature::position(ship))
    }

    /// It is 0 for ships that touch.
    pub(super) fn pair_weight(&self, ship: &Ship, other: &Ship) -> f32 {
        if ship.halo.meets(other.cells) {
            return 0.0;
        }
        Feature::pair(ship, other).map_or(1.0, |pair| self.weight(pair))
    }

    fn weight_among(&self, ship: &Ship, others: &[Ship]) -> f32 {
        let weights = others.iter().map(|other| self.pair_weight(ship, other));
        weights.product()
    }

    fn draw_ship(&self, length: usize, rng: &mut impl Rng) -> &'static Ship {
        &Ship::positions(length)[rng.sample(&self.positions[slot(length)])]
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (feature, weight) in &self.weights {
            writeln!(f, "{feature} {weight:.3}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_placements_read_back_whole() {
        let champion = Placement::champion().to_string();
        let minimax = Placement::minimax().to_string();
        assert!(champion.lines().eq(include_str!("champion.txt").lines()));
        assert!(minimax.lines().eq(include_str!("minimax.txt").lines()));
    }
}
