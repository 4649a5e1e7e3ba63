"""Plays a script of another contest: joute_adapter.py kaggle|rpscontest 2|3 FILE

The number is the Python that the script is written in. This file runs on Python 2.7 too.
"""

import os
import random
import sys

from joute_traceback import hide_own_frames

MYPY = False
if MYPY:
    from collections.abc import Callable  # noqa: F401
    from typing import TextIO  # noqa: F401

MOVES = ["rock", "paper", "scissors"]


def take_stdout():
    # type: () -> TextIO
    """Keeps stdout for the protocol, and sends whatever the script prints to stderr."""
    protocol = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return protocol


def seed_generators(file):
    # type: (str) -> None
    seed = int(os.environ["JOUTE_SEED"])
    random.seed(seed)
    with open(file, "rb") as source:
        uses_numpy = b"numpy" in source.read()
    if uses_numpy:
        try:
            __import__("numpy").random.seed(seed % 2**32)
        except ImportError:
            pass  # If the script does need it, its own import says so.


def play(choose, protocol):
    # type: (Callable[[int | None], int | str], TextIO) -> None
    """`choose` gets the opponent's last move, and gives a move or says what came instead."""
    # Python 2 would read ahead in a loop over the file itself.
    for line in iter(sys.stdin.readline, ""):
        words = line.split()
        if words[0] == "end":
            return
        choice = choose(MOVES.index(words[2]) if words[0] == "round" else None)
        protocol.write((MOVES[choice] if isinstance(choice, int) else choice) + "\n")
        protocol.flush()


def main():
    # type: () -> None
    hide_own_frames()
    style, python, file = sys.argv[1:]
    del sys.argv[1:]
    protocol = take_stdout()
    sys.path.insert(0, os.path.dirname(os.path.realpath(file)))
    seed_generators(file)
    if style == "kaggle":
        from joute_kaggle import KaggleAgent

        play(KaggleAgent(file).choose, protocol)
    else:
        from joute_rpscontest import ContestScript

        play(ContestScript(file, python == "2").choose, protocol)


if __name__ == "__main__":
    main()
