//! A small network that decides which predictors to believe, from their records.
//!
//! Two hidden layers, shared by all predictors, read each one's features. From them, each head
//! shares out its attention among the predictors and says how far to trust each.

use std::sync::{Arc, LazyLock};

use super::advice::{EXPERTS, PerExpert, PerTurn};
use super::ensemble::{Features, MATCH_FEATURES, PREDICTOR_FEATURES};
use super::math::{dot, softmax};
use crate::ByThrow;

pub const FIRST_UNITS: usize = 16;
pub const SECOND_UNITS: usize = 8;
pub const HEADS: usize = 3;

/// Each expert in each of its turns.
pub const PREDICTORS: usize = 3 * EXPERTS;
pub type PerPredictor = [f32; PREDICTORS];

/// Predictors go through the layers a block at a time, which keeps their values in the cache.
pub const BLOCK: usize = 32;
pub const BLOCKS: usize = PREDICTORS / BLOCK;
pub type Block = [f32; BLOCK];
const _: () = assert!(BLOCKS * BLOCK == PREDICTORS);

pub(super) static TRAINED: LazyLock<Arc<Network>> =
    LazyLock::new(|| Arc::new(Network::from_bytes(include_bytes!("network.bin"))));

/// For each output, a weight for each input.
pub type Layer<const INPUTS: usize, const OUTPUTS: usize> = [[f32; INPUTS]; OUTPUTS];

#[derive(Clone)]
pub struct Network {
    pub predictor_biases: [[Block; FIRST_UNITS]; BLOCKS],
    pub first: Layer<PREDICTOR_FEATURES, FIRST_UNITS>,
    pub first_by_match: Layer<MATCH_FEATURES, FIRST_UNITS>,
    pub second: Layer<FIRST_UNITS, SECOND_UNITS>,
    pub second_by_match: Layer<MATCH_FEATURES, SECOND_UNITS>,
    pub attention: Layer<SECOND_UNITS, HEADS>,
    pub trust: Layer<SECOND_UNITS, HEADS>,
}

/// The values inside the network for one round, which training goes back through.
#[repr(align(64))]
pub struct Activations {
    pub first: [[Block; FIRST_UNITS]; BLOCKS],
    pub second: [[Block; SECOND_UNITS]; BLOCKS],
    pub attention: [[Block; BLOCKS]; HEADS],
    pub trust: [[Block; BLOCKS]; HEADS],
}

impl Activations {
    pub const BLANK: Activations = Activations {
        first: [[[0.0; BLOCK]; FIRST_UNITS]; BLOCKS],
        second: [[[0.0; BLOCK]; SECOND_UNITS]; BLOCKS],
        attention: [[[0.0; BLOCK]; BLOCKS]; HEADS],
        trust: [[[0.0; BLOCK]; BLOCKS]; HEADS],
    };
}

impl Network {
    pub const BLANK: Network = Network {
        predictor_biases: [[[0.0; BLOCK]; FIRST_UNITS]; BLOCKS],
        first: [[0.0; _]; _],
        first_by_match: [[0.0; _]; _],
        second: [[0.0; _]; _],
        second_by_match: [[0.0; _]; _],
        attention: [[0.0; _]; _],
        trust: [[0.0; _]; _],
    };

    /// Reads little-endian numbers, in the order of [`Network::weights`].
    pub fn from_bytes(bytes: &[u8]) -> Network {
        let mut network = Network::BLANK;
        for (weight, bytes) in network.weights().zip(bytes.as_chunks().0) {
            *weight = f32::from_le_bytes(*bytes);
        }
        network
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        [
            self.predictor_biases.as_flattened_mut().as_flattened_mut(),
            self.first.as_flattened_mut(),
            self.first_by_match.as_flattened_mut(),
            self.second.as_flattened_mut(),
            self.second_by_match.as_flattened_mut(),
            self.attention.as_flattened_mut(),
            self.trust.as_flattened_mut(),
        ]
        .into_iter()
        .flatten()
    }

    /// The odds of the opponent's next throw.
    pub fn forecast(&self, features: &Features, activations: &mut Activations) -> ByThrow<f32> {
        self.read(features, activations);
        let mut weights: PerTurn<PerExpert> = [[0.0; EXPERTS]; 3];
        for (attention, trust) in activations.attention.iter_mut().zip(&activations.trust) {
            let attention = attention.as_flattened_mut();
            let trust = trust.as_flattened();
            softmax(attention);
            for (predictor, weight) in weights.as_flattened_mut().iter_mut().enumerate() {
                *weight += attention[predictor] * trust[predictor];
            }
        }
        let mut odds = ByThrow::from_fn(|throw| {
            (0..3)
                .map(|turn| dot(&weights[turn], features.advice.towards(throw, turn)))
                .sum()
        });
        softmax(&mut odds.0);
        odds
    }

    fn read(&self, features: &Features, activations: &mut Activations) {
        let by_match = |weights: [f32; MATCH_FEATURES]| dot(&weights, &features.per_match);
        let first_biases = self.first_by_match.map(by_match);
        let second_biases = self.second_by_match.map(by_match);
        for block in 0..BLOCKS {
            let inputs = inputs(features, block);
            let first = &mut activations.first[block];
            for unit in 0..FIRST_UNITS {
                let mut biases = self.predictor_biases[block][unit];
                biases
                    .iter_mut()
                    .for_each(|bias| *bias += first_biases[unit]);
                first[unit] = rectified(weigh(biases, &self.first[unit], &inputs));
            }
            let second = &mut activations.second[block];
            for unit in 0..SECOND_UNITS {
                let biases = [second_biases[unit]; BLOCK];
                second[unit] = rectified(weigh(biases, &self.second[unit], first));
            }
            for head in 0..HEADS {
                let output = |weights| weigh([0.0; BLOCK], weights, second);
                activations.attention[head][block] = output(&self.attention[head]);
                activations.trust[head][block] = output(&self.trust[head]);
            }
        }
    }
}

/// The features of one block of predictors.
#[inline]
pub fn inputs(features: &Features, block: usize) -> [Block; PREDICTOR_FEATURES] {
    let mut inputs = [[0.0; BLOCK]; PREDICTOR_FEATURES];
    for (input, row) in inputs.iter_mut().zip(&features.per_predictor) {
        *input = row.as_flattened().as_chunks().0[block];
    }
    inputs
}

/// Adds a weighted sum of the inputs to the totals, lane by lane.
#[inline(always)]
pub fn weigh<const N: usize, const LANES: usize>(
    mut totals: [f32; LANES],
    weights: &[f32; N],
    inputs: &[[f32; LANES]; N],
) -> [f32; LANES] {
    for (weight, input) in weights.iter().zip(inputs) {
        for lane in 0..LANES {
            totals[lane] += weight * input[lane];
        }
    }
    totals
}

#[inline(always)]
fn rectified(mut totals: Block) -> Block {
    for total in &mut totals {
        *total = if *total > 0.0 { *total } else { 0.0 };
    }
    totals
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_weights_fit_the_network() {
        let mut network = Network::clone(&TRAINED);
        assert_eq!(
            include_bytes!("network.bin").len(),
            size_of::<f32>() * network.weights().count()
        );
        assert!(network.weights().all(|weight| weight.is_finite()));
    }
}
