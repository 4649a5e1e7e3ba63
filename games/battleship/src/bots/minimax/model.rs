//! From a known placement and a chart to the odds of each ship position.

use std::array;

use super::odds::{MOST_POSITIONS, Odds, Weights};
use crate::bots::Placement;
use crate::ship::{LENGTHS, slot};
use crate::{Chart, Ship};

type ByLength<T> = [T; LENGTHS.len()];

/// A [`Placement`]'s weights, in tables by position.
pub struct PlacementModel {
    positions: ByLength<Weights>,
    /// For a ship at each position, the weight of its pair with a ship at each other position.
    pairs: ByLength<Vec<ByLength<Weights>>>,
}

impl PlacementModel {
    pub fn of(placement: &Placement) -> PlacementModel {
        let pairs_with = |ship| tabulate(|other| placement.pair_weight(ship, other));
        PlacementModel {
            positions: tabulate(|ship| placement.position_weight(ship)),
            pairs: LENGTHS.map(|length| Ship::positions(length).iter().map(pairs_with).collect()),
        }
    }

    /// Belief propagation between the ships afloat, on a chart without damage. It is exact for one
    /// or two ships. With more it is close after one pass, and closer after a few.
    pub fn odds(&self, chart: &Chart, passes: usize) -> Odds {
        let afloat = chart.afloat();
        let alone = self.weights_alone(chart);
        // `messages[to][from]` is how well each position of ship `to` suits ship `from`.
        let mut messages = vec![vec![[1.0; MOST_POSITIONS]; afloat.len()]; afloat.len()];
        for _ in 0..passes {
            for (from, &length) in afloat.iter().enumerate() {
                for to in (0..afloat.len()).filter(|&to| to != from) {
                    let received = messages[from].iter().enumerate();
                    let from_others = received.filter(|&(i, _)| i != to).map(|(_, it)| it);
                    let chances = belief(alone[slot(length)], from_others);
                    messages[to][from] = self.message(length, &chances, afloat[to]);
                }
            }
        }
        let mut odds = Odds::default();
        for (&length, received) in afloat.iter().zip(&messages) {
            let chances = belief(alone[slot(length)], received.iter());
            add(&mut odds.0[slot(length)], &chances, 1.0);
        }
        odds
    }

    /// The weight of each position given the misses and the sunk ships, but not the ships afloat.
    fn weights_alone(&self, chart: &Chart) -> ByLength<Weights> {
        let ruled_out = chart.ruled_out();
        let mut alone = tabulate(|ship| f32::from(!ship.cells.meets(ruled_out)));
        let sunk = Ship::all_in(chart.sunk()).filter_map(|ship| self.pairs_with(&ship));
        for factors in sunk.chain([&self.positions]) {
            multiply(alone.as_flattened_mut(), factors.as_flattened());
        }
        alone
    }

    fn pairs_with(&self, ship: &Ship) -> Option<&ByLength<Weights>> {
        let length = ship.cells.len();
        let place = Ship::positions(length).iter().position(|it| it == ship)?;
        Some(&self.pairs[slot(length)][place])
    }

    /// For each position of the other length, the mean weight of its pair with this ship.
    fn message(&self, length: usize, chances: &Weights, other_length: usize) -> Weights {
        let mut message = [0.0; MOST_POSITIONS];
        for (pairs, &chance) in self.pairs[slot(length)].iter().zip(chances) {
            if chance > 0.0 {
                add(&mut message, &pairs[slot(other_length)], chance);
            }
        }
        message
    }
}

/// The chance of each of a ship's positions. All are 0 if it has no room, as after a lie.
fn belief<'a>(mut weights: Weights, messages: impl Iterator<Item = &'a Weights>) -> Weights {
    for message in messages {
        multiply(&mut weights, message);
    }
    let total = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    weights.map(|weight| weight / total)
}

fn tabulate(weight: impl Fn(&Ship) -> f32) -> ByLength<Weights> {
    LENGTHS.map(|length| {
        let ships = Ship::positions(length);
        array::from_fn(|place| ships.get(place).map_or(0.0, &weight))
    })
}

fn multiply(weights: &mut [f32], factors: &[f32]) {
    for (weight, factor) in weights.iter_mut().zip(factors) {
        *weight *= factor;
    }
}

fn add(sums: &mut Weights, terms: &Weights, scale: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += scale * term;
    }
}
