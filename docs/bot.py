#!/usr/bin/env python3
"""Plays obx through a pipe, looking one move ahead in a fight. Usage: bot.py [SEED...]"""
import json
import math
import random
import subprocess
import sys
from typing import Any

game = subprocess.Popen(["obx", "replay", "-"], text=True, bufsize=1,
                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def ask(subject: str, *commands: str) -> Any:
    assert game.stdin and game.stdout
    game.stdin.write("\n".join([*commands, f"print {subject}\n"]))
    return json.loads(game.stdout.readline())


def worth(command: str) -> float:
    then = ask("state", "restore now", command)
    foes = sum(m["hp"] + math.dist(m["pos"], then["pos"]) / 4 for m in then["monsters"][:1])
    return float(then["hp"] + then["score"] - foes + random.random() / 2)


ask("state", "obx 2\nrules 2\nwait 0")
for seed in sys.argv[1:] or ["0"]:
    random.seed(seed)
    state = ask("state", f"reset {seed}")
    while state["status"] == "playing" and state["turn"] < 2000:
        turn = state["turn"]
        # Travel stops at danger, and what cannot be done takes no turn.
        for plan in "light", "descend", "explore", "stairs":
            if (state := ask("state", plan))["turn"] > turn:
                break
        else:
            moves = [move for move in ask("actions", "save now") if move != "snuff"]
            state = ask("state", "restore now", max(moves, key=worth))
    print(*ask("map")["rows"], sep="\n")
    print(state["cause"] or "gave up", "at depth", state["depth"], "on turn", state["turn"])
game.communicate()
