#!/usr/bin/env python3
"""Tunes the champion against the training half of the axelrod library, by an evolution strategy."""

import argparse
import random
from pathlib import Path
from typing import Any

from library import Bot, axelrod, is_held_out, is_slow, play, score

TUNING = Path(__file__).parent.parent / "src/bots/champion/tuning.txt"
POPULATION = 16
PARENTS = 5
STEP = 0.9
NOISY_OPPONENTS = 14
NOISE = 0.05

Tuning = dict[str, float]


def spell(tuning: Tuning) -> list[str]:
    return [f"{name}={value:.4f}" for name, value in tuning.items()]


def mutate(tuning: Tuning, steps: list[float]) -> Tuning:
    """Multiplies each value's odds, so that it stays between 0 and 1."""
    mutant = {}
    for (name, value), step in zip(tuning.items(), steps, strict=True):
        odds = value / (1 - value) * 2**step
        mutant[name] = min(max(odds / (1 + odds), 0.001), 0.99)
    return mutant


def provokes(opponent: Any) -> bool:
    """Against any other, the champion is always a friend, whatever its tuning."""
    return any(
        play(axelrod.Cooperator, opponent, seed).players[1].defections > 2 for seed in range(3)
    )


def fitness(player: str, tuning: Tuning, matches: list[tuple[Any, float]], seed: int) -> float:
    with Bot([player, *spell(tuning)]) as bot:
        return sum(score(bot, it, seed, noise) for it, noise in matches) / len(matches)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", help="the dilemma_champion example, built")
    parser.add_argument("generations", type=int, help="each plays the seed of its number")
    options = parser.parse_args()

    words = (word.split("=") for word in TUNING.read_text().split())
    tuning = {name: float(value) for name, value in words}
    opponents = [it for it in axelrod.strategies if not is_held_out(it) and not is_slow(it)]
    quiet = [(it, 0.0) for it in opponents if provokes(it)]
    for seed in range(options.generations):
        draw = random.Random(seed)
        matches = quiet + [(it, NOISE) for it in draw.sample(opponents, NOISY_OPPONENTS)]
        steps = [[draw.gauss(0, STEP) for _ in tuning] for _ in range(POPULATION // 2)]
        steps += [[-step for step in mirrored] for mirrored in steps]
        scores = [fitness(options.player, mutate(tuning, it), matches, seed) for it in steps]
        best = [it for _, it in sorted(zip(scores, steps, strict=True))[-PARENTS:]]
        tuning = mutate(tuning, [sum(column) / PARENTS for column in zip(*best, strict=True)])
        TUNING.write_text("\n".join(spell(tuning)) + "\n")
        print(f"{seed}: mean {sum(scores) / POPULATION:.3f}, best {max(scores):.3f}", flush=True)


if __name__ == "__main__":
    main()
