"""Times `ghostwalk check` beside a plain simulation of the same question. Prints Markdown."""

import json
import tempfile
from pathlib import Path

from mazes import corridors
from timing import MOVING_AI, PROGRAM, ROOT, timed

SIMULATION = ROOT / "build/bench/bench_simulate"
EVERY_FRAME = ROOT / "build/bench/bench_stand"


def row(simulation: str, repeats: int, maze: Path, *options: str) -> None:
    seconds, _ = timed(repeats, PROGRAM, "check", maze, *options)
    print(f"| `{maze.name} {' '.join(options)}` | {seconds:.3f} s | {simulation} |", flush=True)


def whole_cast(maze: Path, repeats: int) -> None:
    seconds = float(timed(1, EVERY_FRAME, maze)[1])
    row(f"{seconds:.2f} s", repeats, maze, "--rules", "arcade")


def one_ghost(maze: Path, ghost: str, repeats: int, stride: int = 1) -> None:
    seconds, output = timed(1, SIMULATION, maze, ghost, stride)
    taken = int(output.split()[0])
    tiles = json.loads(timed(1, PROGRAM, "info", "--json", maze)[1])["tiles"]
    simulation = f"{seconds:.2f} s"
    if taken < tiles:
        simulation = f"{seconds * tiles / taken:,.0f} s, scaled up from {taken} of {tiles:,} tiles"
    row(simulation, repeats, maze, "--ghost", ghost)


def main() -> None:
    print("Checks\n\n| `ghostwalk check` | Time | Simulation |\n| --- | ---: | ---: |")
    whole_cast(Path("classic"), 5)
    with tempfile.TemporaryDirectory() as folder:
        maze = Path(folder, "corridors-93.txt")
        maze.write_bytes(corridors(93))
        whole_cast(maze, 1)
    one_ghost(Path("classic"), "blinky", 21)
    if MOVING_AI.is_dir():
        one_ghost(MOVING_AI / "maze-128-128-1.map", "phantom", 1, stride=8000)
    else:
        print(f"\nSkipped the large maze: there is none in {MOVING_AI}.")
    print()


if __name__ == "__main__":
    main()
