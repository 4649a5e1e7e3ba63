//! From the odds of each ship position to the cells most worth a shot.

use crate::{Cell, Cells, Chart, Ship};

/// Cells this close to the best are left to chance.
const TOLERANCE: f64 = 0.002;

type Scores = [f64; Cell::COUNT];

/// How far a shooter looks past the likeliest cell.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    /// What finding a ship gains for each unknown cell around it, which its sinking will rule out.
    pub clearing_bonus: f64,
    /// For keeping to one colour of the chequerboard while the 2-ship is afloat.
    pub sweep_bonus: f64,
}

impl Aim {
    pub const STANDARD: Aim = Aim {
        clearing_bonus: 0.04,
        sweep_bonus: 0.15,
    };

    /// `odds` gives the positions of a length with their weights, and `is_swept` picks a colour.
    /// There is no shot when the odds show no way to go on.
    pub fn best_shots<'a, Odds: Iterator<Item = (&'a Ship, f64)>>(
        self,
        chart: &Chart,
        odds: impl Fn(usize) -> Odds,
        is_swept: impl Fn(Cell) -> bool,
    ) -> Cells {
        let unknown = chart.unknown();
        let lengths = chart.afloat().chunk_by(|a, b| a == b).map(|twins| twins[0]);
        let mut scores = [0.0; Cell::COUNT];
        if !chart.damaged().is_empty() {
            for (ship, weight) in lengths.flat_map(odds) {
                spread(&mut scores, ship.cells & unknown, weight);
            }
            return best_of(chart.damaged().beside() & unknown, &scores);
        }
        let clearing_bonus = if chart.afloat().len() > 1 {
            self.clearing_bonus
        } else {
            0.0
        };
        for length in lengths {
            hunt(&mut scores, odds(length), unknown, clearing_bonus);
        }
        if chart.afloat().contains(&2) {
            for cell in unknown.iter().filter(|&cell| is_swept(cell)) {
                scores[cell.index()] *= 1.0 + self.sweep_bonus;
            }
        }
        best_of(unknown, &scores)
    }
}

/// The game lasts until the best hidden ship is found, and the others turn up on the way. So a
/// ship is worth the wait that finding it ends: one over its best chance of being hit.
fn hunt<'a>(
    scores: &mut Scores,
    odds: impl Iterator<Item = (&'a Ship, f64)>,
    unknown: Cells,
    clearing_bonus: f64,
) {
    let mut gains = [0.0; Cell::COUNT];
    let mut whole = 0.0;
    for (ship, weight) in odds {
        let cleared = ((ship.halo - ship.cells) & unknown).len() as f64;
        spread(
            &mut gains,
            ship.cells,
            weight * (1.0 + clearing_bonus * cleared),
        );
        whole += weight;
    }
    if whole > 0.0 {
        let wait = whole / gains.into_iter().fold(0.0, f64::max);
        scores
            .iter_mut()
            .zip(gains)
            .for_each(|(score, gain)| *score += wait * gain);
    }
}

fn spread(scores: &mut Scores, cells: Cells, weight: f64) {
    cells.iter().for_each(|cell| scores[cell.index()] += weight);
}

fn best_of(cells: Cells, scores: &Scores) -> Cells {
    let best = cells
        .iter()
        .map(|cell| scores[cell.index()])
        .fold(0.0, f64::max);
    cells
        .iter()
        .filter(|cell| scores[cell.index()] > best * (1.0 - TOLERANCE))
        .collect()
}
