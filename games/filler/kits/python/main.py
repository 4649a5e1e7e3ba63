"""The Filler protocol, as 42 ("Plateau") and 01-edu ("Anfield") speak it."""

import sys

from strategy import Cell, Turn, choose_move


def read_grid(header: str, columns_first: bool) -> list[str]:
    """The rows under a header such as "Piece 2 3:", without their numbers."""
    word, first, second = header.strip().rstrip(":").split()
    if word != "Piece":
        input()  # The numbers of the columns.
    return [input().split()[-1] for _ in range(int(second if columns_first else first))]


def find(grid: list[str], symbols: str) -> set[Cell]:
    return {
        (row, column)
        for row, line in enumerate(grid)
        for column, symbol in enumerate(line)
        if symbol in symbols
    }


def main() -> None:
    is_first = sys.stdin.readline().startswith("$$$ exec p1")
    mine, theirs = ("Oo@a", "Xx$s") if is_first else ("Xx$s", "Oo@a")

    for header in sys.stdin:
        columns_first = header.startswith("Anfield")
        board = read_grid(header, columns_first)
        piece = read_grid(input(), columns_first)
        turn = Turn(
            rows=len(board),
            columns=len(board[0]),
            free=find(board, "."),
            mine=find(board, mine),
            theirs=find(board, theirs),
            piece=find(piece, "*O"),
            box=(len(piece), len(piece[0])),
            latest=find(board, "as"),
            is_first=is_first,
        )
        # There is no pass: a player with no legal move says anything, and is out.
        row, column = choose_move(turn) or (0, 0)
        print(f"{column} {row}" if columns_first else f"{row} {column}", flush=True)


if __name__ == "__main__":
    main()
