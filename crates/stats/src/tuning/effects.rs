//! What each coordinate does over its whole range, with no shape assumed.

use nalgebra::DVector;

use super::Duel;
use super::regression::{Regression, matrix};
use crate::estimate::Z_95;

/// The lead of one band of a coordinate's values, over the band that holds the reference.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    pub lead: f64,
    /// At 95%.
    pub margin: f64,
}

/// For each coordinate, in so many equal bands. The coordinates' effects are taken to add up. A band
/// that was never tried has none, and neither has any if there are too few duels.
pub fn effects(duels: &[Duel], bands: &[usize], reference: &[f64]) -> Vec<Vec<Option<Effect>>> {
    let start = |axis: usize| bands[..axis].iter().sum::<usize>();
    let column = |point: &[f64], axis: usize| {
        let band = ((point[axis] + 1.0) / 2.0 * bands[axis] as f64) as usize;
        start(axis) + band.min(bands[axis] - 1)
    };
    let mut is_tried = vec![false; start(bands.len())];
    let row = |Duel { points, .. }: &Duel| {
        let mut row = vec![0.0; is_tried.len()];
        for (point, sign) in points.iter().zip([1.0, -1.0]) {
            for axis in 0..bands.len() {
                row[column(point, axis)] += sign;
                is_tried[column(point, axis)] = true;
            }
        }
        row
    };
    let terms = matrix(start(bands.len()), duels.iter().map(row));
    let fit = Regression::new(terms, duels).fit(&DVector::repeat(duels.len(), 1.0));
    let effect = |own: usize, base: usize| {
        let fit = fit.as_ref().filter(|_| is_tried[own] && is_tried[base])?;
        let covariance = &fit.covariance;
        let variance =
            covariance[(own, own)] + covariance[(base, base)] - 2.0 * covariance[(own, base)];
        Some(Effect {
            lead: fit.coefficients[own] - fit.coefficients[base],
            margin: Z_95 * fit.noise * variance.max(0.0).sqrt(),
        })
    };
    let of_axis = |axis: usize| {
        let base = column(reference, axis);
        (start(axis)..start(axis + 1))
            .map(|own| effect(own, base))
            .collect()
    };
    (0..bands.len()).map(of_axis).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_in_one_coordinate_is_found_beside_one_that_does_nothing() {
        let point = |n: u32| {
            vec![
                [-0.9, 0.0, 0.9][n as usize % 3],
                [-0.9, -0.1][n as usize / 3 % 2],
            ]
        };
        let strength = |point: &[f64]| if point[0] > 0.5 { 2.0 } else { 0.0 };
        let duel = |n: u32| {
            let points = [point(n), point(n / 6)];
            Duel {
                lead: strength(&points[0]) - strength(&points[1]),
                points,
            }
        };
        let found = effects(&Vec::from_iter((0..36).map(duel)), &[3, 3], &[0.9, -0.9]);
        let leads =
            |axis: usize| Vec::from_iter(found[axis].iter().map(|it| it.map(|it| it.lead.round())));
        assert_eq!(leads(0), [Some(-2.0), Some(-2.0), Some(0.0)]);
        assert_eq!(leads(1), [Some(0.0), Some(0.0), None]);
    }
}
