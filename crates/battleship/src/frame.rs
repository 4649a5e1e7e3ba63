//! A game after a shot.

use joute_game::{BySide, Frame, Habits, Side};
use serde_json::{Value, json};

use crate::{Answer, Cell, Cells};

#[derive(Default)]
pub(crate) struct Position<'a> {
    /// Each player's, on its opponent's grid.
    pub hits: BySide<Cells>,
    /// `None` at the opening.
    pub latest: Option<Shot<'a>>,
}

pub(crate) struct Shot<'a> {
    pub by: Side,
    pub cell: Cell,
    pub answer: Answer,
    pub is_repeat: bool,
    /// Why no legal fleet could have given this answer.
    pub lie: Option<&'a str>,
}

impl Frame for Position<'_> {
    fn scores(&self) -> BySide<i64> {
        self.hits.map(|hits| hits.len() as i64)
    }

    fn change(&self) -> Value {
        let Some(Shot { by, cell, answer, lie, .. }) = self.latest else { return Value::Null };
        json!({"by": by.index(), "cell": cell.index(), "answer": answer.word(), "lie": lie})
    }

    fn convicts(&self) -> Option<Side> {
        self.latest.as_ref().filter(|shot| shot.lie.is_some()).map(|shot| !shot.by)
    }

    fn count(&self, habits: &mut BySide<Habits>) {
        let Some(Shot { by, cell, answer, is_repeat: false, .. }) = self.latest else { return };
        habits[by].count("shots", cell.index());
        if answer != Answer::Miss {
            habits[!by].count("ships", cell.index());
        }
    }
}
