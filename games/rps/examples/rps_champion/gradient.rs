//! How to change the judge so that it is less surprised.

use std::array;

use joute_rps::champion::judge::{HEADS, Judge, PerVoice, Reasoning, VOICES, weigh};
use joute_rps::champion::math::{add_scaled, dot, sum};
use joute_rps::champion::{EXPERTS, Evidence};
use joute_rps::{ByThrow, Throw};

/// Adds to `slope` the gradient of a loss, given its gradient in the scores behind the odds.
pub(crate) fn backpropagate(
    judge: &Judge,
    evidence: &Evidence,
    reasoning: &Reasoning,
    errors: ByThrow<f32>,
    slope: &mut Judge,
) {
    let mut by_weight = [[0.0; EXPERTS]; 3];
    for (turn, by_weight) in by_weight.iter_mut().enumerate() {
        for throw in Throw::ALL {
            add_scaled(by_weight, errors[throw], evidence.advice.towards(throw, turn));
        }
    }
    let by_weight = by_weight.as_flattened();

    let mut by_output = [[0.0; VOICES]; 2 * HEADS];
    for (head, [by_attention, by_trust]) in by_output.as_chunks_mut().0.iter_mut().enumerate() {
        let (attention, trust) = (&reasoning.attention[head], &reasoning.trust[head]);
        for voice in 0..VOICES {
            by_trust[voice] = by_weight[voice] * attention[voice];
        }
        let mean = dot(by_trust, trust);
        for voice in 0..VOICES {
            by_attention[voice] = by_trust[voice] * trust[voice] - attention[voice] * mean;
        }
        for (unit, outputs) in reasoning.units.iter().enumerate() {
            slope.heads[head].attention[unit] += dot(by_attention, outputs);
            slope.heads[head].trust[unit] += dot(by_trust, outputs);
        }
    }

    let mut by_total: PerVoice = [0.0; VOICES];
    for (unit, (slope, outputs)) in slope.units.iter_mut().zip(&reasoning.units).enumerate() {
        let onward = array::from_fn(|output| {
            let head = &judge.heads[output / 2];
            [head.attention[unit], head.trust[unit]][output % 2]
        });
        for voice in 0..VOICES {
            let by_unit = weigh(&onward, &by_output, voice);
            by_total[voice] = if outputs[voice] > 0.0 { by_unit } else { 0.0 };
        }
        let by_bias = sum(&by_total);
        slope.bias += by_bias;
        add_scaled(&mut slope.circumstances, by_bias, &evidence.circumstances);
        add_scaled(&mut slope.reputations, 1.0, &by_total);
        for (slope, credential) in slope.credentials.iter_mut().zip(&evidence.credentials) {
            *slope += dot(&by_total, credential.as_flattened());
        }
    }
}

/// The Adam optimiser, without its correction for the first steps.
pub(crate) struct Adam {
    mean: Vec<f32>,
    square: Vec<f32>,
}

impl Adam {
    pub(crate) fn new(judge: &mut Judge) -> Adam {
        let count = judge.weights().count();
        Adam { mean: vec![0.0; count], square: vec![1.0; count] }
    }

    pub(crate) fn step(&mut self, judge: &mut Judge, slope: &mut Judge, rate: f32) {
        let moments = self.mean.iter_mut().zip(&mut self.square);
        for ((weight, slope), (mean, square)) in judge.weights().zip(slope.weights()).zip(moments) {
            // The small constants keep the moments of an idle weight from turning subnormal.
            *mean += 0.1 * (*slope - *mean) + 1e-20;
            *square += 0.005 * (*slope * *slope + 1e-4 - *square);
            *weight -= rate * *mean / square.sqrt();
        }
    }
}

#[cfg(test)]
mod tests {
    use joute_rps::champion::Panel;
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_gradient_agrees_with_small_changes_to_the_weights() {
        const NUDGE: f32 = 0.003;
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut judge = Judge::BLANK;
        judge.weights().for_each(|weight| *weight = rng.random_range(-0.5..0.5));
        let mut panel = Panel::default();
        for round in 0..30 {
            panel.learn(Throw::ALL[rng.random_range(0..3)], Throw::ALL[round % 2]);
        }
        let (mut reasoning, mut slope) = (Reasoning::BLANK, Judge::BLANK);
        let mut errors = judge.forecast(panel.evidence(), &mut reasoning);
        errors[Throw::Rock] -= 1.0;
        backpropagate(&judge, panel.evidence(), &reasoning, errors, &mut slope);

        let slopes: Vec<f32> = slope.weights().map(|slope| *slope).collect();
        let steep: Vec<_> = (0..slopes.len()).filter(|&at| slopes[at].abs() > 0.005).collect();
        assert!(steep.len() > 30, "{}", steep.len());
        for at in steep {
            let [below, above] = [-NUDGE, NUDGE].map(|nudge| {
                let mut nudged = judge.clone();
                *nudged.weights().nth(at).unwrap() += nudge;
                -nudged.forecast(panel.evidence(), &mut reasoning)[Throw::Rock].ln()
            });
            let measured = (above - below) / (2.0 * NUDGE);
            let tolerance = 0.002 + 0.05 * measured.abs();
            assert!((measured - slopes[at]).abs() < tolerance, "{measured} {}", slopes[at]);
        }
    }
}
