"""Plays a script of another contest: joute_adapter.py kaggle|rpscontest FILE"""

from __future__ import annotations

import os
import random
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TextIO

from joute_kaggle import KaggleAgent
from joute_rpscontest import ContestScript

MOVES = ["rock", "paper", "scissors"]


def take_stdout() -> TextIO:
    """Keeps stdout for the protocol, and sends whatever the script prints to stderr."""
    protocol = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return protocol


def seed_generators(source: bytes) -> None:
    seed = int(os.environ["JOUTE_SEED"])
    random.seed(seed)
    if b"numpy" in source:
        try:
            __import__("numpy").random.seed(seed % 2**32)
        except ImportError:
            pass  # If the script does need it, its own import says so.


def play(choose: Callable[[int | None], int | str], protocol: TextIO) -> None:
    """`choose` gets the opponent's last move, and gives a move or says what came instead."""
    for line in sys.stdin:
        kind, *words = line.split()
        if kind == "end":
            return
        choice = choose(MOVES.index(words[1]) if kind == "round" else None)
        print(MOVES[choice] if isinstance(choice, int) else choice, file=protocol)
        protocol.flush()


def main() -> None:
    style, file = sys.argv.pop(1), sys.argv.pop(1)
    protocol = take_stdout()
    source = Path(file).read_bytes()
    sys.path.insert(0, str(Path(file).parent.resolve()))
    seed_generators(source)
    load = KaggleAgent if style == "kaggle" else ContestScript
    play(load(source, file).choose, protocol)


if __name__ == "__main__":
    main()
