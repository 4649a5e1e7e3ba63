"""Goes where the most cells are still in reach, and keeps close to walls to save them."""

import sys

Cell = tuple[int, int]


def around(cell: Cell) -> dict[str, Cell]:
    y, x = cell
    return {"up": (y - 1, x), "down": (y + 1, x), "left": (y, x - 1), "right": (y, x + 1)}


def merit(cell: Cell, free: set[Cell]) -> tuple[int, int]:
    reached = {cell} & free
    edge = list(reached)
    while edge:
        found = (set(around(edge.pop()).values()) & free) - reached
        reached |= found
        edge += found
    return len(reached), -len(set(around(cell).values()) & free)


for line in sys.stdin:
    size, row, column = map(int, line.split())
    rows = [sys.stdin.readline().strip() for _ in range(size)]
    free = {(y, x) for y in range(size) for x in range(size) if rows[y][x] == "."}
    merits = {move: merit(cell, free) for move, cell in around((row, column)).items()}
    print(max(merits, key=merits.__getitem__), flush=True)
