"""The referee of Light Cycles. joute starts and times the bots; this only applies the rules."""

import json
import random

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def send(kind: str, **keys: object) -> None:
    print(json.dumps({"type": kind, **keys}), flush=True)


start = json.loads(input())
size, seats = max(start["settings"]["size"], 4), start["seats"]

# All that is random comes from the seed, so that a match can be played again.
near, far = sorted(random.Random(start["seed"]).choices(range(size // 2), k=2))
last = size - 1
corners = [(near, far), (last - near, last - far), (far, last - near), (last - far, near)]
trails = [[corner] for corner in corners[:seats]]
riding = list(range(seats))

while True:
    grid = [["."] * size for _ in range(size)]
    for seat, trail in enumerate(trails):
        for row, column in trail:
            is_cycle = seat in riding and (row, column) == trail[-1]
            grid[row][column] = "ABCD"[seat] if is_cycle else "abcd"[seat]
    rows = ["".join(cells) for cells in grid]
    scores = [len(trail) - 1 for trail in trails]
    data = {"size": size, "trails": trails, "riding": riding}
    send("frame", text="\n".join(rows), scores=scores, data=data)
    if len(riding) < 2:
        break

    # Ask everybody first, so that they think at the same time. The answers come in this order.
    for seat in riding:
        row, column = trails[seat][-1]
        send("ask", seat=seat, lines=[f"{size} {row} {column}", *rows])
    targets = {}
    for seat in riding:
        answer = json.loads(input())
        if answer["type"] == "fault":
            continue
        move = answer["lines"][0].strip()
        if move in STEPS:
            row, column = trails[seat][-1]
            targets[seat] = (row + STEPS[move][0], column + STEPS[move][1])
        else:
            send("illegal", seat=seat, reason=f"{move!r} is not up, down, left or right")

    riding = []
    for seat, (row, column) in targets.items():
        is_free = 0 <= row < size and 0 <= column < size and grid[row][column] == "."
        if is_free and list(targets.values()).count((row, column)) == 1:
            trails[seat].append((row, column))
            riding.append(seat)

send("end", scores=scores, ending="last one riding" if riding else "all crashed")
