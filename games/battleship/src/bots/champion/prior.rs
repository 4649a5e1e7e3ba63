//! How people place their ships.

use super::FleetCounts;
use crate::{Cells, Chart, Ship};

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

/// A 2-ship in a corner is the last thing that a shooter who counts positions finds, so opponents
/// who have thought about hiding put it there more often than chance would.
const CORNER_BONUS: f64 = 0.5;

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

/// Each position of that length that some fleet has, with its weight.
pub(super) fn odds(
    counts: &FleetCounts,
    length: usize,
) -> impl Iterator<Item = (&'static Ship, f64)> {
    counts.ships(length).map(move |(ship, weight)| {
        let is_favoured = length == 2 && ship.cells.meets(Cells::CORNERS);
        let bonus = if is_favoured { CORNER_BONUS } else { 0.0 };
        (ship, weight * (1.0 + bonus))
    })
}
