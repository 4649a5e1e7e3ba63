//! `@heatmap`: what most students write.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::Strategy;
use crate::wire::Turn;
use crate::{Board, Cell, Point, RuleSet};

pub(super) struct Heatmap;

impl Strategy for Heatmap {
    fn choose(&mut self, turn: &Turn, rules: RuleSet, rng: &mut ChaCha8Rng) -> Option<Point> {
        let Turn { side, board, piece } = turn;
        let distance = distances(board, Cell::Owned(!*side));
        rules
            .legal_moves(board, *side, piece)
            .min_by_key(|&corner| {
                let targets = rules.targets(board, piece, corner);
                let total: u64 = targets
                    .map(|at| u64::from(distance[board.size().index(at)]))
                    .sum();
                (total, rng.random::<u32>())
            })
    }
}

/// Steps from each cell to the nearest `source`, through anything: one sweep down, one sweep up.
fn distances(board: &Board, source: Cell) -> Vec<u16> {
    let mut distance: Vec<u16> = board
        .cells()
        .map(|cell| if cell == source { 0 } else { u16::MAX })
        .collect();
    let columns = board.size().columns as usize;
    for _ in 0..2 {
        let mut above = vec![u16::MAX; columns];
        for row in distance.chunks_mut(columns) {
            let mut left = u16::MAX;
            for (here, above) in row.iter_mut().zip(&mut above) {
                *here = left.min(*above).saturating_add(1).min(*here);
                left = *here;
                *above = *here;
            }
        }
        distance.reverse();
    }
    distance
}
