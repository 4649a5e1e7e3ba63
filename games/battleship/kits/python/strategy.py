"""Where to hide the fleet, and where to shoot."""

import random

Cell = tuple[int, int]  # Column, then row, each from 0 to 9.

SIZE = 10
GRID = [(column, row) for row in range(SIZE) for column in range(SIZE)]
SHIP_LENGTHS = [5, 4, 3, 3, 2]


def choose_shot(answers: dict[Cell, str], their_shots: list[Cell]) -> Cell:
    """`answers` has "miss", "hit" or "sunk" for each of your shots so far.

    `their_shots` has the opponent's, oldest first.
    """
    untried = [cell for cell in GRID if cell not in answers]
    # A first improvement: prefer the cells next to a hit.
    return random.choice(untried or GRID)


def place_fleet() -> list[set[Cell]]:
    """Straight ships that do not touch, even at a corner."""
    fleet: list[set[Cell]] = []
    for length in SHIP_LENGTHS:
        ship = random_ship(length)
        while any(touch(ship, other) for other in fleet):
            ship = random_ship(length)
        fleet.append(ship)
    return fleet


def random_ship(length: int) -> set[Cell]:
    line, start = random.randrange(SIZE), random.randrange(SIZE - length + 1)
    if random.random() < 0.5:
        return {(start + step, line) for step in range(length)}
    return {(line, start + step) for step in range(length)}


def touch(ship: set[Cell], other: set[Cell]) -> bool:
    return any(
        abs(a[0] - b[0]) <= 1 and abs(a[1] - b[1]) <= 1 for a in ship for b in other
    )
