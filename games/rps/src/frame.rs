//! A match after a round.

use joute_game::{BySide, Frame, Habits, PerSeat, Picture, Points, Room, Side};
use serde_json::{Value, json};

use crate::{Throw, drawing};

#[derive(Default)]
pub(crate) struct Position<'a> {
    pub scores: BySide<i64>,
    pub rounds: &'a [BySide<Throw>],
}

impl Frame for Position<'_> {
    fn scores(&self) -> PerSeat<Points> {
        self.scores.map(Points::whole).into()
    }

    fn change(&self) -> Value {
        json!(
            self.rounds
                .last()
                .map(|throws| throws.map(|throw| throw as u8))
        )
    }

    fn caption(&self, names: &PerSeat<&str>) -> Option<String> {
        let throws = self.rounds.last()?;
        Some(
            Side::BOTH
                .map(|side| format!("{} plays {}", names[side], throws[side]))
                .join(", "),
        )
    }

    fn picture(&self, names: &PerSeat<&str>, room: Room) -> Picture {
        drawing::picture(self.rounds, names.duel().copied(), room)
    }

    fn count(&self, habits: &mut PerSeat<Habits>) {
        if let Some(throws) = self.rounds.last() {
            for side in Side::BOTH {
                habits[side].count("throws", throws[side] as usize);
            }
        }
    }
}
