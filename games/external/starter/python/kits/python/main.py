"""A Light Cycles bot. Improve `choose`; anything printed to stderr is only logged."""

import sys

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def is_free(grid: list[str], row: int, column: int) -> bool:
    return 0 <= row < len(grid) and 0 <= column < len(grid) and grid[row][column] == "."


def choose(grid: list[str], row: int, column: int) -> str:
    """The first move that does not crash."""
    for move, (down, right) in STEPS.items():
        if is_free(grid, row + down, column + right):
            return move
    return "up"


for line in sys.stdin:
    size, row, column = map(int, line.split())
    grid = [sys.stdin.readline().strip() for _ in range(size)]
    print(choose(grid, row, column), flush=True)
