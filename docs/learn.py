#!/usr/bin/env python3
"""Trains a small actor-critic on obx in plain numpy, and sets it beside random play.

Usage: learn.py [STEPS [ROUNDS]]    ROUNDS of 256 episodes judge each player
"""
import sys
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import obx

Array = NDArray[Any]
GAMES, HORIZON, HIDDEN, DISCOUNT, RATE, ENTROPY = 256, 16, 128, 0.97, 2e-3, 0.01

envs = gymnasium.make_vec("obx/Dungeon-v0", num_envs=GAMES, radius=3, max_episode_steps=500)
assert isinstance(envs, obx.DungeonVectorEnv)
names = envs.names
LAYERS = [names["layers"].index(name) for name in ("monster", "damage", "item")]
GROUNDS = [names["grounds"].index(name) for name in ("none", "wall", "floor", "chasm", "stairs")]
STATS = [names["stats"].index(name) for name in (
    "hp", "danger", "light", "gloom", "goal0.dx", "goal0.dy", "monster0.dx", "monster0.dy",
    "monster0.hp")]
rng = np.random.default_rng(0)


def features(observation: obx.Observation) -> Array:
    grid = observation["grid"].reshape(GAMES, len(names["layers"]), -1)
    planes = [grid[:, 0] == kind for kind in GROUNDS] + [grid[:, layer] > 0 for layer in LAYERS]
    numbers = np.tanh(observation["stats"][:, STATS] / 6)
    return np.concatenate([*planes, numbers, np.ones((GAMES, 1))], axis=1, dtype=np.float32)


def think(inputs: Array, mask: Array) -> tuple[Array, Array, Array, Array]:
    """The hidden layer, each action's probability, an action drawn from those, and the value."""
    hidden = np.maximum(inputs @ weights[0], 0)
    outputs = hidden @ weights[1]
    logits = np.where(mask, outputs[:, 1:], np.float32(-1e4))
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    running = odds.cumsum(axis=1)
    actions = (running > rng.random((GAMES, 1)) * running[:, -1:]).argmax(axis=1)
    return hidden, odds / running[:, -1:], actions, outputs[:, 0]


def train(steps: int) -> None:
    means, squares = [0 * each for each in weights], [0 * each for each in weights]
    observation, info = envs.reset(seed=0)
    for update in range(1, steps // (GAMES * HORIZON) + 1):
        trail = []
        for _ in range(HORIZON):
            inputs, mask = features(observation), info["action_mask"]
            hidden, chances, actions, value = think(inputs, mask)
            observation, reward, terminated, _, info = envs.step(actions)
            trail.append((inputs, hidden, chances, actions, value, mask, reward / 50, terminated))
        target = think(features(observation), info["action_mask"])[3]
        slopes = [0 * each for each in weights]
        for inputs, hidden, chances, actions, value, mask, reward, terminated in reversed(trail):
            target = reward + DISCOUNT * target * ~terminated
            advantage = (target - value)[:, None].astype(np.float32)
            logs = np.log(chances + 1e-9)
            surprise = logs - (chances * logs).sum(axis=1, keepdims=True)
            policy = -chances * (advantage + ENTROPY * surprise)
            policy[np.arange(GAMES), actions] += advantage[:, 0]
            # A finished game allows no action, and has nothing to teach.
            outputs = np.hstack([advantage / 2, policy]) * mask.any(axis=1, keepdims=True)
            slopes[0] += inputs.T @ (outputs @ weights[1].T * (hidden > 0))
            slopes[1] += hidden.T @ outputs
        for weight, slope, mean, square in zip(weights, slopes, means, squares):  # Adam
            mean += 0.1 * (slope - mean)
            square += (slope * slope - square) / min(update, 100)
            weight += RATE * mean / (np.sqrt(square) + 1e-3)


def report(who: str, choose: Callable[[obx.Observation, Array], Array]) -> None:
    """Whole episodes, in dungeons that training has not seen."""
    scores = np.zeros((int(sys.argv[2]) if len(sys.argv) > 2 else 4, GAMES))
    for nth, score in enumerate(scores):
        observation, info = envs.reset(seed=10**6 + nth * GAMES)
        is_playing = np.ones(GAMES, bool)
        while is_playing.any():
            observation, reward, terminated, truncated, info = envs.step(
                choose(observation, info["action_mask"]))
            score += reward * is_playing
            is_playing &= ~(terminated | truncated)
    print(f"{who}: mean score {scores.mean():.1f} +- {scores.std() / scores.size**0.5:.1f}")


width = features(envs.reset()[0]).shape[1]
weights = [rng.standard_normal((width, HIDDEN), np.float32) / width**0.5,
           np.zeros((HIDDEN, 1 + len(names["actions"])), np.float32)]
report("random", lambda _, mask: obx.random_actions(mask, rng))
train(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000_000)
report("trained", lambda observation, mask: think(features(observation), mask)[2])
