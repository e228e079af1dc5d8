from __future__ import annotations

import csv
import gzip
import pickle
import warnings
from typing import Any

import ghostwalk
import gymnasium
import numpy as np
import pytest
from ghostwalk.env import ACTIONS
from gymnasium.utils.env_checker import check_env, data_equivalence
from support import DATA, printed_by

NAME = "ghostwalk:Ghostwalk-v0"
GROUND, THINGS, PLAYER, HUNTERS, EDIBLE = range(5)


def tiles_in(plane: Any) -> set[ghostwalk.Tile]:
    return {(x, y) for y, x in np.argwhere(plane)}


@pytest.mark.parametrize(
    "maze", [{}, {"level": "museum"}, {"level": np.eye(5, 7, 3), "walls": [1], "dots": "all"}]
)
@pytest.mark.parametrize("observation", ["array", "pixels"])
def test_it_passes_check_env_with_no_warning(maze: Any, observation: str) -> None:
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        env = gymnasium.make(NAME, observation=observation, **maze)
        check_env(env.unwrapped, skip_close_check=False)


@pytest.mark.parametrize("imports", ["gymnasium", "ghostwalk, gymnasium"])
def test_it_is_registered_whichever_is_imported_first(imports: str) -> None:
    assert (
        printed_by("-c", f"import {imports}; print(gymnasium.make({NAME!r}).action_space.n)")
        == "5\n"
    )


def test_it_plays_a_recording_of_the_arcade_up_to_the_first_random_draw() -> None:
    with gzip.open(DATA / "arcade/traces/L01_late_energizers.csv.gz", "rt") as file:
        rows = list(csv.DictReader(file))[1:5723]
    env = gymnasium.make(NAME, frame_skip=1)
    env.reset(seed=1)
    for row in rows:
        planes, _, terminated, _, info = env.step(
            ACTIONS.index(None if row["joy"] == "none" else row["joy"])
        )
        assert (info["score"], info["lives"], terminated) == (10 * int(row["dots"]), 3, False)
        for name in "pac", "blinky", "pinky", "inky", "clyde":
            if row.get(f"{name}_state", "maze") == "maze":
                x, y = np.clip(int(row[f"{name}_x"]) // 8, 0, 27), int(row[f"{name}_y"]) // 8
                assert planes[PLAYER if name == "pac" else HUNTERS, y, x] != 0


def test_an_episode_scores_and_ends_as_documented() -> None:
    corridor = "#" * 14 + "\n#P.o.GGGGG...#\n" + "#" * 14
    settings = {"ghost": [{"name": "blinky", "speed": 1}] * 5, "stage": {"fright_ticks": 5000}}
    env = gymnasium.make(NAME, level=corridor, settings=settings, frame_skip=1)
    planes, info = env.reset(seed=1)
    assert planes[THINGS, 1, :5].tolist() == [0, 0, 1, 2, 1] and len(tiles_in(planes[HUNTERS])) == 5
    rewards, terminated = [], False
    while not terminated:
        planes, reward, terminated, _, info = env.step(ACTIONS.index("right"))
        rewards += [reward] if reward else []
        if reward == 50:
            assert len(tiles_in(planes[EDIBLE])) == 5 and not planes[HUNTERS].any()
    assert rewards == [10, 50, 10, 200, 400, 800, 1600, 1600, 10, 10, 10]
    assert info["cleared"] and info["score"] == 4700 and not planes[THINGS].any()


def test_an_episode_ends_with_the_last_life() -> None:
    env = gymnasium.make(NAME, lives=2)
    lives, terminated = [env.reset(seed=1)[1]["lives"]], False
    while not terminated:
        _, _, terminated, _, info = env.step(0)
        lives.append(info["lives"])
    assert sorted(set(lives)) == [0, 1, 2] and not info["cleared"]


def test_terrain_is_observed_and_the_exit_clears() -> None:
    settings: ghostwalk.LevelFile = {
        "door": [{"tiles": [(5, 1)], "key": (2, 1)}],
        "cost": [{"tiles": [(3, 1)], "cost": 2}],
        "one_way": [{"tiles": [(4, 1)], "way": "right"}],
        "teleporter": [{"from": (6, 1), "to": (8, 1)}],
        "goal": {"exit": (9, 1)},
        "settings": {"contact": "none"},
    }
    maze = ghostwalk.read_maze(["#" * 12, "#P________.#", "#" * 12], settings=settings)
    env = gymnasium.make(NAME, level=maze, rules=None)
    planes, info = env.reset(seed=1)
    assert planes[GROUND, 1].tolist() == [1, 0, 0, 4, 8, 2, 3, 0, 3, 0, 0, 1]
    assert planes[THINGS, 1].tolist() == [0, 0, 3, 0, 0, 0, 0, 0, 0, 4, 1, 0]
    for _ in range(50):
        planes, _, _, _, info = env.step(ACTIONS.index("right"))
    assert info["cleared"] and tiles_in(planes[PLAYER]) == {(9, 1)}
    assert planes[GROUND, 1, 5] == planes[THINGS, 1, 2] == 0


def test_pixels_show_what_moves() -> None:
    env = gymnasium.make(NAME, observation="pixels", render_mode="rgb_array", ghosts="blinky")
    before, _ = env.reset(seed=1)
    after = env.step(ACTIONS.index("left"))[0]
    assert after.shape == (248, 224, 3) and data_equivalence(env.render(), after)
    changed = {y // 8 for y, _ in np.argwhere((before != after).any(axis=2))}
    assert {11, 23} <= changed <= {10, 11, 12, 22, 23, 24}


@pytest.mark.parametrize("observation, steps", [("array", 250), ("pixels", 30)])
def test_a_batch_plays_what_separate_environments_do(observation: str, steps: int) -> None:
    arguments: Any = {"level": "pocket", "lives": 1, "observation": observation, "whim": 20}
    batch, separate = (
        gymnasium.make_vec(NAME, 3, mode, max_episode_steps=70, **arguments)
        for mode in (None, "sync")
    )
    assert type(batch).__name__ == "GhostwalkVectorEnv"
    assert batch.observation_space == separate.observation_space
    batch.action_space.seed(1)
    endings = np.zeros(2)
    for seed in 5, None:
        assert data_equivalence(batch.reset(seed=seed), separate.reset(seed=seed))
        for _ in range(steps):
            actions = batch.action_space.sample()
            stepped = batch.step(actions)
            assert data_equivalence(stepped, separate.step(actions))
            endings += stepped[2].sum(), stepped[3].sum()
    assert endings.all() or observation == "pixels"


def test_an_environment_pickles_as_its_arguments() -> None:
    env = gymnasium.make(NAME, level=ghostwalk.level("crypt"), lives=5).unwrapped
    assert data_equivalence(pickle.loads(pickle.dumps(env)).reset(seed=1), env.reset(seed=1))


@pytest.mark.parametrize(
    "arguments",
    [
        {"lives": 0},
        {"frame_skip": 2**32 + 1},
        {"observation": "ram"},
        {"stage": 0},
        {"num_envs": 0},
        {"num_envs": 65536, "observation": "pixels", "level": np.eye(300, k=1), "walls": [1]},
    ],
)
def test_bad_arguments_are_refused(arguments: Any) -> None:
    with pytest.raises(ghostwalk.Error):
        gymnasium.make_vec(NAME, **arguments)


def test_bad_actions_and_closed_environments_are_refused() -> None:
    env, batch = gymnasium.make(NAME).unwrapped, gymnasium.make_vec(NAME, 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        batch.step([0, 0])
    env.reset()
    batch.reset()
    for action in 5, -1, 2**64, 1.5, "left", None, [0]:
        with pytest.raises((TypeError, ValueError)):
            env.step(action)
        with pytest.raises(ValueError):
            batch.step([action, action])
    assert env.step(np.int8(0))[4]["frame"] == batch.step([0, 0])[4]["frame"][0] == 4
    env.close()
    batch.close()
    with pytest.raises(ghostwalk.Error, match="closed"):
        env.step(0)
    with pytest.raises(ghostwalk.Error, match="closed"):
        batch.step([0, 0])
