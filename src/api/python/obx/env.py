"""obx/Dungeon-v0."""
import copy
from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from obx import library, spaces
from obx.game import DEFAULT_RADIUS, Game
from obx.spaces import Observation, Path


class DungeonEnv(gymnasium.Env[Observation, SupportsIndex]):
    """The reward is the change in score, and an episode ends in death or a win.

    An action that `info["action_mask"]` leaves out changes nothing.
    """

    metadata = {"render_modes": spaces.RENDER_MODES, "render_fps": 8}

    def __init__(self, hero: str | None = None, hour: int = 0,
                 map: Path | Sequence[Path] | None = None, radius: int = DEFAULT_RADIUS,
                 render_mode: str | None = None) -> None:
        self.game = Game(spaces.make_header(hero, hour, map))
        self.names = self.game.names
        self.radius = radius
        self.render_mode = spaces.check_render_mode(render_mode)
        self.observation_space = spaces.observation_space(self.game, radius)
        self.action_space = gymnasium.spaces.Discrete(len(self.names["actions"]))
        self._status_at = self.names["stats"].index("status")
        self._score_at = self.names["stats"].index("score")
        self._score = 0

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None
              ) -> tuple[Observation, dict[str, Any]]:
        """With a seed, the dungeon of that seed; without, one drawn from `np_random`."""
        seed = None if seed is None else library.check_seed(seed)
        super().reset(seed=seed)
        self.game.reset(spaces.draw_seed(self.np_random) if seed is None else seed)
        grid, stats, mask = self.game.observe(self.radius)
        self._score = stats.item(self._score_at)
        return {"grid": grid, "stats": stats}, {"action_mask": mask}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        self.game.step(action)
        grid, stats, mask = self.game.observe(self.radius)
        before, self._score = self._score, stats.item(self._score_at)
        is_over = stats.item(self._status_at) != 0
        return ({"grid": grid, "stats": stats}, float(self._score - before), is_over, False,
                {"action_mask": mask})

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, by the name that learners with masks ask for."""
        return self.game.observe(0)[2].view(np.bool_)

    def render(self) -> Any:
        return self.game.screen() if self.render_mode == "ansi" else None

    def clone(self) -> "DungeonEnv":
        """An independent environment at the same moment, with the same dungeons ahead of it."""
        unchanging = (self.names, self.spec, self.observation_space)
        return copy.deepcopy(self, {id(part): part for part in unchanging})

    def recording(self) -> str:
        """The episode so far, as the text of a .replay."""
        return self.game.recording()
