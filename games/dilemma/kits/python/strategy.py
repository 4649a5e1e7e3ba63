"""What to play."""

import random
from dataclasses import dataclass, field

MOVES = ["friend", "foe"]


@dataclass
class Round:
    mine: str
    theirs: str
    my_gain: int
    their_gain: int


@dataclass
class Match:
    payoff: dict[str, dict[str, int]]  # Your gain, as payoff[mine][theirs].
    side: str = "a"
    name: str = ""
    opponent: str = "anonymous"
    rounds: list[Round] = field(default_factory=list)  # So far, oldest first.


def choose_move(match: Match) -> str:
    # Be a friend to a friend, and forgive one foe in four, so that a quarrel can end.
    # A first improvement: stop forgiving an opponent that is never a friend.
    was_foe = bool(match.rounds) and match.rounds[-1].theirs == "foe"
    return "foe" if was_foe and random.randrange(4) != 0 else "friend"
