//! A shooter that knows the exact distribution of its opponent's fleets.

use std::collections::HashMap;

use joute_battleship::bots::{Aim, Odds, Placement, PlacementModel};
use joute_battleship::{Cell, Cells, Chart, Fleet, Ship};
use rand::Rng;
use rand::seq::IteratorRandom;

use crate::last_ship;

/// The odds are kept for charts with fewer shots than this, which many games share.
const OPENING_SHOTS: usize = 14;

/// How a fitted shooter turns what it knows into shots.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tactics {
    /// Of belief propagation.
    pub(crate) passes: usize,
    pub(crate) aim: Aim,
    /// While hunting, for the positions of the 2-ship.
    pub(crate) two_ship_bonus: f64,
    /// While hunting, for the positions that have a cell on the border.
    pub(crate) border_bonus: f64,
    /// Whether it plays out the hunt for the last ship before each shot.
    pub(crate) looks_ahead: bool,
}

impl Tactics {
    /// Those of `@minimax`, and of the shooter that the solver plays against.
    pub(crate) const PLAIN: Tactics = Tactics {
        passes: 1,
        aim: Aim::STANDARD,
        two_ship_bonus: 0.0,
        border_bonus: 0.0,
        looks_ahead: false,
    };

    fn emphasis(&self, ship: &Ship) -> f64 {
        let factor = |bonus, applies| if applies { 1.0 + bonus } else { 1.0 };
        factor(self.two_ship_bonus, ship.cells.len() == 2)
            * factor(self.border_bonus, ship.cells.meets(Cells::BORDER))
    }
}

pub(crate) struct Fitted {
    model: PlacementModel,
    tactics: Tactics,
    /// By the cells that are ruled out and those that are sunk.
    opening: HashMap<[Cells; 2], Odds>,
}

impl Fitted {
    pub(crate) fn to(placement: &Placement, tactics: Tactics) -> Fitted {
        Fitted {
            model: PlacementModel::of(placement),
            tactics,
            opening: HashMap::new(),
        }
    }

    pub(crate) fn shots_to_sink(&mut self, fleet: Fleet, rng: &mut impl Rng) -> usize {
        let mut chart = Chart::default();
        let mut odds = Odds::default();
        while !chart.afloat().is_empty() {
            if chart.damaged().is_empty() {
                odds = self.odds(&chart);
            }
            let shots = self.best_shots(&chart, &odds);
            let shot = shots.iter().choose(rng).expect("a fleet fits the chart");
            chart
                .mark(shot, fleet.answer(shot, chart.shots()))
                .expect("the answer is true");
        }
        chart.shots().len()
    }

    fn odds(&mut self, chart: &Chart) -> Odds {
        let work_out = || self.model.odds(chart, self.tactics.passes);
        if chart.shots().len() >= OPENING_SHOTS {
            return work_out();
        }
        let key = [chart.ruled_out(), chart.sunk()];
        self.opening.entry(key).or_insert_with(work_out).clone()
    }

    fn best_shots(&self, chart: &Chart, odds: &Odds) -> Cells {
        let tactics = &self.tactics;
        let is_hunting = chart.damaged().is_empty();
        if let [length] = *chart.afloat()
            && is_hunting
            && tactics.looks_ahead
        {
            return last_ship::best_shot(odds.ships(chart, length).collect()).into();
        }
        let emphasis = |ship| {
            if is_hunting {
                tactics.emphasis(ship)
            } else {
                1.0
            }
        };
        let emphasised = |length| {
            let ships = odds.ships(chart, length);
            ships.map(|(ship, weight)| (ship, weight * emphasis(ship)))
        };
        tactics.aim.best_shots(chart, emphasised, Cell::is_dark)
    }
}
