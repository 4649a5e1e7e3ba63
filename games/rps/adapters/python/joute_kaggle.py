"""An agent of Kaggle's Rock-Paper-Scissors competition."""

from __future__ import annotations

import json
import os
import sys
import time
from pathlib import Path
from typing import Any

from joute_kaggle_package import Struct, get_score, install

# Kaggle's limits, in seconds.
ACT_TIMEOUT = 1
OVERAGE = 60
RUN_TIMEOUT = 1200


def load(file: str) -> Any:
    """As on Kaggle, the agent is the last callable that the script names. There may be none."""
    install()
    namespace: dict[str, Any] = {"__file__": file}
    exec(compile(Path(file).read_bytes(), file, "exec", dont_inherit=True), namespace)  # noqa: S102
    return next(filter(callable, reversed(list(namespace.values()))), None)


def configuration(rounds: int, timeout: float, budget: float) -> dict[str, float]:
    return {
        "signs": 3,
        # Kaggle counts the position before the first throw as a step.
        "episodeSteps": rounds + 1,
        "actTimeout": min(ACT_TIMEOUT, timeout),
        "agentTimeout": min(OVERAGE, timeout),
        "runTimeout": min(RUN_TIMEOUT, budget),
        "tieRewardThreshold": 20,
    }


def act(agent: Any, observation: Struct, settings: Struct) -> Any:
    arguments = [observation, settings]
    if hasattr(agent, "__code__"):
        del arguments[agent.__code__.co_argcount - hasattr(agent, "__self__") :]
    return agent(*arguments)


class KaggleAgent:
    def __init__(self, file: str) -> None:
        self.agent = load(file)
        if self.agent is None:
            sys.exit(f"{file} defines no agent(observation, configuration)")
        terms = json.loads(os.environ["JOUTE_TERMS"])
        self.timeout = terms["timeout"] or float("inf")
        self.budget = terms["time-budget"] or float("inf")
        rounds = int(terms["settings"]["rounds"])
        self.configuration = configuration(rounds, self.timeout, self.budget)
        self.observation: dict[str, float] = {"step": 0, "reward": 0}
        self.overage: float = OVERAGE
        self.last_move = 0

    def remaining_overage(self) -> float:
        """By how much the next reply can overrun `actTimeout`, and still be in time for joute."""
        spare = min(self.timeout, self.budget) - self.configuration["actTimeout"]
        return max(0, min(self.overage, spare))

    def choose(self, theirs: int | None) -> int | str:
        if theirs is not None:
            self.observation["step"] += 1
            self.observation["reward"] += get_score(self.last_move, theirs)
            self.observation["lastOpponentAction"] = theirs
        observation = Struct(**self.observation, remainingOverageTime=self.remaining_overage())
        start = time.perf_counter()
        answer = act(self.agent, observation, Struct(**self.configuration))
        took = time.perf_counter() - start
        self.budget -= took
        self.overage -= max(0, took - ACT_TIMEOUT)
        # One of Kaggle's own agents returns nothing at first. That counts as rock.
        if answer not in (None, 0, 1, 2):
            return f"the agent returned {answer!r}"
        self.last_move = int(answer or 0)
        return self.last_move
