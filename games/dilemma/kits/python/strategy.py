"""What to play."""

import random


def choose_move(mine: list[str], theirs: list[str]) -> str:
    """Each list has a player's moves so far, oldest first: "friend" or "foe"."""
    # Be a friend to a friend, and forgive one foe in four, so that a quarrel can end.
    # A first improvement: stop forgiving an opponent that is never a friend.
    if not theirs or theirs[-1] == "friend" or random.randrange(4) == 0:
        return "friend"
    return "foe"
