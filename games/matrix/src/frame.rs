//! A match after a round.

use joute_game::{BySide, Frame, Habits, PerSeat, Picture, Points, Room, Side};
use serde_json::{Value, json};

use crate::{Move, Played, Variant, drawing};

pub(crate) struct Position<'a, M> {
    pub variant: &'a Variant<M>,
    pub scores: BySide<i64>,
    pub rounds: &'a [Played<M>],
}

impl<M: Move> Frame for Position<'_, M> {
    fn scores(&self) -> PerSeat<Points> {
        self.scores.map(Points::whole).into()
    }

    /// Both moves, and then, if noise changed either, whether it changed each.
    fn change(&self) -> Value {
        let Some(round) = self.rounds.last() else {
            return Value::Null;
        };
        let mut change = Vec::from_iter(round.moves.iter().map(|it| it.index()));
        if round.meant != round.moves {
            change.extend(round.flips().iter().map(|&it| usize::from(it)));
        }
        json!(change)
    }

    fn caption(&self, names: &PerSeat<&str>) -> Option<String> {
        let round = self.rounds.last()?;
        let describe = |side| {
            let cause = if round.flips()[side] { " by noise" } else { "" };
            format!("{} plays {}{cause}", names[side], round.moves[side].word())
        };
        Some(Side::BOTH.map(describe).join(", "))
    }

    fn picture(&self, names: &PerSeat<&str>, room: Room) -> Picture {
        drawing::picture(self.variant, self.rounds, names.duel().copied(), room)
    }

    fn count(&self, habits: &mut PerSeat<Habits>) {
        for side in Side::BOTH {
            (self.variant.count_habits)(self.rounds, side, &mut habits[side]);
        }
    }
}
