//! A match after a round.

use joute_game::{BySide, Frame, Habits, Picture, Room, Side};
use serde_json::{Value, json};

use crate::{Throw, drawing};

#[derive(Default)]
pub(crate) struct Position<'a> {
    pub scores: BySide<i64>,
    pub rounds: &'a [BySide<Throw>],
}

impl Frame for Position<'_> {
    fn scores(&self) -> BySide<i64> {
        self.scores
    }

    fn change(&self) -> Value {
        json!(self.rounds.last().map(|throws| throws.map(|throw| throw as u8)))
    }

    fn caption(&self, names: BySide<&str>) -> Option<String> {
        let throws = self.rounds.last()?;
        Some(Side::BOTH.map(|side| format!("{} plays {}", names[side], throws[side])).join(", "))
    }

    fn picture(&self, names: BySide<&str>, room: Room) -> Picture {
        drawing::picture(self.rounds, names, room)
    }

    fn count(&self, habits: &mut BySide<Habits>) {
        if let Some(throws) = self.rounds.last() {
            for side in Side::BOTH {
                habits[side].count("throws", throws[side] as usize);
            }
        }
    }
}
