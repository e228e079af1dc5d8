"""Times `ghostwalk solve`, and replays each route with `run`. Prints Markdown."""

import json
import resource
import tempfile
from pathlib import Path

from timing import MOVING_AI, PROGRAM, timed

SEQUELS = MOVING_AI.parent / "arcade"

# The lengths that others have reached: a person's published pattern, and a beam of 1,000 states
# that branches every 4 frames and ranks them by the items eaten. They are quoted, not measured.
BASELINES = {"classic --level 21": "3,809; 2,357", "classic --level 5": "2,175"}


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def row(maze: object, *options: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "route.csv"
        before = cpu_seconds()
        seconds, output = timed(1, PROGRAM, "solve", maze, *options, "--json", "-o", file)
        cpu = cpu_seconds() - before
        game = json.loads(timed(1, PROGRAM, "run", maze, *options, "--json", "--input", file)[1])
    route = json.loads(output)
    unit = "turns" if "turns" in route else "frames"
    name = " ".join([Path(str(maze)).name, *options])
    if (game["ending"], game[unit]) != ("input" if "loop" in route else "cleared", route[unit]):
        raise SystemExit(f"The route for {name} does not replay.")
    cells = (
        f"`{name}`",
        f"{route[unit]:,} {unit}",
        "" if "loop" in route else f"{route['lower_bound']:,}",
        BASELINES.get(name, ""),
        f"{seconds:.1f} s",
        f"{cpu:.1f} s",
        f"{route['searched'] / cpu / 1e6:.1f} million",
    )
    print("| " + " | ".join(cells) + " |", flush=True)


def main() -> None:
    print("| Level | Route | Lower bound | Baselines | Time | CPU time | Searched a CPU-second |")
    print("| --- |" + " ---: |" * 6)
    for level in ("21", "5", "1"):
        row("classic", "--level", level)
    for maze in ("recipe", "pocket", "harbour", "crypt"):
        row(maze)
    row("museum", "--unseen")
    row("museum", "--unseen", "--turns")
    row("classic", "--goal", "survive")
    if not SEQUELS.is_dir():
        print(f"\nSkipped the sequels' mazes: there are none in {SEQUELS}.")
    for file in sorted(SEQUELS.glob("*.txt")):
        row(file)
    print()


if __name__ == "__main__":
    main()
