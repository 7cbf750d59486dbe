"""One game, with no Gymnasium round it."""
import ctypes
from collections.abc import Callable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from obx import library
from obx.library import c, check

DEFAULT_RADIUS = 7


class Game:
    """A game from the header of a script, or from a whole recording. For one thread at a time."""

    def __init__(self, script: str = "obx 2\nrules 2\n") -> None:
        self._adopt(c.obx_new(library.encode(script)))
        #: For each of library.LISTS, the names in the order of their ids.
        self.names: dict[str, tuple[str, ...]] = {
            kind: tuple(library.text(c.obx_name(self.handle, nth, id))
                        for id in range(c.obx_count(self.handle, nth)))
            for nth, kind in enumerate(library.LISTS)}

    def _adopt(self, handle: int | None) -> None:
        if handle is None:
            library.fail()
        self.handle = handle

    def __del__(self, free: Callable[[int | None], None] = c.obx_free) -> None:
        # The argument keeps the function while the interpreter takes this module apart.
        free(getattr(self, "handle", None))

    def clone(self) -> "Game":
        """An independent game at the same moment."""
        twin = object.__new__(type(self))
        twin._adopt(c.obx_clone(self.handle))
        twin.names = self.names
        return twin

    def __copy__(self) -> "Game":
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Game":
        return self.clone()

    def __reduce__(self) -> tuple[type["Game"], tuple[str]]:
        return type(self), (self.recording(),)

    def restore(self, other: "Game") -> None:
        """Goes to the moment at which a clone stands. It is quicker than cloning."""
        check(c.obx_copy(self.handle, other.handle))

    def reset(self, seed: SupportsIndex) -> None:
        check(c.obx_reset(self.handle, library.check_seed(seed)))

    def legal_actions(self) -> list[int]:
        """Empty once the game is over."""
        actions = (ctypes.c_int32 * len(self.names["actions"]))()
        return actions[:check(c.obx_legal_actions(self.handle, actions, len(actions)))]

    def step(self, action: SupportsIndex) -> bool:
        """False, with nothing changed, if the action cannot be done now."""
        number = library.within("an action", action, 0, len(self.names["actions"]) - 1)
        return check(c.obx_step(self.handle, number)) == library.OK

    def command(self, line: str) -> bool:
        """A line of a script, such as "use knife 10 7" or "explore". False if it stops short."""
        return check(c.obx_command(self.handle, library.encode(line))) == library.OK

    def observe(self, radius: int = DEFAULT_RADIUS
                ) -> tuple[NDArray[np.uint8], NDArray[np.int32], NDArray[np.int8]]:
        """The grid, the stats and the mask of actions, in new arrays."""
        grid = np.empty(self.grid_shape(radius), np.uint8)
        stats = np.empty(len(self.names["stats"]), np.int32)
        mask = np.empty(len(self.names["actions"]), np.int8)
        check(c.obx_observe(self.handle, radius, address(grid), address(stats), address(mask)))
        return grid, stats, mask

    def grid_shape(self, radius: int) -> tuple[int, int, int]:
        side = 2 * library.within("a radius", radius, 0, library.RADIUS_LIMIT) + 1
        return len(self.names["layers"]), side, side

    def hash(self) -> int:
        value = ctypes.c_uint64()
        check(c.obx_hash(self.handle, value))
        return value.value

    def recording(self) -> str:
        """The game since its start or reset, as the text of a .replay."""
        return library.text(c.obx_recording(self.handle))

    def screen(self) -> str:
        return library.text(c.obx_screen(self.handle))


def address(array: NDArray[Any]) -> int:
    """Of a contiguous, writable array, in a quarter of the time of `array.ctypes.data`."""
    return ctypes.addressof(ctypes.c_char.from_buffer(array.data))
