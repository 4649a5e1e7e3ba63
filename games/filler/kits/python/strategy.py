"""Where to put the piece."""

import math
from dataclasses import dataclass

Cell = tuple[int, int]  # Row, then column.


@dataclass
class Turn:
    rows: int
    columns: int
    free: set[Cell]
    mine: set[Cell]
    theirs: set[Cell]
    piece: set[Cell]  # Counted from the top-left corner of its box.
    box: tuple[int, int]  # Its rows and columns.
    latest: set[Cell]  # Each player's latest piece, which only 01-edu shows.
    is_first: bool


def choose_move(turn: Turn) -> "Cell | None":
    """Where the corner of the piece's box goes, which may be off the board."""
    # A first improvement: head for the opponent rather than for the centre.
    target = (turn.rows // 2, turn.columns // 2)

    def distance(corner: Cell) -> float:
        return min(math.dist(cell, target) for cell in covered(turn, corner))

    return min(legal_moves(turn), key=distance, default=None)


def legal_moves(turn: Turn) -> list[Cell]:
    corners = {(a - c, b - d) for a, b in turn.mine for c, d in turn.piece}
    # Each of these covers one of your cells, so all the others must be free.
    return sorted(c for c in corners if len(covered(turn, c) - turn.free) == 1)


def covered(turn: Turn, corner: Cell) -> set[Cell]:
    return {(corner[0] + row, corner[1] + column) for row, column in turn.piece}
