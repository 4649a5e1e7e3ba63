//! Where to put the piece.

/// Row, then column.
pub type Cell = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Free,
    Mine,
    Theirs,
    Wall,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub board: Vec<Vec<Square>>,
    /// Counted from the top-left corner of its box.
    pub piece: Vec<Cell>,
    /// The rows and columns of that box.
    pub box_size: (usize, usize),
    /// Each player's latest piece, which only 01-edu shows.
    pub latest: Vec<Cell>,
    pub is_first: bool,
}

/// Where the corner of the piece's box goes, which may be off the board.
pub fn choose_move(turn: &Turn) -> Option<Cell> {
    // A first improvement: head for the opponent rather than for the centre.
    let (rows, columns) = turn.size();
    let target = (rows / 2, columns / 2);

    let distance = |(row, column): Cell| (row - target.0).pow(2) + (column - target.1).pow(2);
    turn.legal_moves()
        .min_by_key(|&corner| turn.covered(corner).map(distance).min())
}

impl Turn {
    fn size(&self) -> (i32, i32) {
        (self.board.len() as i32, self.board[0].len() as i32)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let (rows, columns) = self.size();
        (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    /// Off the board, all is wall.
    fn square(&self, (row, column): Cell) -> Square {
        let square = self
            .board
            .get(row as usize)
            .and_then(|row| row.get(column as usize));
        square.copied().unwrap_or(Square::Wall)
    }

    fn covered(&self, (top, left): Cell) -> impl Iterator<Item = Cell> {
        self.piece
            .iter()
            .map(move |(row, column)| (top + row, left + column))
    }

    /// Tries the piece's first cell on each cell of the board.
    fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        let first = self.piece[0];
        let corners = self
            .cells()
            .map(move |(row, column)| (row - first.0, column - first.1));
        corners.filter(|&corner| {
            let squares = self.covered(corner).map(|cell| self.square(cell));
            squares
                .filter(|&square| square != Square::Free)
                .eq([Square::Mine])
        })
    }
}
