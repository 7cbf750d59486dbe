"""Players for make_traces.py. Each makes one move of a game, chosen by its dice."""
from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import Any

from trace_game import Game

WAYS = {(0, -1): "n", (1, -1): "ne", (1, 0): "e", (1, 1): "se",
        (0, 1): "s", (-1, 1): "sw", (-1, 0): "w", (-1, -1): "nw"}
NAMES = list(WAYS.values())
MOVE_KEYS = [*"kulnjbhy", *"89632147",
             "<Up>", "<PgUp>", "<Right>", "<PgDn>", "<Down>", "<End>", "<Left>", "<Home>"]
RUN_KEYS = [*"KULNJBHY", "<S-Up>", "<S-Right>", "<S-Down>", "<S-Left>"]
OTHER_KEYS = [*".5go0>sditx;PzmMcCv?qaefr", "<Centre>", "<lt>", "<Tab>", "<C-p>", "<Space>",
              "<Enter>", "<Esc>", "<BS>"]


@dataclass(frozen=True)
class Things:
    """What a rule set has, by the names that scripts use."""
    monsters: list[str]
    items: list[str]
    thrown: list[str]
    gifts: list[str]
    grounds: list[str]


def distance(game: Game, cell: list[int]) -> int:
    x, y = game.state["pos"]
    return int(max(abs(cell[0] - x), abs(cell[1] - y)))


def way_to(game: Game, cell: list[int]) -> str | None:
    x, y = game.state["pos"]
    return WAYS.get((cell[0] - x, cell[1] - y))


def cell_near(game: Game, dice: Random, reach: int) -> str:
    x, y = game.state["pos"]
    return f"{x + dice.randint(-reach, reach)} {y + dice.randint(-reach, reach)}"


def use(game: Game, dice: Random, things: Things, item: str) -> str:
    if item not in things.thrown:
        return f"use {item}"
    if game.state["monsters"] and dice.random() < 0.75:
        x, y = dice.choice(game.state["monsters"])["pos"]
        return f"use {item} {x} {y}"
    return f"use {item} {cell_near(game, dice, 8)}"


def step_towards(game: Game, cell: list[int]) -> list[str]:
    path = game.ask(f"print path {cell[0]} {cell[1]}")
    return [f"move {way_to(game, path[1])}"] if path and len(path) > 1 else []


def fighting_plans(game: Game, dice: Random, things: Things) -> list[str]:
    state = game.state
    marked = [mark["pos"] for mark in state["marks"]]
    taken = [monster["pos"] for monster in state["monsters"]]
    beside = [way for cell in taken if (way := way_to(game, cell))]
    hunters = [monster for monster in state["monsters"] if monster["mood"] == "hunting"]
    x, y = state["pos"]
    plans = []
    if state["pos"] in marked:
        plans += [f"move {way}" for (dx, dy), way in WAYS.items()
                  if [x + dx, y + dy] not in marked + taken]
        dice.shuffle(plans)
    if state["hp"] <= state["max_hp"] - 5:
        plans.append("use salve")
    weapons = [item for item in state["inventory"] if item != "salve"]
    if hunters and weapons and dice.random() < 0.15:
        plans.append(use(game, dice, things, dice.choice(weapons)))
    if beside and dice.random() < 0.3:
        plans.append(f"shove {dice.choice(beside)}")
    if hunters and dice.random() < 0.06:
        plans.append(f"dash {dice.choice(NAMES)}")
    plans += [f"move {way}" for way in beside]
    if hunters and dice.random() < 0.3:
        plans.append("wait")
    return plans


def adventurer(game: Game, dice: Random, things: Things) -> None:
    """Fights what is near and heads down, to see as many levels as it can."""
    state = game.state
    plans = fighting_plans(game, dice, things)
    if state["offers"]:
        plans.insert(0, dice.choice(["descend", f"descend {dice.choice(state['offers'])}"]))
    if any(game.attempt(plan) for plan in plans):
        return
    quarry = [monster["pos"] for monster in state["monsters"]
              if monster["mood"] == "hunting" or distance(game, monster["pos"]) <= 3]
    plans = step_towards(game, quarry[0]) if quarry and dice.random() < 0.7 else []
    plans += ["stairs"] if not state["items"] else []
    plans += ["explore"]
    plans += step_towards(game, state["goal"]) if state["goal"] else []
    plans += [f"move {dice.choice(NAMES)}", "wait"]
    any(game.attempt(plan) for plan in plans)


def traveller(game: Game, dice: Random, things: Things) -> None:
    """Tries every kind of travel, refused or not, and fights only when it must."""
    state = game.state
    is_walk = "hp" not in state
    if not is_walk and dice.random() < 0.85:
        if any(game.attempt(plan) for plan in fighting_plans(game, dice, things)):
            return
    reach = dice.choice([3, 8, 30 if is_walk else 12])
    chances = {f"run {dice.choice(NAMES)}": 5, f"goto {cell_near(game, dice, reach)}": 4,
               f"print path {cell_near(game, dice, 2 * reach)}": 3,
               f"move {dice.choice(NAMES)} {dice.randint(1, 6)}": 1,
               "explore": 0.2 if is_walk else 10, "stairs": 0.2 if is_walk else 1.5,
               "descend": 8 if state.get("offers") else 0.4, f"wait {dice.randint(1, 4)}": 0.3}
    game.do(dice.choices(list(chances), list(chances.values()))[0])


def surveyor(game: Game, dice: Random, things: Things) -> None:
    """Asks for long paths, where equally short ways are many, and now and then moves on."""
    reach = dice.choice([20, 60, 150])
    game.do(f"print path {cell_near(game, dice, reach)}")
    if game.lines[-1][1] == "null\n":
        game.lines.pop()
    if dice.random() < 0.1:
        game.attempt(dice.choice(["descend", f"goto {cell_near(game, dice, reach)}"]))


def rambler(game: Game, dice: Random, things: Things) -> None:
    """Goes far east and back again, so that monsters are left behind and met once more."""
    way = "ew"[game.state["turn"] // 170 % 2]
    plans = fighting_plans(game, dice, things)
    plans += [f"move {way} {1 if game.state['monsters'] else 8}", f"move {dice.choice(NAMES)}"]
    any(game.attempt(plan) for plan in plans)


def stage(game: Game, dice: Random, things: Things) -> None:
    """Keeps an arena stocked."""
    if len(game.state["monsters"]) < 3 and dice.random() < 0.4:
        mood = dice.choice(["", "", "", " asleep", " wandering"])
        game.prepare(f"place {dice.choice(things.monsters)} {cell_near(game, dice, 4)}{mood}")
    if dice.random() < 0.2:
        game.prepare(f"place {dice.choice(things.grounds)} {cell_near(game, dice, 2)}")
    if dice.random() < 0.03:
        game.prepare(f"place {dice.choice(things.items)} {cell_near(game, dice, 2)}")
    if game.state["hp"] < 7 and "salve" not in game.state["inventory"]:
        game.prepare("give salve")


def gladiator(game: Game, dice: Random, things: Things) -> None:
    """Fights in an arena, with one move in three made at random."""
    stage(game, dice, things)
    if dice.random() < 0.12:
        item = dice.choice(things.items)
        game.prepare(f"give {item}")
        game.do(use(game, dice, things, item))
        return
    if dice.random() < 0.65:
        plans = fighting_plans(game, dice, things)
        if game.state["monsters"]:
            plans += step_towards(game, game.state["monsters"][0]["pos"])
        if any(game.attempt(plan) for plan in plans):
            return
    way = dice.choice(NAMES)
    game.do(dice.choice([f"move {way}", f"move {way}", f"move {way}", f"dash {way}", f"dash {way}",
                         f"shove {way}", f"run {way}", "wait", "wait",
                         f"goto {cell_near(game, dice, 5)}"]))


def cursor_keys(dice: Random) -> str:
    keys = MOVE_KEYS + RUN_KEYS[:8] + ["<Tab>", "<Space>"] * 6 + ["<lt>", ">"] * 2
    return "".join(dice.choices(keys, k=dice.randint(0, 3)))


def key_phrase(state: dict[str, Any], dice: Random) -> str:
    way = dice.choice(MOVE_KEYS)
    answer = dice.choice(["<Enter>"] * 6 + ["<Esc>", "<Esc>", "y", ".", "<Space>", "g", "t", "x"])
    choice = dice.choice([dice.choice("abcdefghijklm"), dice.choice("abc"), "<Enter>", "j<Space>",
                          "<Up><Enter>", "<Down>2<Enter>"])
    chances: dict[str, float] = {
        way: 4, way + answer: 4, dice.choice(RUN_KEYS): 2, dice.choice("o0."): 4,
        "s" + way + answer: 2, "d" + way + answer: 2,
        dice.choice("it") + choice + cursor_keys(dice) + answer: 5 if state.get("inventory") else 1,
        dice.choice(["x", ";", "<Tab>", "g", "g", "c"]) + cursor_keys(dice) + answer: 4,
        dice.choice([">", ">", "<lt>"]) + choice: 3 if state.get("goal") else 0.3,
        dice.choice("?PMv") + cursor_keys(dice) + answer: 1,
        "".join(dice.choices(OTHER_KEYS + MOVE_KEYS, k=3)): 3}
    return dice.choices(list(chances), list(chances.values()))[0]


def typist(game: Game, dice: Random, things: Things) -> None:
    """Plays by keys. A menu left open stays open for the next phrase, unless a command shuts it."""
    if dice.random() < 0.15 and "hp" in game.state:
        if any(game.do(plan) for plan in fighting_plans(game, dice, things)[:1]):
            return
    game.do("keys " + dice.choice(["", "<Esc>"]) + key_phrase(game.state, dice))


def arena_typist(game: Game, dice: Random, things: Things) -> None:
    if dice.random() < 0.5:
        stage(game, dice, things)
    if dice.random() < 0.15:
        game.prepare(f"give {dice.choice(things.items)}")
    typist(game, dice, things)
