//! The Adam optimiser, with a warm-up in place of its correction for the first steps.

use joute_rps::champion::network::Network;

const WARM_UP_STEPS: f32 = 200.0;
/// A slope is cut down to this many times the usual norm. A sure forecast that fails gives a huge one.
const STEEPEST: f32 = 1.5;

pub(crate) struct Adam {
    moments: Vec<Moments>,
    usual_norm: f32,
    /// The share of the rate that is applied.
    warmth: f32,
}

#[derive(Clone, Default)]
struct Moments {
    mean: f32,
    square: f32,
}

impl Adam {
    pub(crate) fn new(network: &mut Network) -> Adam {
        Adam {
            moments: vec![Moments::default(); network.weights().count()],
            usual_norm: 1000.0,
            warmth: 0.0,
        }
    }

    pub(crate) fn step(&mut self, network: &mut Network, slope: &mut Network, rate: f32) {
        self.warmth = (self.warmth + 1.0 / WARM_UP_STEPS).min(1.0);
        let squares: f32 = slope.weights().map(|slope| *slope * *slope).sum();
        let norm = squares.sqrt();
        let scale = (STEEPEST * self.usual_norm / norm).min(1.0);
        self.usual_norm += 0.05 * (scale * norm - self.usual_norm);

        let slopes = slope.weights().map(|slope| scale * *slope);
        for ((weight, slope), moments) in network.weights().zip(slopes).zip(&mut self.moments) {
            // The small constants keep the moments of an idle weight from turning subnormal.
            moments.mean += 0.1 * (slope - moments.mean) + 1e-20;
            moments.square += 0.005 * (slope * slope + 1e-6 - moments.square);
            *weight -= self.warmth * rate * moments.mean / moments.square.sqrt();
        }
    }
}
