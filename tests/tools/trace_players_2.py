"""Players of rules 2 for make_traces.py. They choose among the actions that obx lists."""
from __future__ import annotations

from random import Random

from trace_game import Game
from trace_players import (MOVE_KEYS, NAMES, OTHER_KEYS, RUN_KEYS, Things, cell_near, cursor_keys,
                           way_to)

VERB_CHANCES = {"move": 3, "wait": 1.5, "snuff": 0.2, "light": 2, "use": 1, "descend": 4, "take": 6,
                "swap": 2}
HERO_MOVE_CHANCE = 1.5
BLOW_CHANCE = 5


def improviser(game: Game, dice: Random, things: Things) -> None:
    """Any action that can be done, with a liking for blows."""
    actions = game.ask("print actions")
    verbs = [action.split()[0] for action in actions]
    blows = {f"move {way_to(game, monster['pos'])}" for monster in game.state["monsters"]}
    chances = [BLOW_CHANCE if action in blows
               else VERB_CHANCES.get(verb, HERO_MOVE_CHANCE) / verbs.count(verb)
               for action, verb in zip(actions, verbs)]
    game.do(dice.choices(actions, chances)[0])


def stock_arena(game: Game, dice: Random, things: Things) -> None:
    if len(game.state["monsters"]) < 4 and dice.random() < 0.5:
        mood = dice.choice(["", "", "", " asleep", " wandering"])
        game.prepare(f"place {dice.choice(things.monsters)} {cell_near(game, dice, 5)}{mood}")
    if dice.random() < 0.4:
        game.prepare(f"place {dice.choice(things.grounds)} {cell_near(game, dice, 2)}")
    if dice.random() < 0.05:
        game.prepare(f"place {dice.choice(things.items)} {cell_near(game, dice, 1)}")


def brawler(game: Game, dice: Random, things: Things) -> None:
    """Fights in an arena that is kept stocked, and is kept alive with salves."""
    stock_arena(game, dice, things)
    if game.state["hp"] < 6:
        game.prepare("give salve")
        if game.attempt("use salve"):
            return
    if dice.random() < 0.1:
        item = dice.choice(things.items)
        game.prepare(f"give {item}")
        game.do(f"use {item} {cell_near(game, dice, 4)}" if item in things.thrown
                else f"use {item}")
        return
    improviser(game, dice, things)


def wayfarer(game: Game, dice: Random, things: Things) -> None:
    """Tries every kind of travel, refused or not, and fights what comes."""
    state = game.state
    if (state["marks"] or state["offers"]) and dice.random() < 0.7:
        improviser(game, dice, things)
        return
    reach = dice.choice([3, 8, 12])
    chances = {"explore": 12, f"run {dice.choice(NAMES)}": 4, "stairs": 2, "print map": 0.5,
               f"goto {cell_near(game, dice, reach)}": 4, "print actions": 0.5,
               f"print path {cell_near(game, dice, reach)}": 2}
    game.do(dice.choices(list(chances), list(chances.values()))[0])


def sampler(game: Game, dice: Random, things: Things) -> None:
    """Looks at a level of another seed: the hash covers all of it, seen or not."""
    game.do(f"reset {dice.getrandbits(32)}")


def keyboarder(game: Game, dice: Random, things: Things) -> None:
    """Plays by keys, in an arena. The menu behind Escape is left alone, as it starts new games."""
    stock_arena(game, dice, things)
    if dice.random() < 0.2:
        game.prepare(f"give {dice.choice(things.items + ['salve'] * 8)}")
    way = dice.choice(MOVE_KEYS)
    answer = dice.choice(["<Enter>", "<Enter>", "<Enter>", "y", "."])
    game.do("keys " + dice.choice([
        way, way + answer, dice.choice(RUN_KEYS), dice.choice("o.f"),
        dice.choice("sd") + way + answer, dice.choice("wert") + cursor_keys(dice) + answer,
        "i" + dice.choice("wert") + answer, "g" + cursor_keys(dice) + "<Enter>",
        dice.choice([key for key in OTHER_KEYS if key not in ("<Esc>", "q")]) + "<Enter>"]))
    game.do("wait")
