//! Writes the book: the positions that the champion meets most often while counting is slow.

use std::collections::BTreeSet;

use joute_battleship::bots::champion::{BookMove, PRIOR};
use joute_battleship::{Answer, Chart, Fleet};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::shooters::fleet_in;

const SEED: u64 = 1;
const FLEETS: f64 = 1_000_000.0;
/// A position gets a book move when this many of the fleets lead to it.
const VISITS: usize = 50;
/// With fewer ships afloat, the count is exact in play.
const SHIPS: usize = 4;

pub(crate) fn write() -> Vec<u8> {
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    let mut fleets = Vec::new();
    for component in PRIOR {
        let count = (FLEETS * component.share) as usize;
        fleets.extend((0..count).map(|_| fleet_in(component.region, &mut rng)));
    }
    let mut book_moves = BTreeSet::new();
    explore(&Chart::default(), &fleets, &mut book_moves);
    book_moves
        .into_iter()
        .flat_map(BookMove::to_bytes)
        .collect()
}

/// Plays against all the fleets at once, which part ways as their answers differ.
fn explore(chart: &Chart, fleets: &[Fleet], book_moves: &mut BTreeSet<BookMove>) {
    if fleets.len() < VISITS || chart.afloat().len() < SHIPS {
        return;
    }
    let book_move = BookMove::work_out(chart).expect("these fleets fit the chart");
    book_moves.insert(book_move);
    for answer in Answer::ALL {
        let gives_it = |fleet: &Fleet| fleet.answer(book_move.shot, chart.shots()) == answer;
        let fleets: Vec<Fleet> = fleets.iter().copied().filter(gives_it).collect();
        let mut chart = chart.clone();
        if chart.mark(book_move.shot, answer).is_ok() {
            explore(&chart, &fleets, book_moves);
        }
    }
}
