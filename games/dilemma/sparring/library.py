"""The strategies of the axelrod library, and matches between them and a bot of joute's."""

import hashlib
import subprocess
from collections.abc import Sequence
from importlib import import_module
from typing import Any, Self

# The package has no type information.
axelrod = import_module("axelrod")

TURNS = 200
WORDS = {axelrod.Action.C: "friend", axelrod.Action.D: "foe"}
ACTIONS = {word: action for action, word in WORDS.items()}
GAME = axelrod.Game()


def is_held_out(strategy: Any) -> bool:
    return hashlib.sha256(strategy.name.encode()).digest()[0] % 2 == 1


def is_slow(strategy: Any) -> bool:
    """Those that consult a team of other strategies, or that the library says are slow."""
    player = strategy()
    return hasattr(player, "team") or bool(axelrod.Classifiers["long_run_time"](player))


class Bot:
    """A process that plays one match after another, and is told only what joute would tell it."""

    def __init__(self, command: Sequence[str]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.communicate()

    def __call__(self) -> Any:
        """A player for one match, as calling one of the library's strategies gives."""
        player = axelrod.Player()
        player.strategy = lambda opponent: self.choose(player.history, opponent.history)
        return player

    def choose(self, mine: Sequence[Any], theirs: Sequence[Any]) -> Any:
        line = "start payoff=3,0,5,1\n"
        if len(mine) > 0:
            gain, their_gain = GAME.score((mine[-1], theirs[-1]))
            line = f"round {WORDS[mine[-1]]} {WORDS[theirs[-1]]} {gain} {their_gain}\n"
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(line.encode())
        return ACTIONS[self.process.stdout.read(64).decode().strip()]


def play(strategy: Any, opponent: Any, seed: int, noise: float = 0) -> Any:
    """A finished match, under the rules of the library's own tournament."""
    digest = hashlib.sha256(f"{seed} {opponent.name}".encode()).digest()
    match_seed = int.from_bytes(digest[:4], "big")
    match = axelrod.Match((strategy(), opponent()), turns=TURNS, noise=noise, seed=match_seed)
    match.play()
    return match


def score(strategy: Any, opponent: Any, seed: int, noise: float = 0) -> float:
    """The first one's points a turn."""
    return float(play(strategy, opponent, seed, noise).final_score_per_turn()[0])
