"""Times `ghostwalk heat` beside SuiteSparse's KLU, or as mazes grow. Prints Markdown tables."""

import argparse
import json
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import mazes
import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import spsolve
from timing import MOVING_AI, PROGRAM, ROOT, timed

SCRATCH = ROOT / "build/bench/data"
MAZE512 = MOVING_AI / "maze512-32-9.map"

# A bare maze's own walk is even, and needs no solving.
HEAT = (PROGRAM, "heat", "--rules", "arcade")


@dataclass
class Run:
    seconds: float
    megabytes: float  # Peak resident memory.
    output: str


def run(*command: object) -> Run:
    report = SCRATCH / "memory.txt"
    start = time.perf_counter()
    done = subprocess.run(
        ["/usr/bin/time", "-f", "%M", "-o", str(report), *map(str, command)],
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return Run(time.perf_counter() - start, int(report.read_text()) * 1024 / 1e6, done.stdout)


def median(runs: list[Run]) -> Run:
    seconds = statistics.median(each.seconds for each in runs)
    return Run(seconds, max(each.megabytes for each in runs), runs[0].output)


def classic_seconds() -> float:
    """Times the classic maze without GNU time, whose own start would be much of the result."""
    return timed(201, PROGRAM, "heat", "classic", output=subprocess.DEVNULL)[0]


def generated(make: Callable[[int], bytes], side: int) -> Path:
    path = SCRATCH / f"{make.__name__}-{side}.txt"
    path.write_bytes(make(side))
    return path


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(title: str, *cells: str) -> None:
    print(f"\n{title}\n")
    print_row(*cells)
    print_row("---", *["---:"] * (len(cells) - 1))


def errors(shares: NDArray[np.float64]) -> tuple[str, str]:
    reference = np.fromfile(SCRATCH / "shares.bin")
    relative = np.abs(shares - reference) / reference
    return f"{relative.max():.0e}", f"{np.mean(~(relative <= 0.01)):.0%}"


def errors_of_visits(visits: NDArray[np.float64]) -> tuple[str, str]:
    """A peer finds the visits to each state but the first, for one visit to that."""
    visits = np.insert(visits, 0, 1.0)
    tile_of_state = np.fromfile(SCRATCH / "tile_of_state.bin", "u4")
    return errors(np.bincount(tile_of_state, visits / visits.sum()).astype(float))


def write_system(maze: Path) -> NDArray[np.float64]:
    """Writes the maze's chain for KLU, by columns, and returns SciPy's solution of the same."""
    run(ROOT / "build/bench/bench_chain", maze, SCRATCH)
    entries = np.fromfile(SCRATCH / "entries.bin", [("from", "u4"), ("to", "u4"), ("chance", "f8")])
    inflow = sparse.csc_matrix((entries["chance"], (entries["to"], entries["from"])))
    matrix = (sparse.identity(inflow.shape[0], format="csc") - inflow)[1:, 1:]
    from_pinned = inflow[1:, 0].toarray().ravel()
    matrix.indptr.astype("i4").tofile(SCRATCH / "starts.bin")
    matrix.indices.astype("i4").tofile(SCRATCH / "rows.bin")
    matrix.data.tofile(SCRATCH / "values.bin")
    from_pinned.tofile(SCRATCH / "from_pinned.bin")
    return np.asarray(spsolve(matrix, from_pinned))


def against_klu(maze: Path) -> None:
    by_scipy = write_system(maze)
    csv = SCRATCH / "heat.csv"
    ways: dict[str, list[object]] = {
        "`heat`": [],
        "`heat -o FILE.csv`": ["-o", csv],
        "`heat --threads 1`": ["--threads", 1],
    }
    runs: dict[str, list[Run]] = {name: [] for name in ("KLU", "KLU, already ordered", *ways)}
    # The solvers take turns, so that a slow spell of the machine falls on both.
    for _ in range(3):
        klu = run(ROOT / "build/bench/bench_klu", SCRATCH)
        ordering, solving = map(float, klu.output.split())
        runs["KLU"].append(Run(ordering + solving, klu.megabytes, ""))
        runs["KLU, already ordered"].append(Run(solving, klu.megabytes, ""))
        for name, flags in ways.items():
            runs[name].extend(run(*HEAT, maze, *flags) for _ in range(5))
    ours = errors(np.loadtxt(csv, delimiter=",", skiprows=1, usecols=2))
    theirs = errors_of_visits(np.fromfile(SCRATCH / "klu.bin"))

    print_header(
        f"`{maze.name}`, {len(by_scipy) + 1:,} states:",
        *("Solver", "Time", "Speed-up", "Peak memory", "Worst relative error", "Tiles 1% off"),
    )
    for name, repeats in runs.items():
        result = median(repeats)
        figures = f"{result.seconds:.3f} s", f"{median(runs['KLU']).seconds / result.seconds:.1f}"
        print_row(name, *figures, f"{result.megabytes:.0f} MB", *(ours if name in ways else theirs))
    print_row("SciPy's `spsolve`", "", "", "", *errors_of_visits(by_scipy))


def growth() -> None:
    print_header("Growth:", "Maze", "Tiles", "Time", "Peak memory")
    for make, sides in (
        (mazes.halls, (512, 1619)),
        (mazes.corridors, (1023, 3235)),
        (mazes.room, (512, 1619)),
    ):
        for side in sides:
            result = run(*HEAT, generated(make, side), "--json")
            tiles = json.loads(result.output)["maze"]["tiles"]
            figures = f"{tiles:,}", f"{result.seconds:.2f} s", f"{result.megabytes:,.0f} MB"
            print_row(f"{make.__name__} {side}x{side}", *figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--map", type=Path, default=MAZE512, help="maze512-32-9.map")
    parser.add_argument("--growth", action="store_true", help="time larger mazes instead")
    options = parser.parse_args()
    SCRATCH.mkdir(parents=True, exist_ok=True)
    if options.growth:
        growth()
        return

    print(f"`ghostwalk heat classic` takes {classic_seconds() * 1000:.1f} ms.")
    if not options.map.exists():
        print(f"\nThere is no {options.map}, so a generated maze of its kind stands in.")
        options.map = generated(mazes.halls, 512)
    against_klu(options.map)
    against_klu(generated(mazes.corridors, 1023))
    print()


if __name__ == "__main__":
    main()
