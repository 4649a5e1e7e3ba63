//! A shooter that has studied its opponent's fleets.

use std::collections::{BTreeMap, HashMap};

use joute_battleship::champion::{FleetCounts, PositionClass, best_shots};
use joute_battleship::{Cell, Cells, Chart, Fleet, Ship};
use rand::Rng;
use rand::seq::IteratorRandom;

const SAMPLE: usize = 50_000;

/// The champion's count and aim, with each position weighted by the opponent's liking for it: how
/// many times more often it is found in the opponent's fleets than in uniform ones.
pub(crate) struct Fitted {
    for_position: HashMap<Cells, f64>,
    /// By the number of cells that two ships' halos share.
    for_closeness: BTreeMap<usize, f64>,
    /// Stands in for a book.
    opening: HashMap<[Cells; 3], Cells>,
}

impl Fitted {
    pub(crate) fn to<R: Rng>(draw: impl Fn(&mut R) -> Fleet, rng: &mut R) -> Fitted {
        let samples: Vec<_> = (0..SAMPLE)
            .map(|_| [draw(rng), Fleet::random(rng)])
            .collect();
        let for_class = liking(&samples, |ships| {
            ships.iter().map(PositionClass::of).collect()
        });
        let for_closeness = liking(&samples, |ships| {
            let pairs = (0..ships.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
            pairs
                .map(|(i, j)| closeness(&ships[i], &ships[j]))
                .collect()
        });
        let ships = Fleet::LENGTHS.into_iter().flat_map(Ship::positions);
        let for_position = ships
            .map(|ship| (ship.cells, for_class[&PositionClass::of(ship)]))
            .collect();
        Fitted {
            for_position,
            for_closeness,
            opening: HashMap::new(),
        }
    }

    pub(crate) fn shots_to_sink(&mut self, fleet: Fleet, rng: &mut impl Rng) -> usize {
        let mut chart = Chart::default();
        while !chart.afloat().is_empty() {
            let key = [chart.ruled_out(), chart.damaged(), chart.sunk()];
            let shots = self
                .opening
                .get(&key)
                .copied()
                .unwrap_or_else(|| self.aim(&chart));
            if chart.afloat().len() > 3 {
                self.opening.insert(key, shots);
            }
            let shot = shots.iter().choose(rng).expect("a fleet fits the chart");
            chart
                .mark(shot, fleet.answer(shot, chart.shots()))
                .expect("the answer is true");
        }
        chart.shots().len()
    }

    fn aim(&self, chart: &Chart) -> Cells {
        let mut counts = FleetCounts::default();
        counts.add(chart, Cells::ALL, 1.0, 0);
        let wrecks: Vec<Ship> = Ship::all_in(chart.sunk()).collect();
        let liking = |ship: &Ship| {
            let near = wrecks
                .iter()
                .filter_map(|wreck| self.for_closeness.get(&closeness(ship, wreck)));
            self.for_position[&ship.cells] * near.product::<f64>()
        };
        let odds = |length| {
            // The ship that was hit is not elsewhere, so the liking for elsewhere divides out.
            let mut liked = 0.0;
            let mut whole = 0.0;
            for (ship, fleets) in counts.ships(length) {
                if !ship.cells.meets(chart.damaged()) {
                    liked += fleets * liking(ship);
                    whole += fleets;
                }
            }
            let scale = if liked > 0.0 { whole / liked } else { 1.0 };
            counts
                .ships(length)
                .map(move |(ship, fleets)| (ship, fleets * liking(ship) * scale))
        };
        best_shots(chart, odds, Cell::is_dark)
    }
}

fn closeness(ship: &Ship, other: &Ship) -> usize {
    (ship.halo & other.halo).len()
}

/// Each sample is one of the opponent's fleets, then a uniform one.
fn liking<F: Ord>(samples: &[[Fleet; 2]], features: fn(&[Ship]) -> Vec<F>) -> BTreeMap<F, f64> {
    let mut counts = BTreeMap::new();
    for (side, fleet) in samples.iter().flat_map(|sample| sample.iter().enumerate()) {
        for feature in features(&Ship::all_in(fleet.cells()).collect::<Vec<_>>()) {
            counts.entry(feature).or_insert([1.0; 2])[side] += 1.0;
        }
    }
    counts
        .into_iter()
        .map(|(feature, [theirs, uniform])| (feature, theirs / uniform))
        .collect()
}
