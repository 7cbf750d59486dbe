"""Which games make_traces.py plays for rules 1."""
from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from random import Random

from trace_game import Game
from trace_players import (Things, adventurer, arena_typist, gladiator, rambler, surveyor,
                           traveller, typist)

Player = Callable[[Game, Random, Things], None]

RULES_1 = Things(
    monsters="rat archer boar gargoyle squib magpie cantor echo warden gaffer lamplighter tallow "
             "thurifer hush Sexton".split(),
    items="salve knife firepot eye chart handbell poppy mirror seeds flask caltrops hook "
          "candle".split(),
    thrown="knife firepot eye poppy mirror flask caltrops hook".split(),
    gifts="lunge sweep skirmish ram whirl momentum thunder salamander slippers poise vigil juggler "
          "heart riposte vault".split(),
    grounds="floor door grass grass stubble water fire spikes chasm".split())

SHIPPED = {name.split(".")[0]: f"map ../../../maps/{name}" for name in [
    "harbour.tmj", "hermitage.obx", "keep.obx", "minster.obx", "nautilus.obx", "orchard.json",
    "skerries.obx", "undercity.obx", "vale"]}
EVERY_MAP = {**SHIPPED, "endless": "map endless", "dungeon": "# the generated dungeon"}
CELL = ["map inline", "|1111", "|1S01", "|1111", "end"]
RING = ["map inline", "|111111111111111", "|100000000000001", "|100000000010001",
        "|100100000000001", "|100000000000001", "|1000000S0000001", "|100000000011101",
        "|100110000000001", "|100000000000001", "|111111111111111", "end"]


@dataclass(frozen=True)
class Plan:
    name: str
    header: list[str]
    player: Player
    moves: int
    things: Things = RULES_1
    opening: list[str] = field(default_factory=list)
    tries: int = 3  # at each stretch of the game that costs health


def journeys() -> Iterator[Plan]:
    for name, line in EVERY_MAP.items():
        yield Plan(f"walk-{name}", ["mode walk", line], traveller, 40)
        yield Plan(f"travel-{name}", [line], traveller, 120)
    levels = [SHIPPED["keep"], SHIPPED["vale"], *RING]
    yield Plan("walk-campaign", ["mode walk", *levels], traveller, 80)
    for number in range(1, 5):
        yield Plan(f"travel-dungeon-{number}", [], traveller, 120)
        yield Plan(f"travel-endless-{number}", ["map endless"], traveller, 80)
    for name in ["dungeon", "vale", "undercity", "harbour"]:
        yield Plan(f"paths-{name}", ["mode walk", EVERY_MAP[name]], surveyor, 150)
    for number in range(1, 5):
        yield Plan(f"paths-endless-{number}", ["mode walk", "map endless"], surveyor, 60)
    for number, name in enumerate(["map maps/gallery.obx"] * 2 + ["map endless"], 1):
        yield Plan(f"ramble-{number}", CELL * 7 + [name, *CELL], rambler, 130, tries=8,
                   opening=["move e", "descend"] * 7)


def adventures() -> Iterator[Plan]:
    for number in range(1, 4):
        yield Plan(f"dungeon-{number}", [], adventurer, 900, tries=12)
    levels = [SHIPPED[name] for name in ["hermitage", "orchard", "keep"]]
    yield Plan("campaign", levels, adventurer, 300, tries=8)
    # Cells of two squares lead quickly to a map at any depth.
    for depth, name in enumerate(["minster", "vale", "keep", "undercity", "harbour", "skerries",
                                  "endless", "nautilus"], 2):
        yield Plan(f"deep-{name}", CELL * (depth - 1) + [EVERY_MAP[name]], adventurer, 90)


def arenas() -> Iterator[Plan]:
    arena = ["mode arena", *RING]
    for monster in RULES_1.monsters:
        yield Plan(f"monster-{monster.lower()}", arena, gladiator, 70,
                   replace(RULES_1, monsters=[monster]))
    for item in RULES_1.items:
        yield Plan(f"item-{item}", arena, gladiator, 50, replace(RULES_1, items=[item]))
    for gift in RULES_1.gifts:
        yield Plan(f"gift-{gift}", arena, gladiator, 60, opening=[f"give {gift}"])
    for number, name in enumerate(["dungeon", "keep", "endless", "orchard"]):
        gifts = [f"give {gift}" for gift in Random(number).sample(RULES_1.gifts, 10)]
        yield Plan(f"melee-{name}", ["mode arena", EVERY_MAP[name]], gladiator, 100, opening=gifts)


def typing() -> Iterator[Plan]:
    for name in ["dungeon", "keep", "harbour", "endless"]:
        yield Plan(f"keys-{name}", [EVERY_MAP[name]], typist, 100)
    for name in ["orchard", "vale"]:
        yield Plan(f"keys-walk-{name}", ["mode walk", SHIPPED[name]], typist, 70)
    yield Plan("keys-campaign", CELL * 3 + RING * 4, typist, 150)
    for number in range(1, 7):
        yield Plan(f"keys-arena-{number}", ["mode arena", *RING], arena_typist, 110,
                   opening=[f"give {item}" for item in RULES_1.items[number % 2::2]])


PLANS = [*journeys(), *adventures(), *arenas(), *typing()]
