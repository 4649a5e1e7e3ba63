//! Counts the fleets that fit a chart, and how many of them have a ship at each position.

use super::positions::{FreePositions, Places};
use crate::ship::{LENGTHS, slot};
use crate::{Cells, Chart, Fleet, Ship};

const MOST_SHIPS: usize = Fleet::LENGTHS.len();

/// A weighted count of fleets.
///
/// ```
/// use joute_battleship::{Cells, Chart, bots::champion::FleetCounts};
///
/// let mut counts = FleetCounts::default();
/// assert_eq!(counts.add(&Chart::default(), Cells::BORDER, 1.0, u64::MAX), 440_808.0);
/// ```
pub struct FleetCounts {
    tally: [[f64; Places::CAPACITY]; LENGTHS.len()],
}

impl Default for FleetCounts {
    fn default() -> FleetCounts {
        FleetCounts {
            tally: [[0.0; Places::CAPACITY]; LENGTHS.len()],
        }
    }
}

impl FleetCounts {
    /// Adds, each with that weight, the fleets that fit the chart and lie wholly in this region,
    /// and returns their number. It is exact if that takes at most `steps`, and else an estimate.
    pub fn add(&mut self, chart: &Chart, region: Cells, weight: f64, steps: u64) -> f64 {
        if (chart.sunk() | chart.damaged()).meets(!region) {
            return 0.0;
        }
        // The search tells twin ships apart, and so meets each fleet once for each order of them.
        let orders = if chart.afloat().windows(2).any(|two| two[0] == two[1]) {
            2.0
        } else {
            1.0
        };
        let free = FreePositions::avoiding(chart.ruled_out() | !region);
        self.cover(
            chart.damaged(),
            chart.afloat(),
            &free,
            weight / orders,
            steps,
        ) / orders
    }

    /// Each position of that length that some fleet has, with the weight of those fleets.
    pub fn ships(&self, length: usize) -> impl Iterator<Item = (&'static Ship, f64)> {
        let weights = self.tally[slot(length)].iter().copied();
        Ship::positions(length)
            .iter()
            .zip(weights)
            .filter(|&(_, weight)| weight > 0.0)
    }

    /// Tries each ship through the first hit, until no hit is left.
    fn cover(
        &mut self,
        hits: Cells,
        afloat: &[usize],
        free: &FreePositions,
        weight: f64,
        steps: u64,
    ) -> f64 {
        let Some(hit) = hits.first() else {
            return self.lay(afloat, free, weight, steps);
        };
        let mut choices = Vec::new();
        for (i, &length) in afloat.iter().enumerate() {
            let ships = Ship::positions(length);
            let explains_hit = |&place: &usize| {
                let Ship { cells, halo } = ships[place];
                cells.contains(hit) && cells.meets(!hits) && !(halo - cells).meets(hits)
            };
            choices.extend(
                free[length]
                    .iter()
                    .filter(explains_hit)
                    .map(|place| (i, place)),
            );
        }
        let mut total = 0.0;
        for &(i, place) in &choices {
            let length = afloat[i];
            let others = [&afloat[..i], &afloat[i + 1..]].concat();
            let hits = hits - Ship::positions(length)[place].cells;
            let free = free & &FreePositions::left_by(length)[place];
            let fleets = self.cover(hits, &others, &free, weight, steps / choices.len() as u64);
            self.tally[slot(length)][place] += weight * fleets;
            total += fleets;
        }
        total
    }

    /// Lays ships that nothing has hit.
    fn lay(&mut self, afloat: &[usize], free: &FreePositions, weight: f64, steps: u64) -> f64 {
        match *afloat {
            [] => 1.0,
            [only] => {
                free[only]
                    .iter()
                    .for_each(|place| self.tally[slot(only)][place] += weight);
                free[only].len().into()
            }
            [first, second] => {
                self.lay_beside(second, first, free, weight);
                self.lay_beside(first, second, free, weight)
            }
            _ if steps_to_lay(afloat, free) > steps => self.estimate(afloat, free, weight),
            [first, ref others @ ..] => {
                let mut total = 0.0;
                for place in free[first].iter() {
                    let free = free & &FreePositions::left_by(first)[place];
                    let fleets = self.lay(others, &free, weight, steps);
                    self.tally[slot(first)][place] += weight * fleets;
                    total += fleets;
                }
                total
            }
        }
    }

    /// Tallies one of the last two ships: the other's places need counting, but no visit.
    fn lay_beside(
        &mut self,
        length: usize,
        other: usize,
        free: &FreePositions,
        weight: f64,
    ) -> f64 {
        let left_by = FreePositions::left_by(length);
        let tally = &mut self.tally[slot(length)];
        let mut total = 0;
        for place in free[length].iter() {
            let fleets = (free[other] & left_by[place][other]).len();
            tally[place] += weight * f64::from(fleets);
            total += fleets;
        }
        total.into()
    }

    /// Takes the clashes between pairs of ships to be independent, which they nearly are.
    fn estimate(&mut self, afloat: &[usize], free: &FreePositions, weight: f64) -> f64 {
        let places = |length: usize| f64::from(free[length].len());
        let mut fleets: f64 = afloat.iter().map(|&length| places(length)).product();
        let mut shares = [[1.0; Places::CAPACITY]; MOST_SHIPS];
        for (i, &length) in afloat.iter().enumerate() {
            let left_by = FreePositions::left_by(length);
            for (j, &other) in afloat.iter().enumerate().filter(|&(j, _)| j != i) {
                let mut pairs = 0;
                for place in free[length].iter() {
                    let apart = (free[other] & left_by[place][other]).len();
                    shares[i][place] *= f64::from(apart);
                    pairs += apart;
                }
                if i < j {
                    fleets *= f64::from(pairs) / (places(length) * places(other)).max(1.0);
                }
            }
        }
        for (&length, shares) in afloat.iter().zip(&shares) {
            let whole: f64 = free[length].iter().map(|place| shares[place]).sum();
            let scale = weight * fleets / whole.max(1.0);
            for place in free[length].iter() {
                self.tally[slot(length)][place] += scale * shares[place];
            }
        }
        fleets
    }
}

/// An upper bound: a step lays all the ships but the last.
fn steps_to_lay(afloat: &[usize], free: &FreePositions) -> u64 {
    afloat
        .iter()
        .rev()
        .skip(1)
        .map(|&length| u64::from(free[length].len()))
        .product()
}
