//! A small network that decides which experts to believe, from their records.
//!
//! One hidden layer, shared by all experts, reads each one's features. From it, each head shares
//! out its attention among the experts and says how far to trust each.

use std::array;
use std::sync::LazyLock;

use super::advice::{EXPERTS, PerExpert, PerTurn};
use super::ensemble::{EXPERT_FEATURES, Features, MATCH_FEATURES};
use super::math::{dot, softmax};
use crate::ByThrow;

pub const UNITS: usize = 12;
pub const HEADS: usize = 2;

/// Each expert in each of its turns.
pub const PREDICTORS: usize = 3 * EXPERTS;
pub type PerPredictor = [f32; PREDICTORS];

pub(super) static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));

#[derive(Clone)]
pub struct Network {
    pub units: [Unit; UNITS],
    pub heads: [Head; HEADS],
}

#[derive(Clone)]
pub struct Unit {
    pub per_expert: [f32; EXPERT_FEATURES],
    pub per_match: [f32; MATCH_FEATURES],
    pub bias: f32,
    pub predictor_biases: PerPredictor,
}

#[derive(Clone)]
pub struct Head {
    pub attention: [f32; UNITS],
    pub trust: [f32; UNITS],
}

/// The values inside the network for one round, which training goes back through.
#[repr(align(64))]
pub struct Activations {
    pub units: [PerPredictor; UNITS],
    pub attention: [PerPredictor; HEADS],
    pub trust: [PerPredictor; HEADS],
}

impl Activations {
    pub const BLANK: Activations = Activations {
        units: [[0.0; PREDICTORS]; UNITS],
        attention: [[0.0; PREDICTORS]; HEADS],
        trust: [[0.0; PREDICTORS]; HEADS],
    };
}

impl Network {
    pub const BLANK: Network = {
        const UNIT: Unit = Unit {
            per_expert: [0.0; EXPERT_FEATURES],
            per_match: [0.0; MATCH_FEATURES],
            bias: 0.0,
            predictor_biases: [0.0; PREDICTORS],
        };
        const HEAD: Head = Head {
            attention: [0.0; UNITS],
            trust: [0.0; UNITS],
        };
        Network {
            units: [UNIT; UNITS],
            heads: [HEAD; HEADS],
        }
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
        let units = self.units.iter_mut().flat_map(|unit| {
            let Unit {
                per_expert,
                per_match,
                bias,
                predictor_biases,
            } = unit;
            [
                &mut per_expert[..],
                per_match,
                array::from_mut(bias),
                predictor_biases,
            ]
        });
        let heads = self
            .heads
            .iter_mut()
            .flat_map(|head| [&mut head.attention[..], &mut head.trust]);
        units.chain(heads).flatten()
    }

    /// The odds of the opponent's next throw.
    pub fn forecast(&self, features: &Features, activations: &mut Activations) -> ByThrow<f32> {
        let Activations {
            units,
            attention,
            trust,
        } = activations;
        for (unit, outputs) in self.units.iter().zip(units.iter_mut()) {
            unit.read(features, outputs);
        }
        let mut weights: PerTurn<PerExpert> = [[0.0; EXPERTS]; 3];
        for ((head, attention), trust) in self.heads.iter().zip(attention).zip(trust) {
            head.read(units, attention, trust);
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
}

impl Unit {
    fn read(&self, features: &Features, outputs: &mut PerPredictor) {
        let shared = self.bias + dot(&self.per_match, &features.per_match);
        let per_expert = features
            .per_expert
            .each_ref()
            .map(|rows| rows.as_flattened());
        for (predictor, output) in outputs.iter_mut().enumerate() {
            let total = (0..EXPERT_FEATURES)
                .fold(shared + self.predictor_biases[predictor], |total, kind| {
                    total + self.per_expert[kind] * per_expert[kind][predictor]
                });
            *output = if total > 0.0 { total } else { 0.0 };
        }
    }
}

impl Head {
    /// Both in one pass, since fetching the units' outputs is most of the work.
    fn read(
        &self,
        units: &[PerPredictor; UNITS],
        attention: &mut PerPredictor,
        trust: &mut PerPredictor,
    ) {
        for predictor in 0..PREDICTORS {
            attention[predictor] = weigh(&self.attention, units, predictor);
            trust[predictor] = weigh(&self.trust, units, predictor);
        }
    }
}

/// The weighted sum of one predictor's values in some rows.
#[inline]
pub fn weigh<const N: usize>(
    weights: &[f32; N],
    rows: &[PerPredictor; N],
    predictor: usize,
) -> f32 {
    (0..N).map(|row| weights[row] * rows[row][predictor]).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_weights_fit_the_network() {
        let mut network = TRAINED.clone();
        assert_eq!(
            include_bytes!("network.bin").len(),
            size_of::<f32>() * network.weights().count()
        );
        assert!(network.weights().all(|weight| weight.is_finite()));
    }
}
