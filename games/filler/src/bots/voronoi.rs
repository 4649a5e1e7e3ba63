//! `@voronoi`: what the best students write.

use std::collections::VecDeque;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::Strategy;
use super::grid::{Grid, Layer, Spot};
use super::opponent_tracker::OpponentTracker;
use crate::wire::Turn;
use crate::{Cell, Point, RuleSet};

const UNREACHED: u32 = u32::MAX;

/// Takes the move that leaves it nearest to the most cells. Between equals, and once the opponent
/// is out, it takes the snuggest.
#[derive(Default)]
pub(super) struct Voronoi {
    tracker: OpponentTracker,
}

impl Strategy for Voronoi {
    fn choose(&mut self, turn: &Turn, rules: RuleSet, rng: &mut ChaCha8Rng) -> Option<Point> {
        let grid = Grid::new(rules, turn.board.size());
        let cells = grid.cells(turn);
        let distances_from = |side| {
            let mut distance = grid.layer(UNREACHED);
            let sources = grid
                .spots()
                .filter(|&spot| cells[spot] == Cell::Owned(side));
            spread(&grid, &cells, sources, &mut distance);
            distance
        };
        let rival = self
            .tracker
            .opponent_plays_on(turn)
            .then(|| distances_from(!turn.side));
        let mut mine = distances_from(turn.side);

        let best = grid
            .legal_moves(turn, &cells)
            .into_iter()
            .max_by_key(|candidate| {
                let mut gain = 0;
                if let Some(theirs) = &rival {
                    let nearer = spread(&grid, &cells, candidate.spots.iter().copied(), &mut mine);
                    for (spot, before) in nearer {
                        gain +=
                            theirs[spot].cmp(&mine[spot]) as i32 - theirs[spot].cmp(&before) as i32;
                        mine[spot] = before;
                    }
                }
                let sides = candidate.spots.iter().flat_map(|&spot| grid.sides(spot));
                (
                    gain,
                    sides.filter(|&side| cells[side] != Cell::Free).count(),
                    rng.random::<u32>(),
                )
            });
        best.map(|best| best.corner)
    }
}

/// Lowers `distance` to the steps through free cells from `sources`. Returns what it overwrote.
fn spread(
    grid: &Grid,
    cells: &Layer<Cell>,
    sources: impl Iterator<Item = Spot>,
    distance: &mut Layer<u32>,
) -> Vec<(Spot, u32)> {
    let mut overwritten = Vec::new();
    let mut queue: VecDeque<_> = sources.map(|spot| (spot, 0)).collect();
    while let Some((spot, steps)) = queue.pop_front() {
        if steps < distance[spot] {
            overwritten.push((spot, std::mem::replace(&mut distance[spot], steps)));
            let is_nearer = |&next: &Spot| cells[next] == Cell::Free && steps + 1 < distance[next];
            queue.extend(
                grid.sides(spot)
                    .into_iter()
                    .filter(is_nearer)
                    .map(|next| (next, steps + 1)),
            );
        }
    }
    overwritten
}
