//! Where a piece may go.

use joute_game::{Message, Side, choices, message};

use crate::{Board, Cell, Piece, Point, School};

choices! {
    pub enum RuleSet {
        /// 42's published rule: every filled cell on the map.
        Strict = "strict",
        /// What 42's referee allows: a cell at a negative coordinate lands on the opposite edge.
        Wrap = "wrap",
        /// The strict rule, in 01-edu's dialect and scored by cells.
        ZeroOne = "01edu",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    OffTheMap(Point),
    OnOpponent(Point),
    OnWall(Point),
    Contacts(usize),
}

impl Illegal {
    pub fn message(self) -> Message {
        match self {
            Illegal::OffTheMap(Point { row, column }) => {
                message!("filler-off-the-map", row, column)
            }
            Illegal::OnOpponent(Point { row, column }) => {
                message!("filler-on-opponent", row, column)
            }
            Illegal::OnWall(Point { row, column }) => message!("filler-on-wall", row, column),
            Illegal::Contacts(contacts) => message!("filler-contacts", contacts),
        }
    }
}

impl RuleSet {
    pub const fn school(self) -> School {
        match self {
            RuleSet::Strict | RuleSet::Wrap => School::FortyTwo,
            RuleSet::ZeroOne => School::ZeroOne,
        }
    }

    pub(crate) fn score(self, pieces: u32, cells: u32) -> i64 {
        i64::from(if self == RuleSet::ZeroOne {
            cells
        } else {
            pieces
        })
    }

    /// Judges putting the top-left corner of the piece's box at `corner`.
    pub fn judge(
        self,
        board: &Board,
        side: Side,
        piece: &Piece,
        corner: Point,
    ) -> Result<(), Illegal> {
        // 42's referee aborts when the box starts more than a whole map up, even if it is empty there.
        if self == RuleSet::Wrap && corner.row < -board.size().rows {
            return Err(Illegal::OffTheMap(corner));
        }
        let mut contacts = 0;
        for target in self.targets(board, piece, corner) {
            match board.cell(target) {
                Some(Cell::Free) => {}
                Some(Cell::Owned(owner)) if owner == side => contacts += 1,
                Some(Cell::Owned(_)) => return Err(Illegal::OnOpponent(target)),
                Some(Cell::Wall) => return Err(Illegal::OnWall(target)),
                None => return Err(Illegal::OffTheMap(target)),
            }
        }
        if contacts == 1 {
            Ok(())
        } else {
            Err(Illegal::Contacts(contacts))
        }
    }

    /// Where the piece's filled cells land.
    pub fn targets<'a>(
        self,
        board: &Board,
        piece: &'a Piece,
        corner: Point,
    ) -> impl Iterator<Item = Point> + use<'a> {
        let size = board.size();
        let wrap = move |at: i32, length| {
            if at < 0 && self == RuleSet::Wrap {
                at + length
            } else {
                at
            }
        };
        piece.cells().iter().map(move |&cell| {
            let target = corner + cell;
            Point::new(
                wrap(target.row, size.rows),
                wrap(target.column, size.columns),
            )
        })
    }

    /// One corner for each way in which the piece can lie.
    pub fn legal_moves(
        self,
        board: &Board,
        side: Side,
        piece: &Piece,
    ) -> impl Iterator<Item = Point> {
        let size = board.size();
        let reach = piece.cells().iter().fold(Point::default(), |reach, cell| {
            Point::new(reach.row.max(cell.row), reach.column.max(cell.column))
        });
        // Only negative coordinates wrap, so a piece over the far edge is given from the near one.
        let wrap = move |at: i32, reach: i32, length| {
            if at + reach >= length && self == RuleSet::Wrap {
                at - length
            } else {
                at
            }
        };
        let corners = move |contact: Point| {
            let corners = piece.cells().iter().map(move |&cell| {
                let corner = contact - cell;
                let row = wrap(corner.row, reach.row, size.rows);
                Point::new(row, wrap(corner.column, reach.column, size.columns))
            });
            // Nearly all fail at once here, whereas the judge goes on to count the contacts.
            let is_clear =
                move |target| target == contact || board.cell(target) == Some(Cell::Free);
            corners.filter(move |&corner| self.targets(board, piece, corner).all(is_clear))
        };
        (board.owned_by(side).flat_map(corners))
            .filter(move |&corner| self.judge(board, side, piece, corner).is_ok())
    }
}
