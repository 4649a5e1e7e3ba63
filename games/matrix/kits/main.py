"""The protocol: one line in, one line out."""

import os
import random
import sys

from strategy import choose_move


def main() -> None:
    random.seed(os.environ.get("JOUTE_SEED"))
    mine: list[str] = []
    theirs: list[str] = []

    # "start ...", then "round MY_MOVE THEIR_MOVE MY_GAIN THEIR_GAIN", then "end ...".
    for line in sys.stdin:
        kind, *words = line.split()
        if kind == "end":
            break
        if kind == "round":
            mine.append(words[0])
            theirs.append(words[1])
        print(choose_move(mine, theirs), flush=True)


if __name__ == "__main__":
    main()
