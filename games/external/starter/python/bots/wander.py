"""Takes any move that does not crash."""

import os
import random
import sys

random.seed(os.environ.get("JOUTE_SEED"))

for line in sys.stdin:
    size, y, x = map(int, line.split())
    rows = [sys.stdin.readline().strip() for _ in range(size)]
    free = {(r, c) for r in range(size) for c in range(size) if rows[r][c] == "."}
    moves = {"up": (y - 1, x), "down": (y + 1, x), "left": (y, x - 1), "right": (y, x + 1)}
    print(random.choice([move for move in moves if moves[move] in free] or ["up"]), flush=True)
