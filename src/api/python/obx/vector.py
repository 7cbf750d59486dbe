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
from obx.ledger import Flags, Ledger
from obx.spaces import Observation, Path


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

        self._ledger = Ledger(self._batch, -1 if max_episode_steps is None else max_episode_steps)
        self._generators: dict[int, np.random.Generator] = {}
        self._everyone = np.ones(num_envs, np.bool_)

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
        observations, infos = self._run(acts=False)
        self._ledger.begin(chosen, observations["stats"])
        return observations, infos

    def _spread(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        seeds = range(seed, seed + self.num_envs) if isinstance(seed, (int, np.integer)) else seed
        if len(seeds) != self.num_envs:
            raise ValueError(f"there are {len(seeds)} seeds for {self.num_envs} environments")
        return [None if each is None else library.check_seed(each) for each in seeds]

    def _run(self, acts: bool) -> tuple[Observation, dict[str, Any]]:
        grids, stats, masks = self._batch.run(acts)
        return ({"grid": grids, "stats": stats},
                {"action_mask": masks, "_action_mask": self._everyone.copy()})

    def _check(self, actions: ArrayLike) -> NDArray[np.integer[Any]]:
        given = np.asarray(actions)
        if len(self._generators) < self.num_envs:
            raise gymnasium.error.ResetNeeded("reset the environments before the first step")
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise ValueError(f"the actions are {self.num_envs} integers, "
                             f"not {given.dtype} of shape {given.shape}")
        return given

    def step(self, actions: ArrayLike
             ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        self._ledger.order(self._check(actions))
        for nth in self._ledger.ended:
            self._batch.seeds[nth] = spaces.draw_seed(self._generators[nth])
        observations, infos = self._run(acts=True)
        rewards, terminated, truncated = self._ledger.settle(observations["stats"])
        return observations, rewards, terminated, truncated, infos

    def render(self) -> Any:
        return tuple(game.screen() for game in self.games) if self.render_mode == "ansi" else None

    def recording(self, nth: int) -> str:
        """That one's episode so far, as the text of a .replay. It is whole after its last step."""
        return self.games[nth].recording()

    def close_extras(self, **kwargs: Any) -> None:
        self._batch.close()
