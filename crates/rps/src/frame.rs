//! A match after a round.

use joute_game::{BySide, Frame, Habits, Side};
use serde_json::{Value, json};

use crate::Throw;

#[derive(Default)]
pub(crate) struct Position {
    pub scores: BySide<i64>,
    /// `None` at the opening.
    pub throws: Option<BySide<Throw>>,
}

impl Frame for Position {
    fn scores(&self) -> BySide<i64> {
        self.scores
    }

    fn change(&self) -> Value {
        json!(self.throws.map(|throws| throws.map(|throw| throw as u8)))
    }

    fn count(&self, habits: &mut BySide<Habits>) {
        if let Some(throws) = self.throws {
            for side in Side::BOTH {
                habits[side].count("throws", throws[side] as usize);
            }
        }
    }
}
