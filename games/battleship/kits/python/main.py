"""The Battleship protocol: one line in, one line out."""

import os
import random
import sys

from strategy import GRID, Cell, choose_shot, place_fleet


def spell(cell: Cell) -> str:
    column, row = cell
    return f"{'ABCDEFGHIJ'[column]}{row + 1}"


def take_shot(fleet: list[set[Cell]], cell: Cell) -> str:
    """Each ship holds the cells that are not hit yet."""
    for ship in fleet:
        if cell in ship:
            ship.remove(cell)
            if ship:
                return "hit"
            return "sunk" if any(fleet) else "won"
    return "miss"


def main() -> None:
    random.seed(os.environ.get("JOUTE_SEED"))
    cells = {spell(cell): cell for cell in GRID}
    fleet = place_fleet()
    answers: dict[Cell, str] = {}
    their_shots: list[Cell] = []
    shot = None

    for line in sys.stdin:
        message = line.strip()
        if message == "your turn":
            shot = choose_shot(answers, their_shots)
            reply = spell(shot)
        elif message in ("miss", "hit", "sunk", "won") and shot is not None:
            answers[shot] = message
            shot = None
            reply = "ok"
        elif message in cells:
            their_shots.append(cells[message])
            reply = take_shot(fleet, cells[message])
        else:
            reply = "cheater: that message makes no sense"
        print(reply, flush=True)


if __name__ == "__main__":
    main()
