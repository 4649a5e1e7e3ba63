//! How people place their ships.

use super::Census;
use crate::{Cells, Chart};

/// A way to place a fleet: any legal one in these waters, each as likely as the next.
pub struct Habit {
    pub waters: Cells,
    /// How many legal fleets lie there.
    pub fleets: u32,
    /// Of all opponents.
    pub share: f64,
}

/// Small shares are enough: the narrower a habit, the faster the answers single it out.
pub const PRIOR: [Habit; 3] = [
    Habit { waters: Cells::ALL, fleets: 1_925_751_392, share: 0.94 },
    Habit { waters: Cells::BORDER, fleets: 440_808, share: 0.04 },
    Habit { waters: Cells::INTERIOR, fleets: 16_546_192, share: 0.02 },
];

/// The fleets that fit the chart, each weighted by its chance under the prior.
pub(super) fn posterior(chart: &Chart, steps: u64) -> Census {
    let mut census = Census::default();
    for habit in PRIOR {
        census.add(chart, habit.waters, habit.share / f64::from(habit.fleets), steps);
    }
    census
}
