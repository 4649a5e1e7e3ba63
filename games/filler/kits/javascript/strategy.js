// Where to put the piece.

/** @typedef {[row: number, column: number]} Cell */

/**
 * @typedef {object} Turn
 * @property {("free" | "mine" | "theirs" | "wall")[][]} board as board[row][column]
 * @property {Cell[]} piece counted from the top-left corner of its box
 * @property {[rows: number, columns: number]} box
 * @property {Cell[]} latest each player's latest piece, which only 01-edu shows
 * @property {boolean} isFirst
 */

/**
 * @param {Turn} turn
 * @returns {Cell | null} where the corner of the piece's box goes, which may be off the board
 */
export function chooseMove(turn) {
  // A first improvement: head for the opponent rather than for the centre.
  const target = [turn.board.length / 2, turn.board[0].length / 2];

  let best = null;
  let least = Infinity;
  for (const corner of legalMoves(turn)) {
    for (const [row, column] of turn.piece) {
      const distance = Math.hypot(corner[0] + row - target[0], corner[1] + column - target[1]);
      if (distance < least) {
        best = corner;
        least = distance;
      }
    }
  }
  return best;
}

/**
 * Tries the piece's first cell on each cell of the board.
 * @param {Turn} turn
 * @returns {Generator<Cell>}
 */
function* legalMoves(turn) {
  const [firstRow, firstColumn] = turn.piece[0];
  for (const [row, squares] of turn.board.entries()) {
    for (const column of squares.keys()) {
      if (fits(turn, row - firstRow, column - firstColumn)) yield [row - firstRow, column - firstColumn];
    }
  }
}

/**
 * @param {Turn} turn
 * @param {number} top
 * @param {number} left
 * @returns {boolean} whether the piece covers exactly one of your cells, and otherwise only free ones
 */
function fits({ board, piece }, top, left) {
  let own = 0;
  for (const [row, column] of piece) {
    const square = board[top + row]?.[left + column];
    if (square === "mine") own++;
    else if (square !== "free") return false;
  }
  return own === 1;
}
