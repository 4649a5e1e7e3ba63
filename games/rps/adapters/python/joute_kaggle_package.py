"""What agents import from Kaggle's package, `kaggle_environments`."""

from __future__ import annotations

import random
import sys
from collections import Counter
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn


class Struct(dict):  # type: ignore[type-arg]  # Python 3.7 cannot subscript it.
    """Agents use both `observation.step` and `observation["step"]`."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value


def get_score(left: int, right: int) -> int:
    """1 if the left move wins, -1 if it loses, and 0 for a draw."""
    return (left - right + 1) % 3 - 1


def beat(move: int) -> int:
    return (move + 1) % 3


def sample_agents() -> dict[str, Callable[[Struct, Struct], int | None]]:
    """They play as Kaggle's of the same names."""
    seen: Counter[int] = Counter()
    last_counter = 0

    def copy_opponent(observation: Struct, _: Struct) -> int:
        return int(observation.lastOpponentAction) if observation.step else random.randrange(3)

    def reactionary(observation: Struct, _: Struct) -> int:
        return beat(observation.lastOpponentAction) if observation.step else random.randrange(3)

    def counter_reactionary(observation: Struct, _: Struct) -> int:
        nonlocal last_counter
        if not observation.step:
            last_counter = random.randrange(3)
        elif get_score(last_counter, observation.lastOpponentAction) == 1:
            last_counter = beat(beat(last_counter))
        else:
            last_counter = beat(observation.lastOpponentAction)
        return last_counter

    def statistical(observation: Struct, _: Struct) -> int | None:
        if not observation.step:
            seen.clear()
            return None
        seen[observation.lastOpponentAction] += 1
        return beat(max(seen, key=seen.__getitem__))

    return {
        "rock": lambda _observation, _configuration: 0,
        "paper": lambda _observation, _configuration: 1,
        "scissors": lambda _observation, _configuration: 2,
        "copy_opponent": copy_opponent,
        "reactionary": reactionary,
        "counter_reactionary": counter_reactionary,
        "statistical": statistical,
    }


def play_locally(*_arguments: object, **_options: object) -> NoReturn:
    """A notebook's agent often imports `make` and `evaluate`, and never calls them."""
    raise RuntimeError("joute plays the matches: remove the calls of make and evaluate")


def install() -> None:
    agents = sample_agents()
    modules: dict[str, dict[str, Any]] = {
        "": {"make": play_locally, "evaluate": play_locally},
        ".utils": {"Struct": Struct},
        ".envs": {},
        ".envs.rps": {},
        ".envs.rps.utils": {"get_score": get_score},
        ".envs.rps.agents": {"random": random, "get_score": get_score, **agents, "agents": agents},
    }
    for path, contents in modules.items():
        name = "kaggle_environments" + path
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(contents)
        parent, _, child = name.rpartition(".")
        if parent:
            setattr(sys.modules[parent], child, sys.modules[name])
