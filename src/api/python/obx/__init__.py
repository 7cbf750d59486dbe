"""The roguelike obx for programs that play it. Importing this registers obx/Dungeon-v0."""
import gymnasium

from obx.batch import random_actions
from obx.env import DungeonEnv
from obx.game import Game
from obx.library import version
from obx.spaces import Observation
from obx.vector import DungeonVectorEnv

__all__ = ["DungeonEnv", "DungeonVectorEnv", "Game", "Observation", "random_actions"]
__version__ = version()

gymnasium.register("obx/Dungeon-v0", entry_point="obx:DungeonEnv",
                   vector_entry_point="obx:DungeonVectorEnv", max_episode_steps=5000)
