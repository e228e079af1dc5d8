"""Counts the instructions in a frame of the world, with callgrind. Prints Markdown tables."""

import re
import subprocess
import tempfile

from timing import ROOT

PROGRAM = ROOT / "build/bench/bench_world"
PACMAN_C = 1670  # Instructions a frame of floooh/pacman.c: quoted, not measured here.


def instructions_a_frame(*arguments: object) -> tuple[float, int]:
    """Returns the mean instructions in a frame, and the number of frames."""
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(
            [
                "valgrind",
                "--tool=callgrind",
                "--toggle-collect=measured_frame*",
                f"--callgrind-out-file={folder}/out",
                str(PROGRAM),
                *map(str, arguments),
            ],
            capture_output=True,
            text=True,
            check=True,
        )
    frames = int(done.stdout)
    return int(re.findall(r"Collected : (\d+)", done.stderr)[0]) / frames, frames


def main() -> None:
    print("| The classic level | Instructions a frame | Frames counted |\n| --- | ---: | ---: |")
    for rules in ("arcade", "ms", "fair", "phantom"):
        mean, frames = instructions_a_frame("classic", rules, 50)
        print(f"| `{rules}` | {mean:,.0f} | {frames:,} |", flush=True)
    print(f"| pacman.c, as quoted | {PACMAN_C:,} | |\n")

    presets = ("arcade", "fair", "phantom")
    print("Instructions a frame for each ghost:\n")
    print("| Ghosts | " + " | ".join(f"`{rules}`" for rules in presets) + " |")
    print("| ---: " * (len(presets) + 1) + "|")
    for ghosts in (4, 40, 400, 4000, 10000):
        costs = [instructions_a_frame("crowd", rules, ghosts)[0] / ghosts for rules in presets]
        print(f"| {ghosts:,} | " + " | ".join(f"{cost:.0f}" for cost in costs) + " |", flush=True)
    print()

    print("| 100 guards | Instructions a frame |\n| --- | ---: |")
    for state in ("patrol", "search"):
        print(f"| `{state}` | {instructions_a_frame(state, 'fair', 100)[0]:,.0f} |", flush=True)
    print()


if __name__ == "__main__":
    main()
