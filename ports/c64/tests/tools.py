"""Finds and runs the tools that the tests need."""

import os
import subprocess
from pathlib import Path

PORT = Path(__file__).resolve().parents[1]
BUILD = PORT.parents[1] / "build"


def run(*command: str | Path, stdin: Path = Path(os.devnull)) -> bytes:
    """Returns a command's output. The command must succeed, with no warning."""
    with stdin.open("rb") as source:
        done = subprocess.run(command, stdin=source, capture_output=True, check=False)
    if done.returncode != 0 or done.stderr:
        raise RuntimeError(f"{command} gave {done.returncode}:\n{done.stderr.decode()}")
    return done.stdout


def export(maze: str | Path, folder: Path, *options: str) -> None:
    run(
        BUILD / "ghostwalk",
        "export",
        maze,
        "--to",
        "c64",
        "-o",
        folder,
        "--patience",
        "0",
        *options,
    )


def make(*arguments: str | Path) -> None:
    run("env", "-u", "MAKEFLAGS", "make", "--silent", *arguments)


def build_game(folder: Path, maze: str | Path, *options: str, compact: bool = False) -> Path:
    """Exports and builds game.prg. Returns the folder of its labels and its map."""
    export(maze, folder, *options)
    make("-C", folder, f"COMPACT={'1' * compact}")
    return folder / ("build/compact" if compact else "build")


def read_labels(path: Path) -> dict[str, int]:
    """Returns each label's address, from the linker's -Ln file."""
    rows = (line.split() for line in path.read_text().splitlines())
    return {name.lstrip("."): int(address, 16) for _, address, name in rows}
