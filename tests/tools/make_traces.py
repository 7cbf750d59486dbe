#!/usr/bin/env python3
"""Plays the games of trace_plans*.py with a released obx, and writes each as a golden trace.

    make_traces.py 1 tests/traces/rules-1 path/to/released/obx

A script in the folder that has no digests yet gets them. A trace that has them is never changed.
"""
from __future__ import annotations

import argparse
from pathlib import Path
from random import Random

import trace_plans
import trace_plans_2
from check_traces import DIGEST_MARK, from_anywhere
from trace_game import Game, Lines
from trace_plans import Plan

PLANS = {1: trace_plans.PLANS, 2: trace_plans_2.PLANS}
STRETCH = 12  # moves
SETBACKS = 25
HEADER_WORDS = ("obx", "rules", "seed", "mode", "size", "map", "solid-layer", "hero", "hour",
                "level")


def fortune(game: Game) -> int:
    state = game.state
    if state["status"] == "dead":
        return 0
    return int(state.get("hp", 1) + 4 * state.get("inventory", {}).get("salve", 0))


def play_stretch(game: Game, plan: Plan, dice: Random) -> None:
    """Plays it again while it costs health, and keeps the best try."""
    start = list(game.lines)
    hoped = fortune(game)
    tries: list[tuple[int, Lines]] = []
    for _ in range(plan.tries):
        if tries:
            game.restore(start)
        for _ in range(STRETCH):
            if not game.is_over:
                plan.player(game, dice, plan.things)
        if fortune(game) >= hoped:
            return
        tries.append((fortune(game), list(game.lines)))
    game.restore(max(tries, key=lambda tried: tried[0])[1])


def play_plan(plan: Plan, rules: int, obx: list[str], folder: Path) -> Game:
    dice = Random(plan.name)
    seed = dice.getrandbits(dice.choice([8, 32, 64]))
    game = Game(obx, folder, [f"rules {rules}", f"seed {seed}", *plan.header])
    for command in plan.opening:
        game.do(command)
    saves: list[Lines] = []
    setbacks = 0
    while len(saves) * STRETCH < plan.moves and not game.is_over:
        saves.append(list(game.lines))
        play_stretch(game, plan, dice)
        if game.state["status"] == "dead" and setbacks < SETBACKS * plan.tries // 12:
            setbacks += 1
            del saves[max(1, len(saves) - dice.randint(0, 5)):]
            game.restore(saves.pop())
    if game.is_over:
        game.do(dice.choice(["wait", "explore", "keys <Esc>l", "keys <Enter>r.", "stairs"]))
    return game


def play_script(path: Path, obx: list[str]) -> Game:
    """Every line after the header is a step, but for comments and what sets the scene."""
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    header = []
    while lines and lines[0].startswith((*HEADER_WORDS, "#", "|", "end")):
        header.append(lines.pop(0))
    game = Game(obx, path.parent, header)
    repeats = 0
    for line in filter(None, map(str.strip, lines)):
        repeats += line.startswith("repeat")
        if repeats or line.startswith(("#", "place", "give")):
            game.prepare(line)
        else:
            game.do(line)
        repeats -= line == "end"
    return game


def write(game: Game, path: Path) -> None:
    game.close()
    path.write_text(game.as_trace(), encoding="utf-8")
    state = game.state
    print(f"{path}: {state['status']} at depth {state['depth']} on turn {state['turn']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rules", type=int, choices=PLANS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("obx", nargs="+", help="the command that starts obx")
    arguments = parser.parse_args()
    obx = from_anywhere(arguments.obx)
    for path in sorted(arguments.folder.glob("*.replay")):
        if DIGEST_MARK not in path.read_text(encoding="utf-8-sig"):
            write(play_script(path, obx), path)
    for plan in PLANS[arguments.rules]:
        path = arguments.folder / f"{plan.name}.replay"
        if not path.exists():
            write(play_plan(plan, arguments.rules, obx, arguments.folder), path)


if __name__ == "__main__":
    main()
