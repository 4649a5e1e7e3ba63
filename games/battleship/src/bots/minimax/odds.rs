//! The chance of each ship position.

use crate::ship::{LENGTHS, slot};
use crate::{Chart, Ship};

/// The 2-ship has the most.
pub(super) const MOST_POSITIONS: usize = 180;

/// A number for each of [`Ship::positions`] of one length.
pub(super) type Weights = [f32; MOST_POSITIONS];

/// The chance that a ship afloat lies at each position, taken while no ship is damaged.
#[derive(Clone)]
pub struct Odds(pub(super) [Weights; LENGTHS.len()]);

impl Default for Odds {
    fn default() -> Odds {
        Odds([[0.0; MOST_POSITIONS]; LENGTHS.len()])
    }
}

impl Odds {
    /// The positions of that length that fit the chart and cover its damage, with their weights.
    ///
    /// The odds from before a hit hold until that ship sinks: the shots in between all land on it
    /// or beside it, and so say nothing of the other ships that its position does not say.
    pub fn ships<'a>(
        &'a self,
        chart: &Chart,
        length: usize,
    ) -> impl Iterator<Item = (&'static Ship, f64)> + use<'a> {
        let damaged = chart.damaged();
        let ruled_out = chart.ruled_out();
        let fits = move |ship: &Ship| {
            ship.cells & damaged == damaged && ship.cells != damaged && !ship.cells.meets(ruled_out)
        };
        Ship::positions(length)
            .iter()
            .zip(&self.0[slot(length)])
            .filter(move |&(ship, &weight)| weight > 0.0 && fits(ship))
            .map(|(ship, &weight)| (ship, weight.into()))
    }
}
