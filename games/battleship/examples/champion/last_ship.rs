//! Looks ahead in the hunt for the last ship, where the odds are exact and only misses change them.

use joute_battleship::{Cell, Cells, Ship};

/// How many of the likeliest cells are played out.
const CANDIDATES: usize = 8;

type Positions = Vec<(&'static Ship, f64)>;

/// The shot after which firing at the likeliest cells finds the ship soonest on average.
pub(crate) fn best_shot(positions: Positions) -> Cell {
    let chances = chances(&positions);
    let mut cells: Vec<Cell> = Cells::ALL.iter().collect();
    cells.retain(|cell| chances[cell.index()] > 0.0);
    cells.sort_by(|a, b| chances[b.index()].total_cmp(&chances[a.index()]));
    cells.truncate(CANDIDATES);
    cells
        .into_iter()
        .map(|cell| (cell, mean_misses(positions.clone(), cell)))
        .min_by(|(_, a), (_, b)| a.total_cmp(b))
        .map(|(cell, _)| cell)
        .expect("the ship is somewhere")
}

fn mean_misses(mut positions: Positions, mut shot: Cell) -> f64 {
    let mut misses = 0.0;
    while !positions.is_empty() {
        positions.retain(|(ship, _)| !ship.cells.contains(shot));
        misses += positions.iter().map(|(_, weight)| weight).sum::<f64>();
        let chances = chances(&positions);
        shot = Cells::ALL
            .iter()
            .max_by(|a, b| chances[a.index()].total_cmp(&chances[b.index()]))
            .expect("the grid has cells");
    }
    misses
}

fn chances(positions: &Positions) -> [f64; Cells::ALL.len()] {
    let mut chances = [0.0; Cells::ALL.len()];
    for (ship, weight) in positions {
        for cell in ship.cells.iter() {
            chances[cell.index()] += weight;
        }
    }
    chances
}
