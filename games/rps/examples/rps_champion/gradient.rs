//! How to change the network so that it is less surprised.

use std::array;

use joute_rps::champion::math::{add_scaled, dot, sum};
use joute_rps::champion::network::{
    Activations, BLOCK, BLOCKS, Block, FIRST_UNITS, HEADS, Layer, Network, SECOND_UNITS, inputs,
    weigh,
};
use joute_rps::champion::{EXPERTS, Features, MATCH_FEATURES};
use joute_rps::{ByThrow, Throw};

/// No layer has more inputs.
const WIDEST: usize = 16;

/// The gradient of the loss in each head's output for each predictor.
type ByHead = [[Block; HEADS]; BLOCKS];

/// Adds to `slope` the gradient of a loss, given its gradient in the scores behind the odds.
pub(crate) fn backpropagate(
    network: &Network,
    features: &Features,
    activations: &Activations,
    errors: ByThrow<f32>,
    slope: &mut Network,
) {
    let (by_attention, by_trust) = through_heads(features, activations, errors);
    for block in 0..BLOCKS {
        let by_attention = &by_attention[block];
        let by_trust = &by_trust[block];
        let first = &activations.first[block];
        let second = &activations.second[block];
        add_slopes(&mut slope.attention, by_attention, second);
        add_slopes(&mut slope.trust, by_trust, second);

        let mut by_second = [[0.0; BLOCK]; SECOND_UNITS];
        for (unit, by_unit) in by_second.iter_mut().enumerate() {
            let total = weigh(
                [0.0; BLOCK],
                &column(&network.attention, unit),
                by_attention,
            );
            let total = weigh(total, &column(&network.trust, unit), by_trust);
            *by_unit = where_active(total, &second[unit]);
        }
        add_slopes(&mut slope.second, &by_second, first);
        add_match_slopes(&mut slope.second_by_match, &by_second, features);

        let mut by_first = [[0.0; BLOCK]; FIRST_UNITS];
        for (unit, by_unit) in by_first.iter_mut().enumerate() {
            let total = weigh([0.0; BLOCK], &column(&network.second, unit), &by_second);
            *by_unit = where_active(total, &first[unit]);
        }
        add_slopes(&mut slope.first, &by_first, &inputs(features, block));
        add_match_slopes(&mut slope.first_by_match, &by_first, features);
        let biases = slope.predictor_biases[block].as_flattened_mut();
        add_scaled(biases, 1.0, by_first.as_flattened());
    }
}

/// The gradients in the attention, before it is shared out, and in the trust.
fn through_heads(
    features: &Features,
    activations: &Activations,
    errors: ByThrow<f32>,
) -> (ByHead, ByHead) {
    let mut by_weight = [[0.0; EXPERTS]; 3];
    for (turn, by_weight) in by_weight.iter_mut().enumerate() {
        for throw in Throw::ALL {
            let advice = features.advice.towards(throw, turn);
            add_scaled(by_weight, errors[throw], advice);
        }
    }
    let by_weight: &[Block] = by_weight.as_flattened().as_chunks().0;

    let mut by_attention = [[[0.0; BLOCK]; HEADS]; BLOCKS];
    let mut by_trust = by_attention;
    for head in 0..HEADS {
        let attention = &activations.attention[head];
        let trust = &activations.trust[head];
        let mut mean = 0.0;
        for block in 0..BLOCKS {
            by_trust[block][head] =
                array::from_fn(|lane| by_weight[block][lane] * attention[block][lane]);
            mean += dot(&by_trust[block][head], &trust[block]);
        }
        for block in 0..BLOCKS {
            by_attention[block][head] = array::from_fn(|lane| {
                by_trust[block][head][lane] * trust[block][lane] - attention[block][lane] * mean
            });
        }
    }
    (by_attention, by_trust)
}

#[inline(always)]
fn column<const I: usize, const O: usize>(layer: &Layer<I, O>, input: usize) -> [f32; O] {
    array::from_fn(|output| layer[output][input])
}

#[inline(always)]
fn where_active(mut slopes: Block, outputs: &Block) -> Block {
    for (slope, &output) in slopes.iter_mut().zip(outputs) {
        *slope = if output > 0.0 { *slope } else { 0.0 };
    }
    slopes
}

fn add_slopes<const I: usize, const O: usize>(
    slopes: &mut Layer<I, O>,
    by_output: &[Block; O],
    inputs: &[Block; I],
) {
    // With the inputs side by side, vector code needs no sum across its lanes.
    let mut by_predictor = [[0.0; WIDEST]; BLOCK];
    for (number, input) in inputs.iter().enumerate() {
        for lane in 0..BLOCK {
            by_predictor[lane][number] = input[lane];
        }
    }
    for (slopes, by_output) in slopes.iter_mut().zip(by_output) {
        add_scaled(slopes, 1.0, &weigh([0.0; WIDEST], by_output, &by_predictor));
    }
}

fn add_match_slopes<const O: usize>(
    slopes: &mut Layer<MATCH_FEATURES, O>,
    by_output: &[Block; O],
    features: &Features,
) {
    for (slopes, by_output) in slopes.iter_mut().zip(by_output) {
        add_scaled(slopes, sum(by_output), &features.per_match);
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
            ensemble.learn(
                Throw::ALL[rng.random_range(0..3)],
                Throw::ALL[round % 2],
                ByThrow([1.0 / 3.0; 3]),
            );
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
