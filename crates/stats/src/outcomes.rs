//! Counts of outcomes, as a distribution of scores.

/// Stands in for a count of zero, so that every outcome stays possible.
const UNSEEN: f64 = 0.001;

#[derive(Clone, Copy)]
pub(crate) struct Outcomes<'a>(pub(crate) &'a [u32]);

impl Outcomes<'_> {
    pub(crate) fn total(self) -> f64 {
        self.sum(|_| 1.0)
    }

    /// Adds up a function of the score, which runs evenly from 0 to 1, over all the trials.
    pub(crate) fn sum(self, of_score: impl Fn(f64) -> f64) -> f64 {
        let step = 1.0 / (self.0.len() - 1) as f64;
        let term = |(&count, rank)| f64::from(count).max(UNSEEN) * of_score(f64::from(rank) * step);
        self.0.iter().zip(0_u32..).map(term).sum()
    }
}
