//! Weighted least squares, of the duels' leads.

use nalgebra::{DMatrix, DVector};

use super::Duel;

/// Keeps a term that never varies from making the equations singular.
const RIDGE: f64 = 1e-4;
const FEWEST_DUELS_A_TERM: f64 = 3.0;
/// Where the fit leaves nothing unexplained, as between bots that use no chance, this part of the
/// leads' own spread stands in for the noise.
const LEAST_NOISE: f64 = 0.05;

pub(super) struct Regression {
    /// A row for each duel: the first point's terms less the second's.
    terms: DMatrix<f64>,
    leads: DVector<f64>,
}

pub(super) struct Fit {
    pub coefficients: DVector<f64>,
    /// The standard deviation of a lead around the fit.
    pub noise: f64,
    /// Of the coefficients, in units of the noise's variance.
    pub covariance: DMatrix<f64>,
}

impl Regression {
    pub(super) fn new(terms: DMatrix<f64>, duels: &[Duel]) -> Regression {
        Regression {
            terms,
            leads: DVector::from_vec(duels.iter().map(|duel| duel.lead).collect()),
        }
    }

    /// `None` if the duels are too few, or all level.
    pub(super) fn fit(&self, weights: &DVector<f64>) -> Option<Fit> {
        let total = weights.sum();
        let spread = (self.leads.norm_squared() / self.leads.len() as f64).sqrt();
        let size = self.terms.ncols();
        if total < FEWEST_DUELS_A_TERM * size as f64 || spread == 0.0 {
            return None;
        }
        let mut weighted = self.terms.clone();
        (weighted.column_iter_mut()).for_each(|mut column| column.component_mul_assign(weights));
        let normal = weighted.tr_mul(&self.terms) + DMatrix::identity(size, size) * RIDGE;
        let covariance = normal.cholesky()?.inverse();
        let coefficients = &covariance * weighted.tr_mul(&self.leads);
        let residuals = &self.leads - &self.terms * &coefficients;
        let variance = residuals.component_mul(&residuals).dot(weights) / (total - size as f64);
        Some(Fit {
            coefficients,
            noise: variance.sqrt().max(LEAST_NOISE * spread),
            covariance,
        })
    }
}

pub(super) fn matrix(columns: usize, rows: impl Iterator<Item = Vec<f64>>) -> DMatrix<f64> {
    let cells = Vec::from_iter(rows.flatten());
    DMatrix::from_row_slice(cells.len() / columns, columns, &cells)
}
