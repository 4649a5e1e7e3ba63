//! How to change the network so that it is less surprised.

use std::array;

use joute_rps::champion::math::{add_scaled, dot, sum};
use joute_rps::champion::network::{Activations, HEADS, Network, PREDICTORS, PerPredictor, weigh};
use joute_rps::champion::{EXPERTS, Features};
use joute_rps::{ByThrow, Throw};

/// Adds to `slope` the gradient of a loss, given its gradient in the scores behind the odds.
pub(crate) fn backpropagate(
    network: &Network,
    features: &Features,
    activations: &Activations,
    errors: ByThrow<f32>,
    slope: &mut Network,
) {
    let mut by_weight = [[0.0; EXPERTS]; 3];
    for (turn, by_weight) in by_weight.iter_mut().enumerate() {
        for throw in Throw::ALL {
            add_scaled(
                by_weight,
                errors[throw],
                features.advice.towards(throw, turn),
            );
        }
    }
    let by_weight = by_weight.as_flattened();

    let mut by_output = [[0.0; PREDICTORS]; 2 * HEADS];
    for (head, [by_attention, by_trust]) in by_output.as_chunks_mut().0.iter_mut().enumerate() {
        let attention = &activations.attention[head];
        let trust = &activations.trust[head];
        for predictor in 0..PREDICTORS {
            by_trust[predictor] = by_weight[predictor] * attention[predictor];
        }
        let mean = dot(by_trust, trust);
        for predictor in 0..PREDICTORS {
            by_attention[predictor] =
                by_trust[predictor] * trust[predictor] - attention[predictor] * mean;
        }
        for (unit, outputs) in activations.units.iter().enumerate() {
            slope.heads[head].attention[unit] += dot(by_attention, outputs);
            slope.heads[head].trust[unit] += dot(by_trust, outputs);
        }
    }

    let mut by_total: PerPredictor = [0.0; PREDICTORS];
    for (unit, (slope, outputs)) in slope.units.iter_mut().zip(&activations.units).enumerate() {
        let onward = array::from_fn(|output| {
            let head = &network.heads[output / 2];
            [head.attention[unit], head.trust[unit]][output % 2]
        });
        for predictor in 0..PREDICTORS {
            let by_unit = weigh(&onward, &by_output, predictor);
            by_total[predictor] = if outputs[predictor] > 0.0 {
                by_unit
            } else {
                0.0
            };
        }
        let by_bias = sum(&by_total);
        slope.bias += by_bias;
        add_scaled(&mut slope.per_match, by_bias, &features.per_match);
        add_scaled(&mut slope.predictor_biases, 1.0, &by_total);
        for (slope, feature) in slope.per_expert.iter_mut().zip(&features.per_expert) {
            *slope += dot(&by_total, feature.as_flattened());
        }
    }
}

/// The Adam optimiser, without its correction for the first steps.
pub(crate) struct Adam {
    mean: Vec<f32>,
    square: Vec<f32>,
}

impl Adam {
    pub(crate) fn new(network: &mut Network) -> Adam {
        let count = network.weights().count();
        Adam {
            mean: vec![0.0; count],
            square: vec![1.0; count],
        }
    }

    pub(crate) fn step(&mut self, network: &mut Network, slope: &mut Network, rate: f32) {
        let moments = self.mean.iter_mut().zip(&mut self.square);
        for ((weight, slope), (mean, square)) in network.weights().zip(slope.weights()).zip(moments)
        {
            // The small constants keep the moments of an idle weight from turning subnormal.
            *mean += 0.1 * (*slope - *mean) + 1e-20;
            *square += 0.005 * (*slope * *slope + 1e-4 - *square);
            *weight -= rate * *mean / square.sqrt();
        }
    }
}

#[cfg(test)]
mod tests {
    use joute_rps::champion::Ensemble;
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_gradient_agrees_with_small_changes_to_the_weights() {
        const NUDGE: f32 = 0.003;
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut network = Network::BLANK;
        network
            .weights()
            .for_each(|weight| *weight = rng.random_range(-0.5..0.5));
        let mut ensemble = Ensemble::default();
        for round in 0..30 {
            ensemble.learn(Throw::ALL[rng.random_range(0..3)], Throw::ALL[round % 2]);
        }
        let mut activations = Activations::BLANK;
        let mut slope = Network::BLANK;
        let mut errors = network.forecast(ensemble.features(), &mut activations);
        errors[Throw::Rock] -= 1.0;
        backpropagate(
            &network,
            ensemble.features(),
            &activations,
            errors,
            &mut slope,
        );

        let slopes: Vec<f32> = slope.weights().map(|slope| *slope).collect();
        let steep: Vec<_> = (0..slopes.len())
            .filter(|&at| slopes[at].abs() > 0.005)
            .collect();
        assert!(steep.len() > 30, "{}", steep.len());
        for at in steep {
            let [below, above] = [-NUDGE, NUDGE].map(|nudge| {
                let mut nudged = network.clone();
                *nudged.weights().nth(at).unwrap() += nudge;
                -nudged.forecast(ensemble.features(), &mut activations)[Throw::Rock].ln()
            });
            let measured = (above - below) / (2.0 * NUDGE);
            let tolerance = 0.002 + 0.05 * measured.abs();
            assert!(
                (measured - slopes[at]).abs() < tolerance,
                "{measured} {}",
                slopes[at]
            );
        }
    }
}
