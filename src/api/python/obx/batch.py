"""Many games in one call into the library."""
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import pairwise
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from obx.game import Game, address
from obx.library import c, check


class Batch:
    """Each thread steps its own stretch of the games, which has its own copy of the maps."""

    def __init__(self, header: str, count: int, radius: int, threads: int) -> None:
        threads = min(threads, count)
        self._stretches = list(pairwise(count * nth // threads for nth in range(threads + 1)))
        games: list[Game] = []
        for start, end in self._stretches:
            first = Game(header)
            games += [first] + [first.clone() for _ in range(start + 1, end)]
        self.games = tuple(games)
        self._handles = np.array([game.handle for game in games], np.uintp)
        self._radius = radius
        self._grid_shape = (count, *games[0].grid_shape(radius))
        self._stats_shape = (count, len(games[0].names["stats"]))
        self._mask_shape = (count, len(games[0].names["actions"]))
        self._pool = ThreadPoolExecutor(threads - 1) if threads > 1 else None

    def __reduce__(self) -> NoReturn:
        # A copy would go on stepping the games of the original, through their addresses.
        raise TypeError("a batch cannot be copied or pickled, but each of its games can")

    def run(self, actions: NDArray[np.int32] | None, seeds: NDArray[np.uint64]
            ) -> tuple[NDArray[np.uint8], NDArray[np.int32], NDArray[np.int8]]:
        """obx_batch, into new arrays. Those given are contiguous, with an entry for each game."""
        grids = np.empty(self._grid_shape, np.uint8)
        stats = np.empty(self._stats_shape, np.int32)
        masks = np.empty(self._mask_shape, np.int8)

        def run_stretch(start: int, end: int) -> None:
            def part(array: NDArray[Any] | None) -> int | None:
                return None if array is None else address(array) + start * array.strides[0]

            check(c.obx_batch(part(self._handles), end - start, part(actions), part(seeds),
                              self._radius, part(grids), part(stats), part(masks)))

        if self._pool is None:
            run_stretch(0, len(self.games))
            return grids, stats, masks
        others = [self._pool.submit(run_stretch, *stretch) for stretch in self._stretches[1:]]
        try:
            run_stretch(*self._stretches[0])
        finally:
            wait(others)
        for other in others:
            other.result()
        return grids, stats, masks

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown()
            self._pool = None


def random_actions(masks: NDArray[np.int8], generator: np.random.Generator) -> NDArray[np.intp]:
    """For each row of masks, one of the actions that it allows, evenly; 0 where there is none."""
    count, width = masks.shape
    allowed = np.flatnonzero(masks != 0)
    starts = np.searchsorted(allowed, np.arange(0, (count + 1) * width, width))
    choices = starts[1:] - starts[:-1]
    picks = starts[:-1] + (generator.random(count) * choices).astype(np.intp)
    return np.where(choices > 0, np.append(allowed, 0)[picks] % width, 0)
