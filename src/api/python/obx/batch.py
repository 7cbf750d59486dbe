"""Many games in one call into the library."""
import os
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import pairwise
from typing import NamedTuple, NoReturn

import numpy as np
from numpy.typing import NDArray

from obx.game import Game, address
from obx.library import c, check

Arrays = tuple[NDArray[np.uint8], NDArray[np.int32], NDArray[np.int8]]


class _Stretch(NamedTuple):
    """The games of one thread, and the addresses of their parts of the batch's own arrays."""
    start: int
    length: int
    handles: int
    orders: int
    seeds: int


class Batch:
    """Each thread steps its own stretch of the games, which has its own copy of the maps."""

    def __init__(self, header: str, count: int, radius: int, threads: int) -> None:
        threads = min(threads, count)
        bounds = list(pairwise(count * nth // threads for nth in range(threads + 1)))
        games: list[Game] = []
        for start, end in bounds:
            first = Game(header)
            games += [first] + [first.clone() for _ in range(start + 1, end)]
        self.games = tuple(games)
        self._handles = np.array([game.handle for game in games], np.uintp)
        #: What `run` gives each game: an action, or OBX_RESET and a seed.
        self.orders = np.zeros(count, np.int32)
        self.seeds = np.zeros(count, np.uint64)
        self._stretches = [_Stretch(start, end - start, address(self._handles[start:]),
                                    address(self.orders[start:]), address(self.seeds[start:]))
                           for start, end in bounds]
        self._radius = radius
        self._grid_shape = (count, *games[0].grid_shape(radius))
        self._stats_shape = (count, len(games[0].names["stats"]))
        self._mask_shape = (count, len(games[0].names["actions"]))
        self._pool = ThreadPoolExecutor(threads - 1) if threads > 1 else None
        self._pid = os.getpid()

    def __reduce__(self) -> NoReturn:
        # A copy would go on stepping the games of the original, through their addresses.
        raise TypeError("a batch cannot be copied or pickled, but each of its games can")

    def run(self, acts: bool) -> Arrays:
        """obx_batch, into new grids, stats and masks. Unless it acts, it only observes."""
        arrays = (np.empty(self._grid_shape, np.uint8), np.empty(self._stats_shape, np.int32),
                  np.empty(self._mask_shape, np.int8))
        if self._pool is None:
            for stretch in self._stretches:
                self._run_stretch(stretch, acts, arrays)
            return arrays
        if self._pid != os.getpid():  # a fork leaves the threads behind
            self._pool, self._pid = ThreadPoolExecutor(len(self._stretches) - 1), os.getpid()
        others = [self._pool.submit(self._run_stretch, stretch, acts, arrays)
                  for stretch in self._stretches[1:]]
        try:
            self._run_stretch(self._stretches[0], acts, arrays)
        finally:
            wait(others)
        for other in others:
            other.result()
        return arrays

    def _run_stretch(self, stretch: _Stretch, acts: bool, arrays: Arrays) -> None:
        start, length, handles, orders, seeds = stretch
        grids, stats, masks = arrays
        check(c.obx_batch(handles, length, orders if acts else None, seeds, self._radius,
                          address(grids) + start * grids.strides[0],
                          address(stats) + start * stats.strides[0],
                          address(masks) + start * masks.strides[0]))

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown()
            self._pool = None


def random_actions(masks: NDArray[np.int8], generator: np.random.Generator) -> NDArray[np.int64]:
    """For each row of masks, one of the actions that it allows, evenly; 0 where there is none."""
    if masks.ndim != 2:
        raise ValueError("masks has a row for each environment; for one, "
                         "use env.action_space.sample(mask)")
    count, width = masks.shape
    is_plain = masks.flags.carray and masks.itemsize == 1
    flags = masks if is_plain else masks.astype(np.bool_, order="C")
    luck = generator.random(count)
    picks = np.zeros(count, np.int64)
    if flags.size > 0:
        c.obx_python_pick(address(flags), count, width, address(luck), address(picks))
    return picks
