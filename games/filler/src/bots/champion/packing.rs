//! Making the room last.
//!
//! The piece is not the player's to choose, so a score in pieces and a score in cells ask for the
//! same thing: to go on for as long as possible.

use super::pieces::{DEALT, Shape};
use super::position::{CELL, Candidate, Position, Value};
use crate::Point;
use crate::bots::grid::{Move, Spot};
use crate::wire::Turn;

/// The cost of leaving one side of a cell open. It is small: ground comes first.
const OPEN_SIDE: Value = CELL / 20;
/// The cost of a move after which no piece at all would fit.
const DEAD_END: Value = 100 * CELL;

/// How many of the best moves are checked for the room that they leave.
const SHORTLIST: usize = 16;
/// With more places than this, a shape is in no danger from one move.
const PLENTY: usize = 8;
/// A shape dealt fewer times than this is not worth keeping room for.
const COMMON: usize = 3;

/// Every legal move. The snuggest fill holes and corners, and so keep the rest in one open piece.
pub(super) fn snuggest_first(position: &Position, turn: &Turn) -> Vec<Candidate> {
    let moves = position.grid.legal_moves(turn, &position.cells).into_iter();
    let mut candidates: Vec<_> = moves
        .map(|play| Candidate {
            ground: 0,
            cost: exposure(position, &play),
            play,
        })
        .collect();
    candidates.sort_by_key(Candidate::rank);
    candidates
}

/// Grows with the free cells around a move, and with how open those are in their turn.
fn exposure(position: &Position, play: &Move) -> Value {
    let grid = position.grid;
    let around = play
        .spots
        .iter()
        .flat_map(|&spot| grid.neighbours(spot).into_iter().enumerate());
    let open = around
        .filter(|&(_, next)| position.is_free(next))
        .map(|(direction, next)| {
            let whole = if direction < 4 {
                OPEN_SIDE
            } else {
                OPEN_SIDE / 2
            };
            // Two cells of the piece meet each other twice.
            let edge = if play.spots.contains(&next) {
                whole / 2
            } else {
                whole
            };
            edge + whole * position.count_free(&grid.sides(next)) / 8
        });
    open.sum()
}

/// The best of the first few candidates, counting the risk that the next piece will not fit. Even a
/// wide field can be a dead end: nothing flat attaches to a straight wall.
pub(super) fn roomiest(position: &Position, mut candidates: Vec<Candidate>) -> Option<Point> {
    candidates.truncate(SHORTLIST);
    let common = position
        .sample
        .tally()
        .filter(|&(_, dealt)| dealt >= COMMON);
    for (shape, dealt) in common {
        let Some(places) = scarce_places(position, shape) else {
            continue;
        };
        for Candidate { play, cost, .. } in &mut candidates {
            let stays_free = |spot| position.is_free(spot) && !play.spots.contains(&spot);
            let kept = places
                .iter()
                .filter(|place| place.iter().copied().all(stays_free))
                .count();
            let opened = shape.fits(position.grid, &play.spots, stays_free).count();
            // Each place that is left divides the danger by four.
            let danger = DEAD_END >> (2 * (kept + opened).min(PLENTY));
            *cost += danger * dealt as Value / DEALT as Value;
        }
    }
    let best = candidates.into_iter().min_by_key(Candidate::rank)?;
    Some(best.play.corner)
}

/// Where the champion could lay a shape now, unless that is in plenty of places.
fn scarce_places(position: &Position, shape: &Shape) -> Option<Vec<Vec<Spot>>> {
    let anchors = &position.anchors[position.side];
    let fits = || shape.fits(position.grid, anchors, |spot| position.is_free(spot));
    fits()
        .nth(PLENTY)
        .is_none()
        .then(|| fits().map(Vec::from_iter).collect())
}
