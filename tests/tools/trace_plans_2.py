"""Which games make_traces.py plays for rules 2."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from random import Random

from trace_plans import CELL, EVERY_MAP, RING, Plan
from trace_players import Things
from trace_players_2 import brawler, keyboarder, sampler, wayfarer

HEROES = ["hero ringer", "hero chandler", "hero ropewalker"]
THROWN = ("knife firepot oilskin flask rattle poppy hook mirror petard caltrops lantern").split()
THINGS = Things(
    monsters="rat archer boar squib crier warden fencer hound eel gaffer douser leech tallow "
             "lamplighter moth wick mourner verger cantor echo skeleton gargoyle convict thurifer "
             "bellows zealot stoker watchman hush Beadle Dowager Founder Sexton".split(),
    items=[*THROWN, "salve", "handbell", "incense"],
    thrown=THROWN,
    gifts="brand salamander pyre cinders flash rendering backdraft sparks hearth sunrise sweep ram "
          "thunder momentum clapper riposte poise peal recoil carillon lunge skirmish slippers owl "
          "vanish cutthroat matador shroud dread eclipse crucible lullaby darklamp".split(),
    grounds="floor door water current-n current-e current-s current-w sluice oil vat rack fire "
            "smoke bones niche spikes chasm mould swing hanging-bell sconce lit-sconce brazier "
            "lit-brazier lamp shrine altar taper dripping".split())
ARENA = ["mode arena", *RING]


def arenas() -> Iterator[Plan]:
    heroes = cycle(HEROES)
    for monster in THINGS.monsters:
        yield Plan(f"monster-{monster.lower()}", [next(heroes), *ARENA], brawler, 48,
                   replace(THINGS, monsters=[monster]))
    for item in THINGS.items:
        yield Plan(f"item-{item}", [next(heroes), *ARENA], brawler, 48,
                   replace(THINGS, items=[item]))
    for gift in THINGS.gifts:
        yield Plan(f"gift-{gift}", [next(heroes), *ARENA], brawler, 48, THINGS, [f"give {gift}"])
    for hour in range(9):
        gifts = [f"give {gift}" for gift in Random(hour).sample(THINGS.gifts, 10)]
        yield Plan(f"melee-{hour}", [next(heroes), f"hour {hour}", *ARENA], brawler, 96, THINGS,
                   gifts)
    for number, hero in enumerate(HEROES * 2, 1):
        yield Plan(f"keys-{number}", [hero, *ARENA], keyboarder, 48, THINGS)


def levels() -> Iterator[Plan]:
    for level in range(1, 7):
        yield Plan(f"levels-{level}", [f"level {level}"], sampler, 96, THINGS, tries=1)
    yield Plan("levels-last-hour", ["hour 8", "level 5"], sampler, 24, THINGS, tries=1)
    for name, line in EVERY_MAP.items():
        yield Plan(f"travel-{name}", [line], wayfarer, 96, THINGS, tries=1)
        yield Plan(f"roam-{name}", ["mode arena", line], wayfarer, 36, THINGS, tries=1)
        yield Plan(f"levels-{name}", [*CELL * 3, line, "level 4"] if name != "dungeon" else [],
                   sampler, 12, THINGS, tries=1)
    for number in range(1, 9):
        yield Plan(f"travel-floor-{number}", [f"level {1 + number % 5}"], wayfarer, 96, THINGS,
                   [f"give {gift}" for gift in THINGS.gifts], tries=1)
    yield Plan("levels-tiny", RING, sampler, 12, THINGS, tries=1)


PLANS = [*arenas(), *levels()]
