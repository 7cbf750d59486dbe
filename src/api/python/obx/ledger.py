"""The rewards and ends of many episodes, kept by ledger.c."""
import ctypes
from ctypes import c_int64, c_size_t, c_void_p
from typing import Any

import numpy as np
from numpy.typing import NDArray

from obx import library
from obx.batch import Batch
from obx.game import address
from obx.library import c

Flags = NDArray[np.bool_]


class _Fields(ctypes.Structure):
    _fields_ = (("game_count", c_size_t), ("stat_count", c_size_t), ("status_at", c_size_t),
                ("score_at", c_size_t), ("action_count", c_size_t), ("step_limit", c_int64),
                ("orders", c_void_p), ("scores", c_void_p), ("steps", c_void_p),
                ("rewards", c_void_p), ("terminated", c_void_p), ("truncated", c_void_p),
                ("ended", c_void_p))


class Ledger:
    def __init__(self, batch: Batch, step_limit: int) -> None:
        count, names = len(batch.games), batch.games[0].names
        self._batch = batch
        self._action_count = len(names["actions"])
        self._score_at = names["stats"].index("score")
        self._scores = np.zeros(count, np.int32)
        self._steps = np.zeros(count, np.int64)
        self._rewards = np.zeros(count, np.float64)
        self._terminated = np.zeros(count, np.bool_)
        self._truncated = np.zeros(count, np.bool_)
        self._ended = np.zeros(count, np.int64)
        self._fields = _Fields(
            count, len(names["stats"]), names["stats"].index("status"), self._score_at,
            self._action_count, step_limit, address(batch.orders), address(self._scores),
            address(self._steps), address(self._rewards), address(self._terminated),
            address(self._truncated), address(self._ended))
        self._handle = ctypes.addressof(self._fields)
        #: The games whose next order starts a new episode.
        self.ended: list[int] = []

    def begin(self, chosen: Flags, stats: NDArray[np.int32]) -> None:
        """The chosen games have been reset."""
        self._scores[:] = stats[:, self._score_at]
        self._steps[chosen] = 0
        self.ended = [nth for nth in self.ended if not chosen[nth]]

    def order(self, actions: NDArray[np.integer[Any]]) -> None:
        """Fills the batch's orders."""
        wrong = c.obx_python_order(self._handle, actions.astype(np.int64, copy=False).tobytes())
        if wrong >= 0:
            library.within("an action", actions.item(wrong), 0, self._action_count - 1)

    def settle(self, stats: NDArray[np.int32]) -> tuple[NDArray[np.float64], Flags, Flags]:
        """The step's rewards, and which episodes it terminated and truncated."""
        self.ended = self._ended[:c.obx_python_settle(self._handle, address(stats))].tolist()
        return self._rewards.copy(), self._terminated.copy(), self._truncated.copy()
