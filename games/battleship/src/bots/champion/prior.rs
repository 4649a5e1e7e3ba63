//! How people place their ships.

use super::FleetCounts;
use crate::{Cells, Chart};

/// A way to place a fleet: any legal one in this region, each as likely as the next.
pub struct Component {
    pub region: Cells,
    /// How many legal fleets lie there.
    pub fleets: u32,
    /// Of all opponents.
    pub share: f64,
}

/// Small shares are enough: the narrower a component, the faster the answers single it out.
pub const PRIOR: [Component; 3] = [
    Component {
        region: Cells::ALL,
        fleets: 1_925_751_392,
        share: 0.94,
    },
    Component {
        region: Cells::BORDER,
        fleets: 440_808,
        share: 0.04,
    },
    Component {
        region: Cells::INTERIOR,
        fleets: 16_546_192,
        share: 0.02,
    },
];

/// The fleets that fit the chart, each weighted by its chance under the prior.
pub(super) fn posterior(chart: &Chart, steps: u64) -> FleetCounts {
    let mut counts = FleetCounts::default();
    for component in PRIOR {
        counts.add(
            chart,
            component.region,
            component.share / f64::from(component.fleets),
            steps,
        );
    }
    counts
}
