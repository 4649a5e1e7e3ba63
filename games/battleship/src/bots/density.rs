//! `@density`: counts, ship by ship, the positions that cover each cell.

use rand::rngs::ChaCha8Rng;

use super::Shooter;
use super::random::pick;
use crate::{Cell, Chart};

pub(super) struct Density;

impl Shooter for Density {
    fn aim(&mut self, chart: &Chart, rng: &mut ChaCha8Rng) -> Option<Cell> {
        let damaged = chart.damaged();
        let unknown = chart.unknown();
        let mut density = [0_u32; Cell::COUNT];
        let positions = chart
            .afloat()
            .iter()
            .flat_map(|&length| chart.positions(length));
        for ship in positions.filter(|ship| damaged.is_empty() || ship.cells.meets(damaged)) {
            for cell in (ship.cells & unknown).iter() {
                density[cell.index()] += 1;
            }
        }
        let most = density.into_iter().max().filter(|&most| most > 0)?;
        pick(
            unknown
                .iter()
                .filter(|cell| density[cell.index()] == most)
                .collect(),
            rng,
        )
    }
}
