"""What to play."""

import random
from dataclasses import dataclass, field

MOVES = ["rock", "paper", "scissors"]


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
    if not match.rounds:
        return random.choice(MOVES)
    # Expect the opponent to play each move as often as it has so far.
    # A first improvement: look at its last few moves only.
    expected = random.choice(match.rounds).theirs
    return max(MOVES, key=lambda move: match.payoff[move][expected])
