# Written by scripts/generate from the library's tables. Do not edit.
# fmt: off
# ruff: noqa: E501, UP007
"""Mazes, and all that takes options."""

from __future__ import annotations

import threading
from collections.abc import Mapping, Sequence
from typing import Any, Literal

import numpy as np
import numpy.typing as npt

from ._errors import Error
from ._games import Game, TileGame
from ._maze import BasicMaze, run_command
from ._mover import Target
from ._request import Progress
from ._results import Export, Result
from ._schema import LEVEL_NAMES, File, LevelName, Pose, Settings, Tile, Values
from ._sources import Source

__all__ = ["CheckResult", "ExportResult", "FixResult", "HeatResult", "InfoResult", "Maze", "RateResult", "RngResult", "RunResult", "SolveResult", "level", "read_maze", "rng"]


class CheckResult(Result):
    """What `check` returns."""

    _COMMAND = "check"
    extensions = (".png", ".svg", ".gif", ".html", ".csv", ".json")

    @property
    def escapes(self) -> npt.NDArray[np.float64]:
        """The starts from which a lone ghost may never reach a player there. It is indexed [y, x]."""
        return self.map("escapes")

    @property
    def worst_chance(self) -> npt.NDArray[np.float64]:
        """Its least chance of reaching him, over its starts. It is indexed [y, x]."""
        return self.map("worst-chance")

    @property
    def mean_steps(self) -> npt.NDArray[np.float64]:
        """Its mean steps to reach him, where that is certain. It is indexed [y, x]."""
        return self.map("mean-steps")

    @property
    def hiding(self) -> npt.NDArray[np.float64]:
        """The share of the cast's sampled placements that never catch him, at his best facing. It is indexed [y, x]."""
        return self.map("hiding")

    @property
    def caught_frame(self) -> npt.NDArray[np.float64]:
        """With standing: the frame in which he is caught, at his best facing; infinite for never. It is indexed [y, x]."""
        return self.map("caught-frame")


class ExportResult(Export):
    """What `export` returns."""

    _COMMAND = "export"
    extensions = (".txt", ".toml", ".h", ".tra", ".drn")


class FixResult(Result):
    """What `fix` returns."""

    _COMMAND = "fix"
    extensions = (".txt", ".toml", ".png", ".svg", ".csv", ".json")

    @property
    def playfield(self) -> npt.NDArray[np.float64]:
        """1 on each tile of the mended playfield, and 0 elsewhere. It is indexed [y, x]."""
        return self.map("playfield")


class HeatResult(Result):
    """What `heat` returns."""

    _COMMAND = "heat"
    extensions = (".png", ".svg", ".gif", ".html", ".csv", ".json")

    @property
    def shares(self) -> npt.NDArray[np.float64]:
        """Each tile's share of the time; with watch, the share for which it is seen. It is indexed [y, x]."""
        return self.map("shares")


class InfoResult(Result):
    """What `info` returns."""

    _COMMAND = "info"
    extensions = (".png", ".svg", ".json")

    @property
    def playfield(self) -> npt.NDArray[np.float64]:
        """1 on each tile of the playfield, and 0 elsewhere. It is indexed [y, x]."""
        return self.map("playfield")


class RateResult(Result):
    """What `rate` returns."""

    _COMMAND = "rate"
    extensions = (".png", ".svg", ".csv", ".json")

    @property
    def deaths(self) -> npt.NDArray[np.float64]:
        """The games in which a player of any skill was caught on each tile. It is indexed [y, x]."""
        return self.map("deaths")


class RngResult(Result):
    """What `rng` returns."""

    _COMMAND = "rng"
    extensions = (".csv", ".json")


class RunResult(Result):
    """What `run` returns."""

    _COMMAND = "run"
    extensions = (".csv", ".gif", ".json")

    @property
    def items(self) -> npt.NDArray[np.float64]:
        """1 where an item is left at the end, and 0 elsewhere. It is indexed [y, x]."""
        return self.map("items")


class SolveResult(Result):
    """What `solve` returns."""

    _COMMAND = "solve"
    extensions = (".csv", ".gif", ".png", ".svg", ".json")

    @property
    def visits(self) -> npt.NDArray[np.float64]:
        """How often the route enters each tile, with its start as once. It is indexed [y, x]."""
        return self.map("visits")


class Maze(BasicMaze):
    """A level, from `read_maze` or `level`. It never changes."""

    def play(self, *,
        players: int | None = None,
        ghosts: Values | None = None,
        whim: int | None = None,
        homing: Literal["shortest", "greedy"] | None = None,
        patience: int | None = None,
        fright: Literal["random", "flee"] | None = None,
        level: int | None = None,
        rng: Literal["arcade", "xor", "add", "uniform", "index"] | tuple[int, int, int, int] | None = None,
        turn: Literal["cw", "ccw", "either", "first", "balanced"] | None = None,
        rules: Literal["fair", "arcade", "ms", "phantom"] | None = None,
        settings: Settings | Sequence[Settings] | None = None,
        seed: int | None = None,
        targets: Mapping[Any, Target] | None = None,
    ) -> Game:
        """Start a game in real time.

        Args:
            players: How many play, up to 8 (default: the level's, or else 1).
            ghosts: The cast, as in 'blinky,phantom*3', from blinky, pinky, inky, clyde,
                phantom-1.0, phantom, pathfinder, guard, runner (default: the preset's).
            whim: Each ghost ignores its rule N times in 256 (default: 0).
            homing: How eaten ghosts find the house: shortest or greedy.
            patience: A hunter comes for a player who stands still this long; 0 for never (default:
                the level's, or else the preset's).
            fright: How frightened ghosts move: random or flee.
            level: The row of the tables of speeds and times (default: 1).
            rng: A frightened ghost's draws: arcade, xor, add, uniform, index, or odds U,L,D,R.
            turn: If a draw is blocked: cw, ccw, either, first, balanced.
            rules: fair, arcade, ms, phantom (default: the level's, or else fair).
            settings: Any of a level file's keys, over the level's own, as in 'stage.ghost_speed =
                5'; JSON will do too.
            seed: The seed of whatever is sampled (default: 1).
            targets: Your own target functions, by ghost's name or number.
        """
        return Game._start(self._fields, locals())

    def play_tiles(self, *,
        players: int | None = None,
        ghosts: Values | None = None,
        whim: int | None = None,
        homing: Literal["shortest", "greedy"] | None = None,
        patience: int | None = None,
        fright: Literal["random", "flee"] | None = None,
        level: int | None = None,
        rng: Literal["arcade", "xor", "add", "uniform", "index"] | tuple[int, int, int, int] | None = None,
        turn: Literal["cw", "ccw", "either", "first", "balanced"] | None = None,
        rules: Literal["fair", "arcade", "ms", "phantom"] | None = None,
        settings: Settings | Sequence[Settings] | None = None,
        seed: int | None = None,
        targets: Mapping[Any, Target] | None = None,
    ) -> TileGame:
        """Start a game in turns.

        Args:
            players: How many play, up to 8 (default: the level's, or else 1).
            ghosts: The cast, as in 'blinky,phantom*3', from blinky, pinky, inky, clyde,
                phantom-1.0, phantom, pathfinder, guard, runner (default: the preset's).
            whim: Each ghost ignores its rule N times in 256 (default: 0).
            homing: How eaten ghosts find the house: shortest or greedy.
            patience: A hunter comes for a player who stands still this long; 0 for never (default:
                the level's, or else the preset's).
            fright: How frightened ghosts move: random or flee.
            level: The row of the tables of speeds and times (default: 1).
            rng: A frightened ghost's draws: arcade, xor, add, uniform, index, or odds U,L,D,R.
            turn: If a draw is blocked: cw, ccw, either, first, balanced.
            rules: fair, arcade, ms, phantom (default: the level's, or else fair).
            settings: Any of a level file's keys, over the level's own, as in 'stage.ghost_speed =
                5'; JSON will do too.
            seed: The seed of whatever is sampled (default: 1).
            targets: Your own target functions, by ghost's name or number.
        """
        return TileGame._start(self._fields, locals())

    def check(self, *,
        ignore: str | Tile | Sequence[str | Tile] | None = None,
        ghost: Literal["blinky", "pinky", "inky", "clyde", "phantom-1.0", "phantom", "pathfinder", "frightened", "eyes", "all"] | Sequence[Literal["blinky", "pinky", "inky", "clyde", "phantom-1.0", "phantom", "pathfinder", "frightened", "eyes", "all"]] | None = None,
        player: Tile | Pose | None = None,
        from_: Pose | None = None,
        leader: Pose | None = None,
        standing: bool | None = None,
        place: Pose | Sequence[Pose] | None = None,
        max_memory: int | None = None,
        ghosts: Values | None = None,
        whim: int | None = None,
        homing: Literal["shortest", "greedy"] | None = None,
        patience: int | None = None,
        fright: Literal["random", "flee"] | None = None,
        level: int | None = None,
        rng: Literal["arcade", "xor", "add", "uniform", "index"] | tuple[int, int, int, int] | None = None,
        turn: Literal["cw", "ccw", "either", "first", "balanced"] | None = None,
        rules: Literal["fair", "arcade", "ms", "phantom"] | None = None,
        settings: Settings | Sequence[Settings] | None = None,
        seed: int | None = None,
        fail_on: Literal["error", "warning"] | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> CheckResult:
        """Find a level's faults, and prove where its ghosts never go.

        Args:
            ignore: Leave out the findings of a kind, on a tile, or both; may be repeated: dead-end,
                3,4 or dead-end@3,4.
            ghost: Check this ghost alone, and not the cast; may be repeated: blinky, pinky, inky,
                clyde, phantom-1.0, phantom, pathfinder, frightened, eyes Or all: each of the cast's
                hunters alone, and the cast too.
            player: Where the player stands still.
            from_: The ghost starts there, not everywhere.
            leader: For inky: his leader starts there, not everywhere.
            standing: Time the whole cast from the level's start, for each tile and facing.
            place: Once for each ghost of the cast: it starts there, in endless chase.
            max_memory: Refuse a solve that needs more (default: what is free).
            ghosts: The cast, as in 'blinky,phantom*3', from blinky, pinky, inky, clyde,
                phantom-1.0, phantom, pathfinder, guard, runner (default: the preset's).
            whim: Each ghost ignores its rule N times in 256 (default: 0).
            homing: How eaten ghosts find the house: shortest or greedy.
            patience: A hunter comes for a player who stands still this long; 0 for never (default:
                the level's, or else the preset's).
            fright: How frightened ghosts move: random or flee.
            level: The row of the tables of speeds and times (default: 1).
            rng: A frightened ghost's draws: arcade, xor, add, uniform, index, or odds U,L,D,R.
            turn: If a draw is blocked: cw, ccw, either, first, balanced.
            rules: fair, arcade, ms, phantom (default: the level's, or else fair).
            settings: Any of a level file's keys, over the level's own, as in 'stage.ghost_speed =
                5'; JSON will do too.
            seed: The seed of whatever is sampled (default: 1).
            fail_on: Exit with 1 at an error (default), or at a warning too.
            threads: Default: all cores. Results do not depend on it.
            progress: It is told a task and the fraction done. False cancels.
            cancel: Set it, from any thread, to cancel.
        """
        return run_command(CheckResult, self._fields, locals())

    def export(self, *,
        to: Literal["text", "toml", "c", "c64", "prism", "drn"] | None = None,
        link: bool | None = None,
        ghost: Literal["blinky", "pinky", "inky", "clyde", "phantom-1.0", "phantom", "pathfinder", "frightened", "eyes"] | None = None,
        player: Tile | Pose | None = None,
        from_: Pose | None = None,
        leader: Pose | None = None,
        ghosts: Values | None = None,
        whim: int | None = None,
        homing: Literal["shortest", "greedy"] | None = None,
        patience: int | None = None,
        fright: Literal["random", "flee"] | None = None,
        level: int | None = None,
        players: int | None = None,
        rng: Literal["arcade", "xor", "add", "uniform", "index"] | tuple[int, int, int, int] | None = None,
        turn: Literal["cw", "ccw", "either", "first", "balanced"] | None = None,
        rules: Literal["fair", "arcade", "ms", "phantom"] | None = None,
        settings: Settings | Sequence[Settings] | None = None,
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> ExportResult:
        """Write a level as text, TOML, C or a C64 project, or its Markov chain.

        Args:
            to: text, toml, c, c64, prism, drn (default: as the output's extension says).
            link: For toml: point at the maze's file, and keep how it was read.
            ghost: For a chain: a hunter, and not the frightened walk: blinky, pinky, inky, clyde,
                phantom-1.0, phantom, pathfinder, frightened, eyes.
            player: Where the player stands still.
            from_: The ghost starts there, not everywhere.
            leader: For inky: his leader starts there, not everywhere.
            ghosts: The cast, as in 'blinky,phantom*3', from blinky, pinky, inky, clyde,
                phantom-1.0, phantom, pathfinder, guard, runner (default: the preset's).
            whim: Each ghost ignores its rule N times in 256 (default: 0).
            homing: How eaten ghosts find the house: shortest or greedy.
            patience: A hunter comes for a player who stands still this long; 0 for never (default:
                the level's, or else the preset's).
            fright: How frightened ghosts move: random or flee.
            level: The row of the tables of speeds and times (default: 1).
            players: How many play, up to 8 (default: the level's, or else 1).
            rng: A frightened ghost's draws: arcade, xor, add, uniform, index, or odds U,L,D,R.
            turn: If a draw is blocked: cw, ccw, either, first, balanced.
            rules: fair, arcade, ms, phantom (default: the level's, or else fair).
            settings: Any of a level file's keys, over the level's own, as in 'stage.ghost_speed =
                5'; JSON will do too.
            seed: The seed of whatever is sampled (default: 1).
            threads: Default: all cores. Results do not depend on it.
            progress: It is told a task and the fraction done. False cancels.
            cancel: Set it, from any thread, to cancel.
        """
        return run_command(ExportResult, self._fields, locals())

    def fix(self, *,
        ghost: Literal["blinky", "pinky", "inky", "clyde", "phantom-1.0", "phantom", "pathfinder", "frightened", "eyes"] | None = None,
        dead_ends: bool | None = None,
        mirror: bool | None = None,
        effort: int | None = None,
        ignore: str | Tile | Sequence[str | Tile] | None = None,
        max_memory: int | None = None,
        ghosts: Values | None = None,
        whim: int | None = None,
        homing: Literal["shortest", "greedy"] | None = None,
        patience: int | None = None,
        fright: Literal["random", "flee"] | None = None,
        level: int | None = None,
        rng: Literal["arcade", "xor", "add", "uniform", "index"] | tuple[int, int, int, int] | None = None,
        turn: Literal["cw", "ccw", "either", "first", "balanced"] | None = None,
        rules: Literal["fair", "arcade", "ms", "phantom"] | None = None,
        settings: Settings | Sequence[Settings] | None = None,
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> FixResult:
        """Find the fewest new passages that remove what check finds.

        Args:
            ghost: Remove this ghost's escapes, in place of errors and hiding spots: blinky, pinky,
                inky, clyde, phantom-1.0, phantom, pathfinder, frightened, eyes.
            dead_ends: Remove dead ends too.
            mirror: Keep the maze's left-right symmetry.
            effort: Search N times as much (default: 1).
            ignore: Leave out the findings of a kind, on a tile, or both; may be repeated: dead-end,
                3,4 or dead-end@3,4.
            max_memory: Refuse a solve that needs more (default: what is free).
            ghosts: The cast, as in 'blinky,phantom*3', from blinky, pinky, inky, clyde,
                phantom-1.0, phantom, pathfinder, guard, runner (default: the preset's).
            whim: Each ghost ignores its rule N times in 256 (default: 0).
            homing: How eaten ghosts find the house: shortest or greedy.
            patience: A hunter comes for a player who stands still this long; 0 for never (default:
                the level's, or else the preset's).
            fright: How frightened ghosts move: random or flee.
            level: The row of the tables of speeds and times (default: 1).
            rng: A frightened ghost's draws: arcade, xor, add, uniform, index, or odds U,L,D,R.
            turn: If a draw is blocked: cw, ccw, either, first, balanced.
            rules: fair, arcade, ms, phantom (default: the level's, or else fair).
            settings: Any of a level file's keys, over the level's own, as in 'stage.ghost_speed =
                5'; JSON will do too.
            seed: The seed of whatever is sampled (default: 1).
            threads: Default: all cores. Results do not depend on it.
            progress: It is told a task and the fraction done. False cancels.
            cancel: Set it, from any thread, to cancel.
        """
        return run_command(FixResult, self._fields, locals())

    def heat(self, *,
        rng: Literal["arcade", "xor", "add", "uniform", "index"] | tuple[int, int, int, int] | None = None,
        turn: Literal["cw", "ccw", "either", "first", "balanced"] | None = None,
        ghost: Literal["blinky", "pinky", "inky", "clyde", "phantom-1.0", "phantom", "pathfinder", "frightened", "eyes"] | None = None,
        player: Tile | Pose | None = None,
        from_: Pose | None = None,
        leader: Pose | None = None,
        steps: int | None = None,
        compare: bool | None = None,
        simulate: int | None = None,
        watch: bool | None = None,
        doors_open: bool | None = None,
        max_memory: int | None = None,
        ghosts: Values | None = None,
        whim: int | None = None,
        homing: Literal["shortest", "greedy"] | None = None,
        patience: int | None = None,
        fright: Literal["random", "flee"] | None = None,
        level: int | None = None,
        rules: Literal["fair", "arcade", "ms", "phantom"] | None = None,
        settings: Settings | Sequence[Settings] | None = None,
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> HeatResult:
        """Show where ghosts spend their time, or what guards watch.

        Args:
            rng: A frightened ghost's draws: arcade, xor, add, uniform, index, or odds U,L,D,R.
            turn: If a draw is blocked: cw, ccw, either, first, balanced.
            ghost: Show a hunter, and not the frightened walk: blinky, pinky, inky, clyde,
                phantom-1.0, phantom, pathfinder, frightened, eyes.
            player: Where the player stands still.
            from_: The ghost starts there, not everywhere.
            leader: For inky: his leader starts there, not everywhere.
            steps: Show the chances after exactly N steps, not the long run.
            compare: Rank every source and turn rule by bias.
            simulate: Also play this many steps in the runtime, and compare.
            watch: Show how much of the time guards see each tile.
            doors_open: Watch with every door open, and not as the level begins.
            max_memory: Refuse a solve that needs more (default: what is free).
            ghosts: The cast, as in 'blinky,phantom*3', from blinky, pinky, inky, clyde,
                phantom-1.0, phantom, pathfinder, guard, runner (default: the preset's).
            whim: Each ghost ignores its rule N times in 256 (default: 0).
            homing: How eaten ghosts find the house: shortest or greedy.
            patience: A hunter comes for a player who stands still this long; 0 for never (default:
                the level's, or else the preset's).
            fright: How frightened ghosts move: random or flee.
            level: The row of the tables of speeds and times (default: 1).
            rules: fair, arcade, ms, phantom (default: the level's, or else fair).
            settings: Any of a level file's keys, over the level's own, as in 'stage.ghost_speed =
                5'; JSON will do too.
            seed: The seed of whatever is sampled (default: 1).
            threads: Default: all cores. Results do not depend on it.
            progress: It is told a task and the fraction done. False cancels.
            cancel: Set it, from any thread, to cancel.
        """
        return run_command(HeatResult, self._fields, locals())

    def info(self, *,
        rules: Literal["fair", "arcade", "ms", "phantom"] | None = None,
        settings: Settings | Sequence[Settings] | None = None,
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> InfoResult:
        """Show how a maze is understood: its playfield and tunnels.

        Args:
            rules: fair, arcade, ms, phantom (default: the level's, or else fair).
            settings: Any of a level file's keys, over the level's own, as in 'stage.ghost_speed =
                5'; JSON will do too.
            seed: The seed of whatever is sampled (default: 1).
            threads: Default: all cores. Results do not depend on it.
            progress: It is told a task and the fraction done. False cancels.
            cancel: Set it, from any thread, to cancel.
        """
        return run_command(InfoResult, self._fields, locals())

    def rate(self, *,
        games: int | None = None,
        max_memory: int | None = None,
        goal: Literal["clear", "reach", "survive"] | None = None,
        to: Tile | None = None,
        rom: File | Sequence[File] | None = None,
        ghosts: Values | None = None,
        whim: int | None = None,
        homing: Literal["shortest", "greedy"] | None = None,
        patience: int | None = None,
        fright: Literal["random", "flee"] | None = None,
        level: int | None = None,
        rng: Literal["arcade", "xor", "add", "uniform", "index"] | tuple[int, int, int, int] | None = None,
        turn: Literal["cw", "ccw", "either", "first", "balanced"] | None = None,
        rules: Literal["fair", "arcade", "ms", "phantom"] | None = None,
        settings: Settings | Sequence[Settings] | None = None,
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> RateResult:
        """Estimate how hard levels are, with automatic players of three skills.

        Args:
            games: The games that each player plays (default: 100).
            max_memory: Refuse a solve that needs more (default: what is free).
            goal: clear every item, reach a tile, or survive for ever (default: reach if there is a
                tile or an exit, or else clear).
            to: The tile to reach (default: the level's exit).
            rom: Draw from your own ROM: pacman.6e, then pacman.6f, unzipped.
            ghosts: The cast, as in 'blinky,phantom*3', from blinky, pinky, inky, clyde,
                phantom-1.0, phantom, pathfinder, guard, runner (default: the preset's).
            whim: Each ghost ignores its rule N times in 256 (default: 0).
            homing: How eaten ghosts find the house: shortest or greedy.
            patience: A hunter comes for a player who stands still this long; 0 for never (default:
                the level's, or else the preset's).
            fright: How frightened ghosts move: random or flee.
            level: The row of the tables of speeds and times (default: 1).
            rng: A frightened ghost's draws: arcade, xor, add, uniform, index, or odds U,L,D,R.
            turn: If a draw is blocked: cw, ccw, either, first, balanced.
            rules: fair, arcade, ms, phantom (default: the level's, or else fair).
            settings: Any of a level file's keys, over the level's own, as in 'stage.ghost_speed =
                5'; JSON will do too.
            seed: The seed of whatever is sampled (default: 1).
            threads: Default: all cores. Results do not depend on it.
            progress: It is told a task and the fraction done. False cancels.
            cancel: Set it, from any thread, to cancel.
        """
        return run_command(RateResult, self._fields, locals())

    def run(self, *,
        input: File | None = None,
        skill: Literal["novice", "average", "expert"] | None = None,
        frames: int | None = None,
        player: Tile | Pose | None = None,
        place: Pose | Sequence[Pose] | None = None,
        goal: Literal["clear", "reach", "survive"] | None = None,
        to: Tile | None = None,
        unseen: bool | None = None,
        turns: bool | None = None,
        rom: File | Sequence[File] | None = None,
        ghosts: Values | None = None,
        whim: int | None = None,
        homing: Literal["shortest", "greedy"] | None = None,
        patience: int | None = None,
        fright: Literal["random", "flee"] | None = None,
        level: int | None = None,
        rng: Literal["arcade", "xor", "add", "uniform", "index"] | tuple[int, int, int, int] | None = None,
        turn: Literal["cw", "ccw", "either", "first", "balanced"] | None = None,
        rules: Literal["fair", "arcade", "ms", "phantom"] | None = None,
        settings: Settings | Sequence[Settings] | None = None,
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> RunResult:
        """Play a level, from recorded input or with an automatic player.

        Args:
            input: A CSV with the columns frame (or turn) and joy, as solve writes.
            skill: The automatic player: novice, average (default) or expert.
            frames: Stop after N frames (default: the input's, or else 36000).
            player: Where the player stands still.
            place: Once for each ghost of the cast: it starts there, in endless chase.
            goal: clear every item, reach a tile, or survive for ever (default: reach if there is a
                tile or an exit, or else clear).
            to: The tile to reach (default: the level's exit).
            unseen: No guard may see the player.
            turns: Play in turns on the tile mover, and not in the world.
            rom: Draw from your own ROM: pacman.6e, then pacman.6f, unzipped.
            ghosts: The cast, as in 'blinky,phantom*3', from blinky, pinky, inky, clyde,
                phantom-1.0, phantom, pathfinder, guard, runner (default: the preset's).
            whim: Each ghost ignores its rule N times in 256 (default: 0).
            homing: How eaten ghosts find the house: shortest or greedy.
            patience: A hunter comes for a player who stands still this long; 0 for never (default:
                the level's, or else the preset's).
            fright: How frightened ghosts move: random or flee.
            level: The row of the tables of speeds and times (default: 1).
            rng: A frightened ghost's draws: arcade, xor, add, uniform, index, or odds U,L,D,R.
            turn: If a draw is blocked: cw, ccw, either, first, balanced.
            rules: fair, arcade, ms, phantom (default: the level's, or else fair).
            settings: Any of a level file's keys, over the level's own, as in 'stage.ghost_speed =
                5'; JSON will do too.
            seed: The seed of whatever is sampled (default: 1).
            threads: Default: all cores. Results do not depend on it.
            progress: It is told a task and the fraction done. False cancels.
            cancel: Set it, from any thread, to cancel.
        """
        return run_command(RunResult, self._fields, locals())

    def solve(self, *,
        effort: int | None = None,
        max_memory: int | None = None,
        goal: Literal["clear", "reach", "survive"] | None = None,
        to: Tile | None = None,
        unseen: bool | None = None,
        turns: bool | None = None,
        rom: File | Sequence[File] | None = None,
        ghosts: Values | None = None,
        whim: int | None = None,
        homing: Literal["shortest", "greedy"] | None = None,
        patience: int | None = None,
        fright: Literal["random", "flee"] | None = None,
        level: int | None = None,
        rng: Literal["arcade", "xor", "add", "uniform", "index"] | tuple[int, int, int, int] | None = None,
        turn: Literal["cw", "ccw", "either", "first", "balanced"] | None = None,
        rules: Literal["fair", "arcade", "ms", "phantom"] | None = None,
        settings: Settings | Sequence[Settings] | None = None,
        seed: int | None = None,
        threads: int | None = None,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> SolveResult:
        """Find a route through a level, or prove that there is none.

        Args:
            effort: Search N times as much (default: 1).
            max_memory: Stop a search that would need more (default: what is free).
            goal: clear every item, reach a tile, or survive for ever (default: reach if there is a
                tile or an exit, or else clear).
            to: The tile to reach (default: the level's exit).
            unseen: No guard may see the player.
            turns: Play in turns on the tile mover, and not in the world.
            rom: Draw from your own ROM: pacman.6e, then pacman.6f, unzipped.
            ghosts: The cast, as in 'blinky,phantom*3', from blinky, pinky, inky, clyde,
                phantom-1.0, phantom, pathfinder, guard, runner (default: the preset's).
            whim: Each ghost ignores its rule N times in 256 (default: 0).
            homing: How eaten ghosts find the house: shortest or greedy.
            patience: A hunter comes for a player who stands still this long; 0 for never (default:
                the level's, or else the preset's).
            fright: How frightened ghosts move: random or flee.
            level: The row of the tables of speeds and times (default: 1).
            rng: A frightened ghost's draws: arcade, xor, add, uniform, index, or odds U,L,D,R.
            turn: If a draw is blocked: cw, ccw, either, first, balanced.
            rules: fair, arcade, ms, phantom (default: the level's, or else fair).
            settings: Any of a level file's keys, over the level's own, as in 'stage.ghost_speed =
                5'; JSON will do too.
            seed: The seed of whatever is sampled (default: 1).
            threads: Default: all cores. Results do not depend on it.
            progress: It is told a task and the fraction done. False cancels.
            cancel: Set it, from any thread, to cancel.
        """
        return run_command(SolveResult, self._fields, locals())

    def _repr_png_(self) -> bytes:
        return self.info().file(".png")


def read_maze(source: Source, *,
    name: str | None = None,
    wrap: Literal["auto", "none", "x", "y", "both"] | None = None,
    walls: Values | None = None,
    floor: Values | None = None,
    dots: Values | None = None,
    energizers: Values | None = None,
    door: Values | None = None,
    house: Values | None = None,
    player_start: Values | None = None,
    ghost_start: Values | None = None,
    layer: Values | None = None,
    map: Values | None = None,
    width: int | None = None,
    wall_bits: Values | None = None,
    inside: Tile | None = None,
    tile_size: int | None = None,
    separator: Literal["comma", "semicolon", "tab", "space", "none"] | None = None,
    skip_lines: int | None = None,
    settings: Settings | Sequence[Settings] | None = None,
) -> Maze:
    """Read a maze from a path, a file's content, rows or a 2D array.

    Args:
        name: For messages. Its extension says the format, and its folder has side files.
        wrap: Which edges join: auto (default), none, x, y or both.
        walls: The values that are wall, as in '#,X,100-199'; the rest are open.
        floor: The values that are open, as in '.,space'; the rest are wall.
        dots: The values that are dots; LAYER:LIST for another layer; or all.
        energizers: Likewise, energizers.
        door: Likewise, the house's door.
        house: Likewise, its inside.
        player_start: Likewise, the player's start.
        ghost_start: Likewise, ghosts' starts.
        layer: The layer that has the walls, or several with commas between.
        map: The level, by name or number, in a file that has several.
        width: Cells in each row of a flat list.
        wall_bits: Each cell is a sum of these bits for its own walls, as in 1,2,4,8.
        inside: A tile of the playfield, on which the player starts.
        tile_size: Pixels to a tile of a PNG.
        separator: Between a text's cells: comma, semicolon, tab, space or none.
        skip_lines: Ignore the first N lines of a text.
        settings: Any of a level file's keys, over the level's own, as in 'stage.ghost_speed =
            5'; JSON will do too.
    """
    return Maze(locals())


def level(name: LevelName = "classic") -> Maze:
    """Returns a built-in level."""
    if str.lower(name) not in LEVEL_NAMES:
        raise Error(f"{name!r} is not one of {', '.join(LEVEL_NAMES)}. Give a file to read_maze.")
    return read_maze(name)


def rng(*,
    rom: File | Sequence[File] | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    cancel: threading.Event | None = None,
) -> RngResult:
    """Show how often each random source draws each direction.

    Args:
        rom: Count from your own ROM: pacman.6e, then pacman.6f, unzipped.
        seed: The seed of whatever is sampled (default: 1).
        threads: Default: all cores. Results do not depend on it.
        progress: It is told a task and the fraction done. False cancels.
        cancel: Set it, from any thread, to cancel.
    """
    return run_command(RngResult, [], locals())
