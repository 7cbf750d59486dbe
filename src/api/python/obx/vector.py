"""obx/Dungeon-v0, many at once."""
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from obx import library, spaces
from obx.batch import Batch
from obx.game import DEFAULT_RADIUS
from obx.spaces import Observation, Path

Flags = NDArray[np.bool_]


class DungeonVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Gives just what a SyncVectorEnv of DungeonEnv would, from one C call for each thread.

    The step after an episode's last ignores its action, and starts the next episode.
    """

    metadata = {"render_modes": spaces.RENDER_MODES, "render_fps": 8,
                "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, hero: str | None = None, hour: int = 0,
                 map: Path | Sequence[Path] | None = None, radius: int = DEFAULT_RADIUS,
                 render_mode: str | None = None, max_episode_steps: int | None = None,
                 threads: int = 1) -> None:
        if num_envs < 1 or threads < 1:
            raise ValueError("num_envs and threads are at least 1")
        if max_episode_steps is not None and max_episode_steps < 1 and max_episode_steps != -1:
            raise ValueError("max_episode_steps is at least 1, or -1 for no limit")
        self.num_envs = num_envs
        self.render_mode = spaces.check_render_mode(render_mode)
        self._batch = Batch(spaces.make_header(hero, hour, map), num_envs, radius, threads)
        self.games = self._batch.games
        self.names = self.games[0].names
        self.single_observation_space = spaces.observation_space(self.games[0], radius)
        self.single_action_space = gymnasium.spaces.Discrete(len(self.names["actions"]))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

        self._status_at = self.names["stats"].index("status")
        self._score_at = self.names["stats"].index("score")
        self._step_limit = -1 if max_episode_steps is None else max_episode_steps
        self._generators: dict[int, np.random.Generator] = {}
        self._scores: NDArray[np.float64] = np.zeros(num_envs)
        self._everyone = np.ones(num_envs, np.bool_)
        self._clock = 0
        self._deadlines = np.zeros(num_envs, np.int64)  # the clock at which each is truncated
        self._ended: list[int] = []

    def reset(self, *, seed: int | Sequence[int | None] | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observation, dict[str, Any]]:
        """One seed gives seed, seed + 1 and so on. `options={"reset_mask": flags}` resets some."""
        chosen = np.asarray((options or {}).get("reset_mask", self._everyone))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask is an array of {self.num_envs} booleans")
        seeds = self._spread(seed)
        for nth in np.flatnonzero(chosen).tolist():
            own = seeds[nth]
            if own is not None or nth not in self._generators:
                self._generators[nth] = seeding.np_random(own)[0]
            self.games[nth].reset(spaces.draw_seed(self._generators[nth]) if own is None else own)
        self._deadlines[chosen] = self._clock + self._step_limit
        self._ended = [nth for nth in self._ended if not chosen[nth]]
        return self._run(acts=False)

    def _spread(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        seeds = range(seed, seed + self.num_envs) if isinstance(seed, (int, np.integer)) else seed
        if len(seeds) != self.num_envs:
            raise ValueError(f"there are {len(seeds)} seeds for {self.num_envs} environments")
        return [None if each is None else library.check_seed(each) for each in seeds]

    def _run(self, acts: bool) -> tuple[Observation, dict[str, Any]]:
        grids, stats, masks = self._batch.run(acts)
        self._scores = stats[:, self._score_at].astype(np.float64)
        return ({"grid": grids, "stats": stats},
                {"action_mask": masks, "_action_mask": self._everyone.copy()})

    def _check(self, actions: ArrayLike) -> NDArray[np.integer[Any]]:
        given, count = np.asarray(actions), len(self.names["actions"])
        if len(self._generators) < self.num_envs:
            raise gymnasium.error.ResetNeeded("reset the environments before the first step")
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise ValueError(f"the actions are {self.num_envs} integers, "
                             f"not {given.dtype} of shape {given.shape}")
        # Without their signs, negative numbers are the largest.
        library.within("an action", given.item(given.astype(np.uint64).argmax()), 0, count - 1)
        return given

    def step(self, actions: ArrayLike
             ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        batch, before = self._batch, self._scores
        batch.orders[:] = self._check(actions)
        for nth in self._ended:
            batch.orders[nth] = library.RESET
            batch.seeds[nth] = spaces.draw_seed(self._generators[nth])
        observations, infos = self._run(acts=True)
        rewards = self._scores - before
        self._clock += 1
        for nth in self._ended:
            rewards[nth] = 0
            self._deadlines[nth] = self._clock + self._step_limit
        terminated = observations["stats"][:, self._status_at].astype(np.bool_)
        truncated = self._deadlines == self._clock
        self._ended = (terminated | truncated).nonzero()[0].tolist()
        return observations, rewards, terminated, truncated, infos

    def render(self) -> Any:
        return tuple(game.screen() for game in self.games) if self.render_mode == "ansi" else None

    def recording(self, nth: int) -> str:
        """That one's episode so far, as the text of a .replay. It is whole after its last step."""
        return self.games[nth].recording()

    def close_extras(self, **kwargs: Any) -> None:
        self._batch.close()
