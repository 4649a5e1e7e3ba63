"""An agent of Kaggle's Rock-Paper-Scissors competition."""

from __future__ import annotations

import sys
from types import ModuleType
from typing import Any

CONFIGURATION = {
    "signs": 3,
    "episodeSteps": 1000,
    "actTimeout": 1,
    "tieRewardThreshold": 20,
}


class Fields(dict[str, int]):
    """Agents read both `observation.step` and `observation["step"]`."""

    def __getattr__(self, name: str) -> int:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def get_score(left: int, right: int) -> int:
    """1 if the left move wins, -1 if it loses, and 0 for a draw."""
    return (left - right + 1) % 3 - 1


def supply_utilities() -> None:
    """Many agents import `get_score` from Kaggle's package, and need no more of it."""
    parts = ["kaggle_environments", "envs", "rps", "utils"]
    for length in range(1, len(parts) + 1):
        name = ".".join(parts[:length])
        sys.modules[name] = ModuleType(name)
    vars(sys.modules[name])["get_score"] = get_score


class KaggleAgent:
    def __init__(self, source: bytes, file: str) -> None:
        supply_utilities()
        namespace: dict[str, Any] = {"__file__": file}
        exec(compile(source, file, "exec", dont_inherit=True), namespace)  # noqa: S102
        callables = [value for value in namespace.values() if callable(value)]
        if not callables:
            sys.exit(f"{file} defines no agent(observation, configuration)")
        self.agent = callables[-1]
        self.observation = Fields(step=0, reward=0, remainingOverageTime=60)
        self.last_move = 0

    def choose(self, theirs: int | None) -> int | str:
        if theirs is not None:
            self.observation["step"] += 1
            self.observation["reward"] += get_score(self.last_move, theirs)
            self.observation["lastOpponentAction"] = theirs
        arguments = [Fields(self.observation), Fields(CONFIGURATION)]
        if hasattr(self.agent, "__code__"):
            del arguments[self.agent.__code__.co_argcount :]
        answer = self.agent(*arguments)
        # One of Kaggle's own agents returns nothing at first. That counts as rock.
        if answer not in (None, 0, 1, 2):
            return f"the agent returned {answer!r}"
        self.last_move = int(answer or 0)
        return self.last_move
