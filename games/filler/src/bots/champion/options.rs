//! The moves that are worth weighing in a future.

use std::cmp::Reverse;

use joute_game::{BySide, Side};

use super::arrival_times::ArrivalTimes;
use super::pieces::Shape;
use super::position::Position;
use super::territory::Future;
use crate::bots::grid::{Layer, Spot};

/// How many of a player's present cells it may build on.
const BUSIEST_ANCHORS: usize = 40;
/// How many of the moves from those cells are tried for their promise...
const PROMISING: usize = 12;
/// ...and how many more because they meet the opponent's new pieces.
const BLOCKING: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Clear,
    BesideOpponent,
    Taken,
}

pub(super) struct Options<'a> {
    position: &'a Position<'a>,
    traffic: Layer<i32>,
    anchors: BySide<Vec<Spot>>,
    /// All clear between calls.
    marks: Layer<Mark>,
}

impl<'a> Options<'a> {
    pub(super) fn new(position: &'a Position, times: &ArrivalTimes) -> Options<'a> {
        let traffic = times.traffic(position);
        let anchors = position.anchors.clone().map(|mut anchors| {
            anchors.sort_by_cached_key(|&anchor| rank(&traffic, &position.grid.neighbours(anchor)));
            anchors.truncate(BUSIEST_ANCHORS);
            anchors
        });
        Options {
            position,
            traffic,
            anchors,
            marks: position.grid.layer(Mark::Clear),
        }
    }

    /// Sorts the most promising move first.
    pub(super) fn rank(&self, spots: &[Spot]) -> Reverse<i64> {
        rank(&self.traffic, spots)
    }

    /// For each future, the cells of the mover's options with this shape, one after another.
    pub(super) fn list(
        &mut self,
        mover: Side,
        shape: &Shape,
        futures: &[Future],
    ) -> Vec<Vec<Spot>> {
        let position = self.position;
        let present = shape.fits(position.grid, &self.anchors[mover], |spot| {
            position.is_free(spot)
        });
        let present: Vec<Spot> = present.flatten().collect();
        let mut present: Vec<&[Spot]> = present.chunks(shape.footprint()).collect();
        present.sort_by_cached_key(|spots| self.rank(spots));

        let options_in = |future: &Future| {
            self.mark(mover, future, Mark::BesideOpponent, Mark::Taken);
            let mark = |spots: &[Spot]| spots.iter().map(|&spot| self.marks[spot]).max();
            let mut open = present
                .iter()
                .copied()
                .filter(|spots| mark(spots) < Some(Mark::Taken));
            let mut options: Vec<Spot> = open.by_ref().take(PROMISING).flatten().copied().collect();
            let blocking = open.filter(|spots| mark(spots) == Some(Mark::BesideOpponent));
            options.extend(blocking.take(BLOCKING).flatten());
            let is_free = |spot| position.is_free(spot) && self.marks[spot] != Mark::Taken;
            options.extend(shape.fits(position.grid, &future[mover], is_free).flatten());
            self.mark(mover, future, Mark::Clear, Mark::Clear);
            options
        };
        futures.iter().map(options_in).collect()
    }

    fn mark(&mut self, mover: Side, future: &Future, beside_opponent: Mark, taken: Mark) {
        for next in future[!mover]
            .iter()
            .flat_map(|&spot| self.position.grid.neighbours(spot))
        {
            self.marks[next] = beside_opponent;
        }
        for &spot in future.iter().flatten() {
            self.marks[spot] = taken;
        }
    }
}

fn rank(traffic: &Layer<i32>, spots: &[Spot]) -> Reverse<i64> {
    Reverse(spots.iter().map(|&spot| i64::from(traffic[spot])).sum())
}
