"""What the single and the vector environment share: options, spaces and seeds."""
import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from obx.game import Game

Observation = dict[str, NDArray[Any]]
Path = str | os.PathLike[str]

RENDER_MODES = ["ansi"]
_LAYER_LISTS = {"ground": "grounds", "item": "items", "monster": "monsters"}
_LAYER_HIGHS = {"visible": 1, "heavy": 1}


def _quote(word: bytes) -> str:
    return '"' + "".join(f"\\x{byte:02x}" for byte in word) + '"'


def make_header(hero: str | None, hour: int, map: Path | Sequence[Path] | None) -> str:
    paths = [map] if isinstance(map, (str, os.PathLike)) else map or []
    if map is not None and not paths:
        raise ValueError("map is an empty list; None plays the generated dungeon")
    lines = ["obx 2", "rules 2", f"hour {_quote(str(hour).encode())}"]
    if hero is not None:
        lines.append(f"hero {_quote(hero.encode())}")
    lines += [f"map {_quote(os.fsencode(os.path.abspath(path)))}" for path in paths]
    return "\n".join(lines)


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode is None or 'ansi', not {mode!r}")
    return mode


def observation_space(game: Game, radius: int) -> spaces.Dict:
    high = np.empty(game.grid_shape(radius), np.uint8)
    for nth, layer in enumerate(game.names["layers"]):
        if layer in _LAYER_LISTS:
            high[nth] = len(game.names[_LAYER_LISTS[layer]]) - 1
        else:
            high[nth] = _LAYER_HIGHS.get(layer, 255)
    limits = np.iinfo(np.int32)
    return spaces.Dict({
        "grid": spaces.Box(0, high, dtype=np.uint8),
        "stats": spaces.Box(limits.min, limits.max, (len(game.names["stats"]),), np.int32)})


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.bit_generator.random_raw())
