//! `@champion`. `docs/filler-champion.md` explains the method.
//!
//! Snug packing fills nearly all of a player's ground, so under every rule set the game is won by
//! whoever fences off more. The `arrival_times` say how soon each player can get where, and the
//! `territory` turns that into the ground that each move would leave it.
//!
//! All of it is integer arithmetic, so that every machine makes the same moves.

mod arrival_times;
mod bucket_queue;
mod level;
mod packing;
mod pieces;
mod position;
mod sweep;
mod territory;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::Strategy;
use super::grid::Grid;
use super::opponent_tracker::OpponentTracker;
use crate::wire::Turn;
use crate::{Point, RuleSet};
use arrival_times::Pace;
pub(super) use level::Level;
use pieces::PieceSample;
use position::Position;

pub(super) struct Champion {
    level: Level,
    tracker: OpponentTracker,
    map_data: Option<MapData>,
}

/// What is worked out once for a map.
struct MapData {
    grid: Grid,
    sample: PieceSample,
    pace: Pace,
}

impl Champion {
    pub(super) fn new(level: Level) -> Champion {
        Champion {
            level,
            tracker: OpponentTracker::default(),
            map_data: None,
        }
    }
}

impl Strategy for Champion {
    fn choose(&mut self, turn: &Turn, rules: RuleSet, rng: &mut ChaCha8Rng) -> Option<Point> {
        let size = turn.board.size();
        self.map_data
            .take_if(|map_data| !map_data.grid.is_for(rules, size));
        let MapData { grid, sample, pace } = self.map_data.get_or_insert_with(|| {
            let sample = PieceSample::new(rules.school(), size, rng.random());
            MapData {
                grid: Grid::new(rules, size),
                pace: Pace::of(&sample),
                sample,
            }
        });
        let position = Position::new(grid, sample, turn);
        let mut candidates = packing::snuggest_first(&position, turn);
        if self.tracker.opponent_plays_on(turn) && candidates.len() > 1 {
            territory::rank(&position, *pace, &mut candidates, self.level.weighed);
        }
        packing::roomiest(&position, candidates)
    }
}
