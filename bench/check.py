"""Times `ghostwalk check` beside a plain simulation of the same question. Prints Markdown."""

import json
import statistics
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = ROOT / "build/ghostwalk"
SIMULATION = ROOT / "build/bench/bench_simulate"
MOVING_AI = ROOT.parent / "shared/data/third-party/movingai"


def timed(repeats: int, *command: object) -> tuple[float, str]:
    """The median in seconds, and what it printed."""
    seconds = []
    for _ in range(repeats):
        start = time.perf_counter()
        done = subprocess.run(
            list(map(str, command)), stdout=subprocess.PIPE, text=True, check=True
        )
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), done.stdout


def row(question: str, repeats: int, *arguments: object, simulation: str = "") -> None:
    seconds, _ = timed(repeats, PROGRAM, "check", *arguments)
    print(f"| {question} | {seconds:.3f} s | {simulation} |", flush=True)


def simulated(maze: object, ghost: str, stride: int) -> str:
    seconds, output = timed(1, SIMULATION, maze, ghost, stride)
    taken = int(output.split()[0])
    tiles = json.loads(timed(1, PROGRAM, "info", "--json", maze)[1])["tiles"]
    if taken == tiles:
        return f"{seconds:.2f} s"
    return f"{seconds * tiles / taken:,.0f} s, scaled up from {taken} tiles"


def main() -> None:
    print("| Question | `check` | Simulation, one core |\n| --- | ---: | ---: |")
    row("`classic`, in full", 5, "classic")
    row("`classic --standing`", 5, "classic", "--standing")
    for ghost in ("blinky", "phantom", "pathfinder"):
        simulation = simulated("classic", ghost, 1)
        row(f"`classic --ghost {ghost}`", 21, "classic", "--ghost", ghost, simulation=simulation)
    for ghost in ("pinky", "clyde", "frightened", "inky"):
        row(f"`classic --ghost {ghost}`", 21, "classic", "--ghost", ghost)

    if not MOVING_AI.is_dir():
        print(f"\nSkipped the large mazes: there are none in {MOVING_AI}.\n")
        return
    maze = MOVING_AI / "maze-128-128-1.map"
    simulation = simulated(maze, "phantom", 4000)
    row(f"`{maze.name} --ghost phantom`", 1, maze, "--ghost", "phantom", simulation=simulation)
    maze = MOVING_AI / "maze512-32-9.map"
    for ghost in ("phantom", "frightened"):
        question = f"`{maze.name} --ghost {ghost} --player 9,9`"
        row(question, 1, maze, "--ghost", ghost, "--player", "9,9")
    print()


if __name__ == "__main__":
    main()
