//! `@champion`. `docs/filler-champion.md` explains the method.
//!
//! Snug packing fills nearly all of a player's ground, so under every rule set the game is won by
//! whoever fences off more. A [`Race`] says how soon each player can get where, the `territory`
//! turns that into ground, and the [`Search`] plays likely pieces on from the best few moves.
//!
//! All of it is integer arithmetic, so that every machine makes the same moves.

mod deck;
mod front;
mod level;
mod options;
mod packing;
mod position;
mod race;
mod search;
mod territory;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::Strategy;
use super::grid::Grid;
use super::watch::Watch;
use crate::wire::Turn;
use crate::{Point, RuleSet};
use deck::Deck;
pub(super) use level::Level;
use position::Position;
use race::{Pace, Race};
use search::Search;

pub(super) struct Champion {
    level: Level,
    watch: Watch,
    study: Option<Study>,
}

/// What is worked out once for a map.
struct Study {
    grid: Grid,
    deck: Deck,
    pace: Pace,
}

impl Champion {
    pub(super) fn new(level: Level) -> Champion {
        Champion { level, watch: Watch::default(), study: None }
    }
}

impl Strategy for Champion {
    fn choose(&mut self, turn: &Turn, rules: RuleSet, rng: &mut ChaCha8Rng) -> Option<Point> {
        let size = turn.board.size();
        self.study.take_if(|study| !study.grid.is_for(rules, size));
        let Study { grid, deck, pace } = self.study.get_or_insert_with(|| {
            let deck = Deck::new(rules.school(), size, rng.random());
            Study { grid: Grid::new(rules, size), pace: Pace::of(&deck), deck }
        });
        let position = Position::new(grid, deck, turn);
        let mut candidates = packing::snuggest_first(&position, turn);
        if self.watch.opponent_plays_on(turn) && candidates.len() > 1 {
            let race = Race::new(&position, *pace);
            Search::new(&position, &race).rank(&mut candidates, self.level, rng);
        } else {
            packing::keep_room(&position, &mut candidates);
        }
        candidates.first().map(|best| best.play.corner)
    }
}
