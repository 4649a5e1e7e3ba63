//! A game after a turn.

use joute_game::{BySide, Frame, Ink, Observer, PerSeat, Picture, Points, Room, Side};
use serde_json::{Value, json};

use crate::drawing::{Drawing, piece_picture};
use crate::wire::spell_move;
use crate::{Board, Cell, Event, Piece, Point, RuleSet, Size};

/// The columns beside the board, for the players' symbols and the piece.
const PANEL: usize = 22;
const GAP: usize = 2;

/// Turns the referee's events into frames.
pub(crate) struct FrameMaker<'a> {
    rules: RuleSet,
    scores: BySide<i64>,
    observer: &'a mut Observer<'a>,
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

impl<'a> FrameMaker<'a> {
    /// Shows the opening.
    pub(crate) fn start(rules: RuleSet, board: &Board, observer: &'a mut Observer<'a>) -> Self {
        let scores = BySide::from_fn(|side| rules.score(0, board.owned_by(side).count() as u32));
        observer(&Position {
            rules,
            board,
            scores,
            latest: None,
        });
        FrameMaker {
            rules,
            scores,
            observer,
        }
    }

    pub(crate) fn watch(&mut self, event: Event) {
        let (board, turn) = match event {
            Event::Placed {
                side,
                board,
                piece,
                corner,
            } => {
                // One cell of the piece was the player's already.
                self.scores[side] += self.rules.score(1, piece.cells().len() as u32 - 1);
                (
                    board,
                    Turn {
                        by: side,
                        piece,
                        corner: Some(corner),
                    },
                )
            }
            Event::Out {
                side, board, piece, ..
            } => (
                board,
                Turn {
                    by: side,
                    piece,
                    corner: None,
                },
            ),
            Event::Asked { .. } | Event::Replied { .. } => return,
        };
        let FrameMaker { rules, scores, .. } = *self;
        (self.observer)(&Position {
            rules,
            board,
            scores,
            latest: Some(turn),
        });
    }
}

impl Frame for Position<'_> {
    fn scores(&self) -> PerSeat<Points> {
        self.scores.map(Points::whole).into()
    }

    fn change(&self) -> Value {
        let size = self.board.size();
        let Some(Turn { by, piece, corner }) = self.latest else {
            let cells: String = self.board.cells().map(letter).collect();
            return json!({"rows": size.rows, "columns": size.columns, "cells": cells});
        };
        let Size { rows, columns } = piece.size();
        let corner = corner.map(|corner| [corner.row, corner.column]);
        json!([by.index(), corner, rows, columns, steps(piece)])
    }

    fn caption(&self, names: &PerSeat<&str>) -> Option<String> {
        let Turn { by, corner, .. } = self.latest?;
        Some(match corner {
            Some(corner) => {
                format!(
                    "{} plays {}",
                    names[by],
                    spell_move(self.rules.school(), corner)
                )
            }
            None => format!("{} does not place its piece, and is out", names[by]),
        })
    }

    fn picture(&self, names: &PerSeat<&str>, room: Room) -> Picture {
        let mut panel = Picture::default();
        for side in Side::BOTH {
            let symbol = char::from(self.board.school().symbol(side));
            panel.line(
                format_args!("{symbol} {}", names[side]),
                Ink::Of(side.seat()),
            );
        }
        let mut drawing = Drawing {
            board: self.board,
            latest: Default::default(),
        };
        if let Some(Turn { by, piece, corner }) = self.latest {
            panel.blank_line();
            panel = panel.above(piece_picture(piece, by));
            let targets = corner.map(|corner| self.rules.targets(self.board, piece, corner));
            drawing.latest.extend(targets.into_iter().flatten());
        }
        let columns = room
            .columns
            .saturating_sub(PANEL + GAP)
            .max(room.columns / 2);
        drawing.picture(Room { columns, ..room }).beside(GAP, panel)
    }
}

/// From each filled cell to the next, in reading order. These pack better than positions.
fn steps(piece: &Piece) -> Vec<isize> {
    let indices = piece
        .cells()
        .iter()
        .map(|&cell| piece.size().index(cell) as isize);
    let step = |last: &mut isize, index| Some(index - std::mem::replace(last, index));
    indices.scan(0, step).collect()
}

fn letter(cell: Cell) -> char {
    match cell {
        Cell::Free => '.',
        Cell::Owned(Side::First) => '0',
        Cell::Owned(Side::Second) => '1',
        Cell::Wall => '#',
    }
}
