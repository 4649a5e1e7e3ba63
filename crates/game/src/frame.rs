//! A match, move by move, for whoever shows it.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use crate::{PerSeat, Picture, Points, Room, Seat};

/// A match as it stands at its opening, or after a move. It borrows the referee's own state, so a
/// match that nobody watches pays nothing for its frames.
pub trait Frame {
    fn scores(&self) -> PerSeat<Points>;

    /// The opening position, or what this move changed, as the game's
    /// [viewer](crate::Game::viewer) reads it.
    fn change(&self) -> Value;

    /// This move in a few words; `None` at the opening.
    fn caption(&self, names: &PerSeat<&str>) -> Option<String>;

    /// The whole position, for a terminal.
    fn picture(&self, names: &PerSeat<&str>, room: Room) -> Picture;

    /// A player that this move proves at fault, though the match may go on.
    fn proven_at_fault(&self) -> Option<Seat> {
        None
    }

    /// Counts this move among its players' habits.
    fn count(&self, _habits: &mut PerSeat<Habits>) {}
}

pub type Observer<'a> = dyn FnMut(&dyn Frame) + 'a;

/// How often a player did each of a few things, such as shooting at each cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Habits(BTreeMap<&'static str, Vec<u64>>);

impl Habits {
    pub fn count(&mut self, habit: &'static str, choice: usize) {
        self.add(habit, choice, 1);
    }

    pub fn merge(&mut self, other: &Habits) {
        for (habit, counts) in &other.0 {
            counts
                .iter()
                .enumerate()
                .for_each(|(choice, &times)| self.add(habit, choice, times));
        }
    }

    fn add(&mut self, habit: &'static str, choice: usize, times: u64) {
        let counts = self.0.entry(habit).or_default();
        if counts.len() <= choice {
            counts.resize(choice + 1, 0);
        }
        counts[choice] += times;
    }
}
