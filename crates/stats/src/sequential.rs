//! The generalised sequential probability ratio test, in its exact form.

use crate::elo;
use crate::outcomes::Outcomes;

/// Enough to narrow any bracket here down to the precision of an `f64`.
const BISECTIONS: u32 = 56;

/// Decides between two Elo differences. It may be consulted after every trial.
#[derive(Clone, Copy, Debug)]
pub struct SequentialTest {
    /// A player this far ahead is called better one time in twenty.
    pub elo0: f64,
    /// A player this far ahead is called better nineteen times in twenty.
    pub elo1: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Better,
    NotBetter,
    /// This and `Worse` take the place of those two in a [test for a loss](SequentialTest::for_loss).
    NotWorse,
    Worse,
    Undecided,
}

impl Verdict {
    pub const fn name(self) -> &'static str {
        match self {
            Verdict::Better => "better",
            Verdict::NotBetter => "not-better",
            Verdict::NotWorse => "not-worse",
            Verdict::Worse => "worse",
            Verdict::Undecided => "undecided",
        }
    }
}

impl SequentialTest {
    /// How often each of the two verdicts is wrong, at the bounds.
    const ERROR_RATE: f64 = 0.05;

    /// An `elo1` that takes about a hundred games for a sweep, and 1,600 between equals.
    pub const USUAL_MARGIN: f64 = 20.0;

    /// Between being equal and being ahead by the margin.
    pub fn for_gain(margin: f64) -> SequentialTest {
        SequentialTest {
            elo0: 0.0,
            elo1: margin,
        }
    }

    /// Between being behind by the margin and being equal. A test for a gain cannot show that,
    /// since it calls a weaker player and an equal one `NotBetter` alike.
    pub fn for_loss(margin: f64) -> SequentialTest {
        SequentialTest {
            elo0: -margin,
            elo1: 0.0,
        }
    }

    pub fn margin(&self) -> f64 {
        self.elo1 - self.elo0
    }

    /// The verdicts for `elo0` and for `elo1`.
    pub fn verdicts(&self) -> [Verdict; 2] {
        if self.elo1 > 0.0 {
            [Verdict::NotBetter, Verdict::Better]
        } else {
            [Verdict::Worse, Verdict::NotWorse]
        }
    }

    pub fn verdict(&self, counts: &[u32]) -> Verdict {
        let [lower, upper] = self.verdicts();
        match self.progress(counts) {
            1.0.. => upper,
            ..=-1.0 => lower,
            _ => Verdict::Undecided,
        }
    }

    /// The evidence so far, where 1 is enough for `elo1` and -1 for `elo0`.
    pub fn progress(&self, counts: &[u32]) -> f64 {
        self.log_likelihood_ratio(counts) / ((1.0 - Self::ERROR_RATE) / Self::ERROR_RATE).ln()
    }

    pub fn log_likelihood_ratio(&self, counts: &[u32]) -> f64 {
        let likelihood = |elo| log_likelihood(Outcomes(counts), elo::expected_score(elo));
        likelihood(self.elo1) - likelihood(self.elo0)
    }
}

/// Under the likeliest distribution that has this mean, relative to the observed one. That
/// distribution divides each observed share by `1 + tilt * (score - mean)`.
fn log_likelihood(outcomes: Outcomes, mean: f64) -> f64 {
    let mut low = -1.0 / (1.0 - mean);
    let mut high = 1.0 / mean;
    for _ in 0..BISECTIONS {
        let tilt = f64::midpoint(low, high);
        let excess = outcomes.sum(|score| (score - mean) / (1.0 + tilt * (score - mean)));
        if excess > 0.0 {
            low = tilt
        } else {
            high = tilt
        }
    }
    let tilt = f64::midpoint(low, high);
    -outcomes.sum(|score| (tilt * (score - mean)).ln_1p())
}
