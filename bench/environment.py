"""Times the Gymnasium environment on one core, with random actions. Prints a Markdown table.

Run it with scripts/with-wheel.
"""

import importlib
import subprocess
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from timing import ROOT

NAME = "ghostwalk:Ghostwalk-v0"
SECONDS = 1.5  # Of processor time, for each figure.
BATCH = 256
FRAME_SKIPS = (1, 4)


def frames_a_second(env: Any, frame_key: str = "frame") -> float:  # noqa: ANN401
    """Counts the frames that were really played, and the time of the resets too."""
    is_batched = isinstance(env, gymnasium.vector.VectorEnv)
    env.action_space.seed(1)
    actions = [env.action_space.sample() for _ in range(5000)]
    counts = [env.reset(seed=1)[1][frame_key]]
    start = time.process_time()
    while time.process_time() - start < SECONDS:
        for _ in range(20):
            _, _, terminated, truncated, info = env.step(actions[len(counts) % len(actions)])
            counts.append(info[frame_key])
            if not is_batched and (terminated or truncated):
                counts.append(env.reset()[1][frame_key])
    seconds = time.process_time() - start
    return float(np.diff(counts, axis=0).clip(min=0).sum()) / seconds


def print_row(name: str, measure: Callable[[int], float]) -> None:
    print(f"| {name} | " + " | ".join(f"{measure(skip):,.0f}" for skip in FRAME_SKIPS) + " |")


def time_ours(observation: str) -> None:
    def alone(skip: int) -> float:
        return frames_a_second(gymnasium.make(NAME, observation=observation, frame_skip=skip))

    def batched(skip: int) -> float:
        envs = gymnasium.make_vec(NAME, BATCH, observation=observation, frame_skip=skip)
        return frames_a_second(envs)

    print_row(f"Alone, {observation}", alone)
    print_row(f"{BATCH} in a batch, {observation}", batched)


def time_atari(skip: int) -> float:
    env = gymnasium.make("ALE/MsPacman-v5", frameskip=skip)
    return frames_a_second(env, "episode_frame_number")


def main() -> None:
    print("Frames a second of the Gymnasium environment, on the classic maze:\n")
    print("| Environment | " + " | ".join(f"`frame_skip={skip}`" for skip in FRAME_SKIPS) + " |")
    print("| --- |" + " ---: |" * len(FRAME_SKIPS))
    time_ours("array")
    time_ours("pixels")
    bare = float(subprocess.check_output(ROOT / "build/bench/bench_episodes"))
    print(f"| The C++ loop, with no observations | {bare:,.0f} | |")
    try:
        importlib.import_module("ale_py")
        print_row("ale-py's Ms. Pac-Man, pixels", time_atari)
    except (ImportError, OSError, gymnasium.error.Error):
        print("\nale-py or its Ms. Pac-Man ROM is not installed, so it was not timed.")
    print()


if __name__ == "__main__":
    main()
