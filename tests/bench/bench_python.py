#!/usr/bin/env python3
"""Steps a second from Python, beside a SyncVectorEnv of environments that do nothing.

It needs the package installed: `pip install . && python3 tests/bench/bench_python.py`.
"""
import time

import gymnasium
import numpy as np

import obx

GAMES, BATCHES, RUNS = 256, 200, 7


class Idle(gymnasium.Env):
    observation_space = gymnasium.spaces.Box(0, 1, (1,), np.float32)
    action_space = gymnasium.spaces.Discrete(2)
    nothing = np.zeros(1, np.float32)

    def reset(self, *, seed=None, options=None):
        return self.nothing, {}

    def step(self, action):
        return self.nothing, 0.0, False, False, {}


def idle():
    envs = gymnasium.vector.SyncVectorEnv([Idle] * GAMES)
    envs.reset()
    actions = np.zeros(GAMES, np.int64)
    while True:
        envs.step(actions)
        yield


def vector(threads):
    envs = gymnasium.make_vec("obx/Dungeon-v0", num_envs=GAMES, threads=threads)
    rng = np.random.default_rng(1)
    info = envs.reset(seed=1)[1]
    while True:
        info = envs.step(obx.random_actions(info["action_mask"], rng))[4]
        yield


def single():
    env = gymnasium.make("obx/Dungeon-v0")
    rng = np.random.default_rng(1)
    info = env.reset(seed=1)[1]
    while True:
        for luck in rng.random(GAMES).tolist():
            allowed = info["action_mask"].nonzero()[0]
            _, _, terminated, truncated, info = env.step(allowed[int(luck * len(allowed))])
            if terminated or truncated:
                info = env.reset()[1]
        yield


def main():
    rows = {"256 that do nothing": (idle(), time.process_time),
            "256 of obx": (vector(1), time.process_time),
            "one of obx": (single(), time.process_time),
            "256 on 1 thread, by the clock": (vector(1), time.perf_counter),
            "256 on 2 threads, by the clock": (vector(2), time.perf_counter)}
    best = dict.fromkeys(rows, 0.0)
    for _ in range(RUNS):
        for name, (batches, clock) in rows.items():
            began = clock()
            for _ in range(BATCHES):
                next(batches)
            best[name] = max(best[name], GAMES * BATCHES / (clock() - began))
    baseline = next(iter(best.values()))
    for name, rate in best.items():
        print(f"{name:32} {rate:8.0f} a second, {rate / baseline:.2f} of the first")


if __name__ == "__main__":
    main()
