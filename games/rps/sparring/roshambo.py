#!/usr/bin/env python3
"""Plays a bot of the International RoShamBo Programming Competition on joute's protocol."""

import argparse
import ctypes
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from urllib.parse import unquote

try:
    # The package is a compiled module without type information.
    pyspiel = import_module("pyspiel")
except ModuleNotFoundError:
    sys.exit("This bot needs open_spiel: pip install -r games/rps/sparring/requirements.txt")

NAMES: list[str] = sorted(pyspiel.roshambo_bot_names())
THROWS = ("rock", "paper", "scissors")
# The competition's length. Greenberg corrupts the heap when it is built for fewer.
FEWEST_THROWS = 1000


class Match:
    """One bot in one match. It starts afresh whenever it has used up its throws."""

    def __init__(self, name: str, throws: int) -> None:
        self.name = name
        self.throws = max(throws, FEWEST_THROWS)
        self.game = pyspiel.load_game(
            f"repeated_game(stage_game=matrix_rps(),num_repetitions={self.throws})"
        )
        self.restart()

    def restart(self) -> None:
        self.bot = pyspiel.make_roshambo_bot(0, self.name, self.throws)
        self.state = self.game.new_initial_state()
        self.throws_left = self.throws

    def choose(self) -> str:
        action: int = self.bot.step(self.state)
        return THROWS[action]

    def record(self, mine: str, theirs: str) -> None:
        self.state.apply_actions([THROWS.index(mine), THROWS.index(theirs)])
        self.throws_left -= 1
        if self.throws_left == 0:
            self.restart()


def seed_bots(seed: int) -> None:
    """The bots draw from the C library, which would give every process the same stream."""
    ctypes.CDLL(None).srandom(ctypes.c_uint(seed ^ (seed >> 32)))


def replies(lines: Iterable[str], bot: str | None, throws: int) -> Iterator[str]:
    current = None
    for line in lines:
        match line.split():
            case ["round", mine, theirs, *_] if current:
                current.record(mine, theirs)
            case ["start", *words]:
                start = dict(word.split("=", 1) for word in words if "=" in word)
                name = bot or unquote(start.get("name", ""))
                if name not in NAMES:
                    sys.exit(f"No bot is named {name!r}: see --list")
                seed_bots(int(start.get("seed", 0)))
                current = Match(name, throws)
            case _:
                continue
        yield current.choose()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "bot",
        nargs="?",
        choices=NAMES,
        metavar="BOT",
        help="the bot to play (default: the entry's name in each match)",
    )
    parser.add_argument("--list", action="store_true", help="print the bots' names")
    parser.add_argument(
        "--throws",
        type=int,
        default=FEWEST_THROWS,
        help="rounds after which the bot starts afresh (default and least: %(default)s)",
    )
    options = parser.parse_args()
    lines = NAMES if options.list else replies(sys.stdin, options.bot, options.throws)
    for line in lines:
        sys.stdout.write(line + "\n")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
