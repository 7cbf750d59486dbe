import copy
import pathlib
import subprocess
import multiprocessing
import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import obx

ROOT = pathlib.Path(__file__).parents[2]


def make(count, **options):
    return gymnasium.make_vec("obx/Dungeon-v0", num_envs=count, **options)


def assert_same(ours, theirs):
    assert data_equivalence(ours, theirs, exact=True)


@pytest.mark.parametrize("threads", [1, 3, 9])
@pytest.mark.parametrize("options", [{"hour": 8}, {"map": ROOT / "maps" / "vale", "radius": 2}])
def test_it_gives_what_a_sync_vector_does(threads, options):
    ours = make(5, max_episode_steps=60, threads=threads, **options)
    theirs = make(5, max_episode_steps=60, vectorization_mode="sync", **options)
    assert isinstance(ours, obx.DungeonVectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space,
                                                           theirs.action_space)
    rng = np.random.default_rng(1)
    result = ours.reset(seed=10)
    assert_same(result, theirs.reset(seed=10))
    for _ in range(200):
        actions = obx.random_actions(result[-1]["action_mask"], rng)
        actions[0] = rng.integers(ours.single_action_space.n)
        result = ours.step(actions)
        assert_same(result, theirs.step(actions))
    assert result[0] in ours.observation_space
    assert_same(ours.reset(), theirs.reset())
    some, seeds = np.array([True, False, True, False, False]), [3, None, None, None, None]
    assert_same(ours.reset(seed=seeds, options={"reset_mask": some})[0],
                theirs.reset(seed=seeds, options={"reset_mask": some})[0])
    ours.close()


def test_the_step_after_a_win_starts_again(replay, quest):
    envs = make(2, map=quest, render_mode="ansi")
    first, _ = envs.reset(seed=1)
    actions = [envs.names["actions"].index(name) for name in ("move e", "move w")]
    envs.step(actions)
    _, rewards, terminated, _, _ = envs.step(actions)
    assert terminated.tolist() == [True, False]
    assert rewards.tolist() == [replay(envs.recording(0))["score"], 0]
    observations, rewards, terminated, _, _ = envs.step(actions)
    assert_same(observations["grid"], first["grid"])
    assert not rewards.any() and not terminated.any()
    assert ["@" in screen for screen in envs.render()] == [True, True]


def test_gymnasiums_wrappers_take_it(quest):
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(make(2, map=quest))
    envs = gymnasium.wrappers.vector.FlattenObservation(envs)
    envs.reset(seed=1)
    east = np.full(2, envs.unwrapped.names["actions"].index("move e"))
    envs.step(east)
    assert envs.step(east)[4]["episode"]["l"].tolist() == [2, 2]


def test_bad_calls_are_refused_and_change_nothing():
    envs = make(2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([8, 8])
    envs.reset(seed=1)
    before = envs.recording(0)
    for actions in [8], [8, -1], [8, 2**32 + 8], [8.0, 8.0], [[8, 8]], np.full(2, 2**63, "u8"):
        with pytest.raises(ValueError, match="action"):
            envs.step(actions)
    for seed in [1], [1, -1], 2**64 - 1:
        with pytest.raises(ValueError, match="seed"):
            envs.reset(seed=seed)
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.deepcopy(envs)
    assert envs.recording(0) == before


def test_an_empty_campaign_and_a_single_mask_are_refused():
    with pytest.raises(ValueError, match="empty list"):
        make(2, map=[])
    with pytest.raises(ValueError, match="a row for each"):
        obx.random_actions(np.ones(9, np.int8), np.random.default_rng())


def test_threads_go_on_after_a_fork():
    envs = make(4, threads=2)
    envs.reset(seed=1)
    child = multiprocessing.get_context("fork").Process(target=envs.step, args=([8] * 4,))
    child.start()
    child.join(60)
    child.kill()
    assert child.exitcode == 0
    envs.close()


def test_another_thread_runs_during_a_step():
    envs = make(64, radius=64)
    envs.reset(seed=1)
    go, ran = threading.Event(), threading.Event()
    thread = threading.Thread(target=lambda: go.wait() and ran.set())
    thread.start()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # so only giving the GIL up lets the thread run
    try:
        go.set()
        assert any(envs.step([8] * 64) and ran.is_set() for _ in range(2000))
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def test_random_actions_are_the_allowed_ones_evenly():
    masks = np.tile(np.array([[0, 1, 0, 1], [0, 0, 1, 0], [0, 0, 0, 0]], np.int8), (1000, 1))
    actions = obx.random_actions(masks, np.random.default_rng(1)).reshape(1000, 3)
    assert [set(column) for column in actions.T.tolist()] == [{1, 3}, {2}, {0}]
    assert 450 < (actions[:, 0] == 1).sum() < 550


def test_random_actions_reach_every_flag_of_a_wide_row():
    allowed = [0, 15, 16, 31, 100, 239, 240, 299]
    masks = np.zeros((2000, 300), np.int8)
    masks[:, allowed] = 1
    counts = np.bincount(obx.random_actions(masks, np.random.default_rng(1)))
    assert counts.nonzero()[0].tolist() == allowed
    assert counts[allowed].min() > 200


@pytest.mark.parametrize("dtype", ["i1", "u8", ">i4", ">i8"])
def test_actions_may_be_any_array_of_integers(dtype):
    ours, theirs = make(3), make(3)
    ours.reset(seed=1)
    theirs.reset(seed=1)
    actions = np.array([2, 0, 4, 0, 8, 0], dtype)[::2]
    actions.flags.writeable = False
    assert_same(ours.step(actions), theirs.step([2, 4, 8]))


def test_the_example_trains():
    command = [sys.executable, ROOT / "docs" / "learn.py", "8192", "1"]
    said = subprocess.check_output(command, text=True)
    assert [line.split(":")[0] for line in said.splitlines()] == ["random", "trained"]
