"""The Gymnasium environment `Ghostwalk-v0`, alone and batched."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal

import gymnasium
import numpy as np
import numpy.typing as npt
from gymnasium.spaces import Box, Discrete
from gymnasium.utils import EzPickle, seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from ._batch import OUTCOME, PLANE_MAXIMA, Batch, Bytes, Numbers, restart_order
from ._commands import Maze
from ._errors import Error
from ._mover import whole
from ._schema import DIRECTION_NAMES
from ._sources import Source

ACTIONS = (None, *DIRECTION_NAMES)
"""The stick that each action holds."""

_FRAMES_PER_SECOND = 60
_INFO = tuple(enumerate(OUTCOME))[2:]

Flags = npt.NDArray[np.bool_]


class _Episodes:
    """What the two environments share, which is all of their arguments."""

    def __init__(
        self,
        count: int,
        level: Maze | Source = "classic",
        *,
        observation: Literal["array", "pixels"] = "array",
        frame_skip: int = 4,
        lives: int = 3,
        stage: int = 1,
        rules: str | None = "arcade",
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        if observation not in ("array", "pixels"):
            raise Error(f"observation is 'array' or 'pixels', not {observation!r}.")
        if render_mode not in (None, "rgb_array"):
            raise Error(f"render_mode is None or 'rgb_array', not {render_mode!r}.")
        options = {**options, "level": stage, "rules": rules}
        self._in_pixels = observation == "pixels"
        self.batch = Batch(level, count, self._in_pixels, lives, frame_skip, options)
        self.render_mode = render_mode
        self.steps_per_second = _FRAMES_PER_SECOND / frame_skip

    def space(self) -> Box:
        shape = self.batch.shape(self._in_pixels)
        if self._in_pixels:
            return Box(0, 255, shape, np.uint8)
        maxima = np.array(PLANE_MAXIMA, np.uint8).reshape(-1, 1, 1)
        return Box(0, np.broadcast_to(maxima, shape).copy(), dtype=np.uint8)

    def observe(self) -> Bytes:
        return self.batch.observe(self._in_pixels)


class GhostwalkEnv(gymnasium.Env[Bytes, Any], EzPickle):
    """Eat every item, or reach the level's exit, before the ghosts take the last life.

    Args:
        level: A Maze, or whatever `read_maze` takes.
        observation: "array" for five planes of codes, or "pixels" for a picture.
        frame_skip: The frames for which a step holds its action.
        lives: How often the player may be caught.
        stage: The row of the tables of speeds and times, from 1.
        rules: A preset, or None for the level's own.
        render_mode: None or "rgb_array".

    It takes the options of `read_maze` and `Maze.play` too, such as `walls` and `ghosts`.
    """

    metadata: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 15}

    def __init__(self, level: Maze | Source = "classic", **arguments: Any) -> None:
        EzPickle.__init__(self, level, **arguments)
        self._episodes = _Episodes(1, level, **arguments)
        self.metadata = {**self.metadata, "render_fps": self._episodes.steps_per_second}
        self.render_mode = self._episodes.render_mode
        self.action_space = Discrete(len(ACTIONS))
        self.observation_space = self._episodes.space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Bytes, dict[str, Any]]:
        super().reset(seed=seed)
        observation, _, _, _, info = self._obey(restart_order(self.np_random))
        return observation, info

    def step(self, action: Any) -> tuple[Bytes, float, bool, bool, dict[str, Any]]:
        return self._obey(whole(action, 0, len(ACTIONS) - 1))

    def _obey(self, order: int) -> tuple[Bytes, float, bool, bool, dict[str, Any]]:
        outcome = self._episodes.batch.step(np.array([order]))[0].tolist()
        info = {name: outcome[column] for column, name in _INFO}
        return self._episodes.observe()[0], float(outcome[0]), bool(outcome[1]), False, info

    def render(self) -> Any:
        return self._episodes.batch.observe(in_pixels=True)[0] if self.render_mode else None

    def close(self) -> None:
        self._episodes.batch.close()


class GhostwalkVectorEnv(VectorEnv[Bytes, Any, Any]):
    """Plays just what a SyncVectorEnv of GhostwalkEnv would, with the loop in C++.

    An episode that has ended is reset by the next step, which ignores its action.
    """

    metadata: dict[str, Any] = {**GhostwalkEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self, num_envs: int = 1, max_episode_steps: int | None = None, **arguments: Any
    ) -> None:
        self._most_steps = np.inf if max_episode_steps is None else whole(max_episode_steps, 1)
        self._episodes = _Episodes(num_envs, **arguments)
        self.num_envs = self._episodes.batch.count
        self.metadata = {**self.metadata, "render_fps": self._episodes.steps_per_second}
        self.render_mode = self._episodes.render_mode
        self.single_action_space = Discrete(len(ACTIONS))
        self.single_observation_space = self._episodes.space()
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self._generators: list[np.random.Generator] = []
        self._steps = np.zeros(self.num_envs, np.int64)
        self._everyone = np.ones(self.num_envs, np.bool_)
        self._has_ended = np.zeros(self.num_envs, np.bool_)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Bytes, dict[str, Any]]:
        """One seed gives each environment the next in turn."""
        if options:
            raise Error("this environment takes no options at a reset.")
        if seed is None or isinstance(seed, (int, np.integer)):
            seed = [None if seed is None else int(seed) + i for i in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise Error(f"give one seed, or one for each of the {self.num_envs} environments.")
        self._generators = [
            self._generators[i] if own is None and self._generators else seeding.np_random(own)[0]
            for i, own in enumerate(seed)
        ]
        self._has_ended[:] = True
        observations, _, _, _, infos = self.step(np.zeros(self.num_envs, np.int64))
        return observations, infos

    def step(
        self, actions: npt.ArrayLike
    ) -> tuple[Bytes, npt.NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        if not self._generators:
            raise gymnasium.error.ResetNeeded("Call reset() before step().")
        orders = self._orders_of(actions)
        for i in self._has_ended.nonzero()[0]:
            orders[i] = restart_order(self._generators[i])
        outcomes = self._episodes.batch.step(orders)
        self._steps = np.where(self._has_ended, 0, self._steps + 1)
        terminated, truncated = outcomes[:, 1] != 0, self._steps >= self._most_steps
        self._has_ended = terminated | truncated

        # Beside each key, Gymnasium wants a mask of the environments that have it.
        infos = {name: outcomes[:, column] for column, name in _INFO}
        masks = {f"_{name}": self._everyone.copy() for _, name in _INFO}
        rewards = outcomes[:, 0].astype(np.float64)
        return self._episodes.observe(), rewards, terminated, truncated, {**infos, **masks}

    def _orders_of(self, actions: npt.ArrayLike) -> Numbers:
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise Error(f"give a whole number for each of the {self.num_envs} environments.")
        orders = given.astype(np.int64)
        if orders.view(np.uint64).max() >= len(ACTIONS):  # A negative one becomes huge.
            raise Error(f"an action is from 0 to {len(ACTIONS) - 1}.")
        return orders

    def render(self) -> Any:
        return tuple(self._episodes.batch.observe(in_pixels=True)) if self.render_mode else None

    def close_extras(self, **kwargs: Any) -> None:
        if hasattr(self, "_episodes"):
            self._episodes.batch.close()
