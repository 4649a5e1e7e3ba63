"""The protocol: one line in, one line out."""

import os
import random
import sys
from urllib.parse import unquote

from strategy import MOVES, Match, Round, choose_move


def read_start(words: list[str]) -> Match:
    values = dict(word.split("=", 1) for word in words)
    gains = map(int, values["payoff"].split(","))
    return Match(
        payoff={mine: {theirs: next(gains) for theirs in MOVES} for mine in MOVES},
        side=values["side"],
        name=unquote(values["name"]),
        opponent=unquote(values["opponent"]),
    )


def main() -> None:
    random.seed(os.environ.get("JOUTE_SEED"))
    for line in sys.stdin:
        kind, *words = line.split()
        if kind == "start":
            match = read_start(words)
        elif kind == "round":
            match.rounds.append(Round(words[0], words[1], int(words[2]), int(words[3])))
        else:
            break
        print(choose_move(match), flush=True)


if __name__ == "__main__":
    main()
