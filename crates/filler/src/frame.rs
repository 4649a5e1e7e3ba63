//! A game after a turn.

use joute_game::{Audience, BySide, Frame, Side};
use serde_json::{Value, json};

use crate::{Board, Cell, Event, Piece, Point, RuleSet, Size};

/// Turns the referee's events into frames.
pub(crate) struct Camera<'a> {
    rules: RuleSet,
    scores: BySide<i64>,
    audience: &'a mut Audience<'a>,
}

struct Position<'a> {
    rules: RuleSet,
    board: &'a Board,
    scores: BySide<i64>,
    /// `None` at the opening.
    latest: Option<Turn<'a>>,
}

#[derive(Clone, Copy)]
struct Turn<'a> {
    by: Side,
    piece: &'a Piece,
    /// `None` if the player went out.
    corner: Option<Point>,
}

impl<'a> Camera<'a> {
    /// Shows the opening.
    pub(crate) fn start(rules: RuleSet, board: &Board, audience: &'a mut Audience<'a>) -> Self {
        let scores = BySide::from_fn(|side| rules.score(0, board.owned_by(side).count() as u32));
        audience(&Position { rules, board, scores, latest: None });
        Camera { rules, scores, audience }
    }

    pub(crate) fn watch(&mut self, event: Event) {
        let (board, turn) = match event {
            Event::Placed { side, board, piece, corner } => {
                // One cell of the piece was the player's already.
                self.scores[side] += self.rules.score(1, piece.cells().len() as u32 - 1);
                (board, Turn { by: side, piece, corner: Some(corner) })
            }
            Event::Out { side, board, piece, .. } => {
                (board, Turn { by: side, piece, corner: None })
            }
            Event::Asked { .. } | Event::Replied { .. } => return,
        };
        let Camera { rules, scores, .. } = *self;
        (self.audience)(&Position { rules, board, scores, latest: Some(turn) });
    }
}

impl Frame for Position<'_> {
    fn scores(&self) -> BySide<i64> {
        self.scores
    }

    fn change(&self) -> Value {
        let size = self.board.size();
        let Some(Turn { by, piece, corner }) = self.latest else {
            let cells: String = self.board.cells().map(letter).collect();
            return json!({"rows": size.rows, "columns": size.columns, "cells": cells});
        };
        let Size { rows, columns } = piece.size();
        let filled = indices(piece.size(), piece.cells().iter().copied());
        json!({
            "by": by.index(),
            "piece": {"rows": rows, "columns": columns, "cells": filled},
            "corner": corner.map(|corner| [corner.row, corner.column]),
            "cells": corner.map(|corner| indices(size, self.rules.targets(self.board, piece, corner))),
        })
    }
}

fn indices(size: Size, points: impl Iterator<Item = Point>) -> Vec<usize> {
    points.map(|point| size.index(point)).collect()
}

fn letter(cell: Cell) -> char {
    match cell {
        Cell::Free => '.',
        Cell::Owned(Side::First) => '0',
        Cell::Owned(Side::Second) => '1',
        Cell::Wall => '#',
    }
}
