#!/usr/bin/env python3
"""Plays obx through a pipe: fights what is near, explores, descends. Usage: bot.py [SEED]"""
import json
import subprocess
import sys
from typing import Any

WAYS = {(0, -1): "n", (1, -1): "ne", (1, 0): "e", (1, 1): "se",
        (0, 1): "s", (-1, 1): "sw", (-1, 0): "w", (-1, -1): "nw"}
game = subprocess.Popen(["obx", "replay", "-"], text=True, bufsize=1,
                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def do(command: str) -> Any:
    assert game.stdin and game.stdout
    game.stdin.write(f"{command}\nprint state\n")
    return json.loads(game.stdout.readline())


state = do(f"seed {sys.argv[1] if len(sys.argv) > 1 else 0}")
while state["status"] == "playing":
    (x, y), turn = state["pos"], state["turn"]
    near = [WAYS.get((m["pos"][0] - x, m["pos"][1] - y)) for m in state["monsters"]]
    plans = ["use salve"] * (state["hp"] <= 6) + [f"move {way}" for way in near if way]
    # What cannot be done takes no turn, so try each plan until one does.
    for plan in plans + ["descend", "explore", "wait"]:
        state = do(plan)
        if state["turn"] > turn:
            break
game.communicate()
print(f"{state['status']} at depth {state['depth']} on turn {state['turn']}: {state['cause']}")
