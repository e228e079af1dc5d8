"""Times `ghostwalk rate` and `fix` in processor seconds, over all cores. Prints Markdown."""

import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from mazes import corridors
from timing import MOVING_AI, PROGRAM

MEDIUM_CLASSIC = MOVING_AI.parent / "berkeley/mediumClassic.lay"


def report_of(*arguments: object) -> tuple[float, Any]:
    """Returns a command's processor time and its JSON. A status of 1 is an answer too."""
    start = sum(os.times()[2:4])
    command = [str(each) for each in (PROGRAM, *arguments, "--json")]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode > 1:
        raise SystemExit(f"{' '.join(command)} failed.")
    return sum(os.times()[2:4]) - start, json.loads(done.stdout)


def rate_row(*arguments: str) -> None:
    seconds, rating = report_of("rate", *arguments)
    cleared = " | ".join(f"{player['cleared']:.0%}" for player in rating["players"])
    frames = sum(player["games"] * player["mean_frames"] for player in rating["players"])
    speed = round(frames / seconds, -3)
    print(f"| `{' '.join(arguments)}` | {cleared} | {seconds:.1f} s | {speed:,.0f} |", flush=True)


def fix_row(maze: Path, *options: str) -> None:
    seconds, repair = report_of("fix", maze, *options)
    one_check, _ = report_of("check", maze, *options)
    proved = "minimal" if repair["minimal"] else f"at least {repair['lower_bound']}"
    print(
        f"| `{' '.join((maze.name, *options))}` | {repair['before']:,} | {repair['after']:,}"
        f" | {len(repair['passages'])} | {proved if repair['lower_bound'] else 'no whole repair'}"
        f" | {seconds:.1f} s | {one_check:.2f} s |",
        flush=True,
    )


def main() -> None:
    print("| `rate` | Novice | Average | Expert | Time | Frames a second |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for level in ("1", "5", "21"):
        rate_row("classic", "--level", level)
    rate_row("museum")

    print("\n| `fix` | Before | After | Passages | Proved | Time | One `check` |")
    print("| --- | ---: | ---: | ---: | --- | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder:
        for side in (19, 41):
            maze = Path(folder) / f"corridors-{side}.txt"
            maze.write_bytes(corridors(side))
            fix_row(maze, "--ghost", "blinky")
    fix_row(Path("classic"), "--ghost", "blinky")
    if MEDIUM_CLASSIC.is_file():
        fix_row(MEDIUM_CLASSIC, "--rules", "arcade")
    else:
        print(f"\nSkipped {MEDIUM_CLASSIC}, which is not there.")
    print()


if __name__ == "__main__":
    main()
