//! Finds the strongest point of a box from noisy games, by confident local optimisation.
//!
//! This is Rémi Coulom's CLOP, applied to duels between two points. A quadratic is fitted to the
//! results, the points that it confidently finds worse than average lose weight, and that is
//! repeated until the weights stop falling. New points are drawn in proportion to their weight, so
//! the search narrows exactly as fast as the evidence allows. Every coordinate runs from -1 to 1.

mod effects;
mod regression;

use nalgebra::DVector;

pub use effects::{Effect, effects};
use regression::Regression;

/// How many standard errors below the average divide a point's weight by e.
const CONFIDENCE: f64 = 2.0;
/// Another fit is made only if the last took away more than this part of the weight.
const LEAST_NARROWING: f64 = 0.03;
const MOST_FITS: usize = 60;
/// For each coordinate, between two points that are drawn.
const STEPS_BETWEEN_DRAWS: usize = 8;

/// Some games between two points, or of each against the same opponents.
#[derive(Clone, Debug)]
pub struct Duel {
    pub points: [Vec<f64>; 2],
    /// By how much the first did better, in any unit.
    pub lead: f64,
}

/// Where the best point may be.
pub struct Region {
    /// The logarithm of a point's weight is the least of these, or 0.
    bounds: Vec<Bound>,
    centre: Vec<f64>,
}

/// A quadratic, which is 0 where the strength is the average of the region that it was fitted to.
struct Bound {
    coefficients: DVector<f64>,
    offset: f64,
}

impl Region {
    pub fn fit(dimensions: usize, duels: &[Duel]) -> Region {
        let sides = [0, 1].map(|side| {
            let rows = duels.iter().map(|duel| terms(&duel.points[side]));
            regression::matrix(terms(&vec![0.0; dimensions]).len(), rows)
        });
        let regression = Regression::new(&sides[0] - &sides[1], duels);
        let mut weights = [0, 1].map(|_| DVector::repeat(duels.len(), 1.0));
        let mut bounds = Vec::new();
        while bounds.len() < MOST_FITS {
            let total = weights[0].sum() + weights[1].sum();
            let Some(fit) = regression.fit(&weights[0].component_mul(&weights[1])) else {
                break;
            };
            let coefficients = &fit.coefficients / (CONFIDENCE * fit.noise / total.sqrt());
            let strengths = sides.each_ref().map(|side| side * &coefficients);
            let offset = (strengths[0].dot(&weights[0]) + strengths[1].dot(&weights[1])) / total;
            let narrowed = [0, 1].map(|side| {
                let bounded = |weight: f64, strength: f64| weight.min((strength - offset).exp());
                weights[side].zip_map(&strengths[side], bounded)
            });
            let kept = (narrowed[0].sum() + narrowed[1].sum()) / total;
            weights = narrowed;
            bounds.push(Bound {
                coefficients,
                offset,
            });
            if kept > 1.0 - LEAST_NARROWING {
                break;
            }
        }
        Region {
            bounds,
            centre: (0..dimensions)
                .map(|axis| mean(duels, &weights, axis))
                .collect(),
        }
    }

    /// The best estimate of the best point.
    pub fn centre(&self) -> &[f64] {
        &self.centre
    }

    /// Points in proportion to their weight, by Metropolis's method. `uniform` draws from 0 to 1.
    pub fn draw(&self, mut uniform: impl FnMut() -> f64) -> impl Iterator<Item = Vec<f64>> {
        let mut point = self.centre.clone();
        let mut log_weight = self.log_weight(&point);
        std::iter::repeat_with(move || {
            for axis in (0..STEPS_BETWEEN_DRAWS).flat_map(|_| 0..self.centre.len()) {
                let before = std::mem::replace(&mut point[axis], 2.0 * uniform() - 1.0);
                let proposed = self.log_weight(&point);
                if uniform() < (proposed - log_weight).exp() {
                    log_weight = proposed;
                } else {
                    point[axis] = before;
                }
            }
            point.clone()
        })
    }

    fn log_weight(&self, point: &[f64]) -> f64 {
        let terms = DVector::from_vec(terms(point));
        let bounds = self.bounds.iter();
        (bounds.map(|bound| bound.coefficients.dot(&terms) - bound.offset)).fold(0.0, f64::min)
    }
}

/// Those of a quadratic, but for the constant, which no duel can show.
fn terms(point: &[f64]) -> Vec<f64> {
    let products = (0..point.len()).flat_map(|a| point[..=a].iter().map(move |b| point[a] * b));
    point.iter().copied().chain(products).collect()
}

fn mean(duels: &[Duel], weights: &[DVector<f64>; 2], axis: usize) -> f64 {
    let sum = |side: usize| -> f64 {
        let weighted = duels.iter().zip(&weights[side]);
        weighted
            .map(|(duel, weight)| weight * duel.points[side][axis])
            .sum()
    };
    (sum(0) + sum(1)) / (weights[0].sum() + weights[1].sum()).max(f64::MIN_POSITIVE)
}
