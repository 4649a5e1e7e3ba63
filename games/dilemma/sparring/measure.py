#!/usr/bin/env python3
"""Plays the champion and some of the axelrod library's strategies against the whole library."""

import argparse
from math import sqrt
from statistics import mean, stdev, variance

from library import Bot, axelrod, is_held_out, is_slow, score

RIVALS = [
    "EvolvedFSM6",
    "EvolvedLookerUp2_2_2",
    "EvolvedHMM5",
    "EvolvedANN5",
    "EvolvedANN",
    "EvolvedFSM16",
    "EvolvedFSM16Noise05",
    "PSOGambler2_2_2",
    "PSOGambler1_1_1",
    "OmegaTFT",
]
# Training's seeds are the numbers of its generations.
FIRST_SEED = 1000
SEEDS = 10
SEEDS_IF_SLOW = 2

# For each opponent, the points a turn with each seed.
Scores = list[list[float]]


def describe(scores: Scores, champion: Scores) -> str:
    """The mean with its error over seeds, and the champion's lead with its error over opponents."""
    error = sqrt(sum(variance(it) / len(it) for it in scores)) / len(scores)
    text = f"{mean(map(mean, scores)):.3f} ± {error:.3f}"
    leads = [mean(ours) - mean(theirs) for ours, theirs in zip(champion, scores, strict=True)]
    if any(leads):
        text += f"  lead {mean(leads):+.3f} ± {stdev(leads) / sqrt(len(leads)):.3f}"
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("joute", help="the joute program")
    parser.add_argument("rivals", nargs="*", default=RIVALS, help="names of the library's classes")
    parser.add_argument("--noise", type=float, default=0)
    parser.add_argument("--quick", action="store_true", help="leave out the slow opponents")
    options = parser.parse_intermixed_args()

    seeds = {}
    for opponent in axelrod.strategies:
        if not is_slow(opponent):
            seeds[opponent] = range(FIRST_SEED, FIRST_SEED + SEEDS)
        elif not options.quick:
            seeds[opponent] = range(FIRST_SEED, FIRST_SEED + SEEDS_IF_SLOW)
    with Bot([options.joute, "bot", "dilemma", "champion"]) as champion:
        players = {"champion": champion} | {it: getattr(axelrod, it) for it in options.rivals}
        scores = {
            name: {
                it: [score(player, it, seed, options.noise) for seed in seeds[it]] for it in seeds
            }
            for name, player in players.items()
        }
    fields = {
        "Whole field": list(seeds),
        "Held-out half": [it for it in seeds if is_held_out(it)],
        "Training half": [it for it in seeds if not is_held_out(it)],
    }
    for title, opponents in fields.items():
        print(f"{title}, {len(opponents)} opponents")
        rows = {name: [row[it] for it in opponents] for name, row in scores.items()}
        for name, row_in_field in rows.items():
            print(f"  {name:28} {describe(row_in_field, rows['champion'])}")


if __name__ == "__main__":
    main()
