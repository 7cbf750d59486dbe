import copy
import pathlib
import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import obx

MAPS = pathlib.Path(__file__).parents[2] / "maps"


def make(**options):
    return gymnasium.make("obx/Dungeon-v0", **options)


def play(env, seed, steps):
    """At random, up to the episode's end. Gives each step's result."""
    env.action_space.seed(seed)
    results = []
    while len(results) < steps and not (results and results[-1][2]):
        mask = env.unwrapped.action_masks().view(np.int8)
        results.append(env.step(env.action_space.sample(mask)))
    return results


@pytest.mark.parametrize("options", [{}, {"render_mode": "ansi", "hero": "chandler", "hour": 8},
                                     {"map": MAPS / "keep.obx", "radius": 0}])
def test_it_passes_check_env_with_no_warning(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(**options).unwrapped)


@pytest.mark.parametrize("seed", [0, 7, 2**64 - 1])
def test_a_seed_gives_the_dungeon_of_that_seed(replay, seed):
    env = make(hero="chandler", hour=2)
    env.reset(seed=seed)
    state = replay(f"rules 2\nhero chandler\nhour 2\nseed {seed}\n")
    assert env.unwrapped.game.hash() == int(state["hash"], 16)


@pytest.mark.parametrize("map", [None, str(MAPS / "harbour.tmj"), MAPS / "vale",
                                 [MAPS / "hermitage.obx", MAPS / "keep.obx"]])
def test_an_episode_replays_and_its_rewards_are_its_score(replay, map):
    env = make(map=map)
    env.reset(seed=1)
    env.reset()
    results = play(env, 1, 1000)
    state = replay(env.unwrapped.recording())
    assert env.unwrapped.game.hash() == int(state["hash"], 16)
    assert sum(result[1] for result in results) == state["score"]
    assert results[-1][2] == (state["status"] != "playing")
    assert all(result[0] in env.observation_space for result in results)


def test_a_quest_is_won_by_its_own_hero(replay, quest):
    env = make(map=quest)
    names = env.unwrapped.names
    observation, _ = env.reset()
    assert names["heroes"][observation["stats"][names["stats"].index("hero")]] == "ropewalker"
    east = names["actions"].index("move e")
    assert env.step(east)[1:4] == (0, False, False)
    _, reward, terminated, truncated, info = env.step(east)
    assert (terminated, truncated, info["action_mask"].any()) == (True, False, False)
    quest.unlink()
    assert reward == replay(env.unwrapped.recording())["score"] > 0


def test_a_masked_action_changes_nothing():
    env = make()
    observation, info = env.reset(seed=3)
    before = env.unwrapped.recording()
    assert info["action_mask"].dtype == np.int8
    for action in np.flatnonzero(info["action_mask"] == 0):
        unchanged = (observation, 0.0, False, False, info)
        assert data_equivalence(env.step(action), unchanged, exact=True)
    assert env.unwrapped.recording() == before


def test_an_episode_is_truncated_at_its_limit(quest):
    env = make(map=quest, max_episode_steps=3)
    env.reset()
    assert [env.step(0)[3] for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize("duplicate", [obx.DungeonEnv.clone, copy.deepcopy,
                                       lambda env: pickle.loads(pickle.dumps(env))])
def test_a_twin_is_independent_and_has_the_same_future(duplicate):
    env = make().unwrapped
    env.reset(seed=5)
    play(env, 1, 20)
    before = env.recording()
    twin = duplicate(env)
    future = play(twin, 2, 50), twin.reset()
    assert env.recording() == before
    assert data_equivalence((play(env, 2, 50), env.reset()), future, exact=True)


def test_render_gives_the_screen():
    env = make(render_mode="ansi")
    env.reset(seed=1)
    assert len(env.render().splitlines()) == 24 and "@" in env.render()


@pytest.mark.parametrize("options, words", [
    ({"hero": "chandlr"}, "did you mean 'chandler'"), ({"hero": "ringer\nhour 3"}, "not a hero"),
    ({"hour": 99}, "an hour is a number from 0"), ({"map": "gone.obx"}, "gone.obx"),
    ({"map": MAPS / "invalid" / "open.obx"}, r"open.obx:\d+:\d+: error: .* \[open\]"),
    ({"radius": 2**32}, "a radius is a number from 0 to 64"), ({"render_mode": "human"}, "ansi")])
def test_a_bad_option_is_named(capfd, options, words):
    with pytest.raises(ValueError, match=words):
        obx.DungeonEnv(**options)
    assert capfd.readouterr() == ("", "")


def test_a_number_that_does_not_fit_is_refused():
    env = obx.DungeonEnv()
    env.reset()
    for action in -1, env.action_space.n, 2**32:
        with pytest.raises(ValueError, match="an action is a number from 0 to"):
            env.step(action)
    with pytest.raises(TypeError):
        env.step(1.5)
    with pytest.raises(ValueError, match="a seed"):
        env.reset(seed=2**64)


def test_a_game_takes_commands_and_goes_back():
    game = obx.Game("rules 2\nmode arena\nmap inline\n|11111\n|1S001\n|11111\nend")
    start = game.clone()
    assert game.command("give knife") and game.command("use knife 3 1")
    assert not game.command("move n") and not game.step(0)
    assert "\nuse knife 3 1\n" in game.recording()
    game.restore(start)
    assert game.hash() == start.hash()
    allowed = [game.names["actions"][action] for action in game.legal_actions()]
    assert allowed[:2] == ["move e", "wait"]
    with pytest.raises(ValueError, match="NUL"):
        game.command("wait\0")
