"""What to play."""

import random

MOVES = ["rock", "paper", "scissors"]
BEATEN_BY = {"rock": "paper", "paper": "scissors", "scissors": "rock"}


def choose_move(mine: list[str], theirs: list[str]) -> str:
    """Each list has a player's moves so far, oldest first."""
    # Expect the opponent to play each move as often as it has so far.
    # A first improvement: look at its last few moves only.
    expected = random.choice(theirs or MOVES)
    return BEATEN_BY[expected]
