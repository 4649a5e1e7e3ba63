//! A game after a shot.

use joute_game::{BySide, Frame, Habits, Message, PerSeat, Picture, Points, Room, Seat, Side};
use serde_json::{Value, json};

use crate::grid::{Grid, side_by_side};
use crate::{Answer, Cell};

#[derive(Default)]
pub(crate) struct Position<'a> {
    /// The waters that each player shoots at.
    pub targets: BySide<Grid>,
    /// `None` at the opening.
    pub latest: Option<Shot<'a>>,
}

pub(crate) struct Shot<'a> {
    pub by: Side,
    pub cell: Cell,
    pub answer: Answer,
    pub is_repeat: bool,
    /// Why no legal fleet could have given this answer.
    pub lie: Option<&'a Message>,
}

impl Frame for Position<'_> {
    fn scores(&self) -> PerSeat<Points> {
        self.targets
            .map(|target| Points::whole(target.hits.len() as i64))
            .into()
    }

    fn change(&self) -> Value {
        let Some(Shot {
            by,
            cell,
            answer,
            lie,
            ..
        }) = self.latest
        else {
            return Value::Null;
        };
        json!({"by": by.index(), "cell": cell.index(), "answer": answer.word(), "lie": lie.map(Message::translations)})
    }

    fn caption(&self, names: &PerSeat<&str>) -> Option<String> {
        let Shot {
            by,
            cell,
            answer,
            lie,
            ..
        } = self.latest.as_ref()?;
        let shot = format!("{} fires at {cell}: {answer}", names[*by]);
        Some(match lie {
            Some(reason) => format!("{shot}. A lie by {}: {reason}", names[!*by]),
            None => shot,
        })
    }

    fn picture(&self, names: &PerSeat<&str>, _: Room) -> Picture {
        let [first, second] = Side::BOTH.map(|owner| {
            let shot = self.latest.as_ref().filter(|shot| shot.by != owner);
            Grid {
                latest: shot.map(|shot| shot.cell),
                ..self.targets[!owner]
            }
            .picture(names[owner], owner)
        });
        side_by_side(first, second, "! lie")
    }

    fn proven_at_fault(&self) -> Option<Seat> {
        self.latest
            .as_ref()
            .filter(|shot| shot.lie.is_some())
            .map(|shot| (!shot.by).seat())
    }

    fn count(&self, habits: &mut PerSeat<Habits>) {
        let Some(Shot {
            by,
            cell,
            answer,
            is_repeat: false,
            ..
        }) = self.latest
        else {
            return;
        };
        habits[by].count("shots", cell.index());
        if answer != Answer::Miss {
            habits[!by].count("ships", cell.index());
        }
    }
}
