# Written by scripts/generate from the library's tables. Do not edit.
# fmt: off
# ruff: noqa: E501, UP007
"""The library's names, records and level files."""

from __future__ import annotations

import os
from collections.abc import Collection, Sequence
from typing import Final, Literal, NamedTuple, TypedDict, Union

Tile = tuple[int, int]

__all__ = ["Activity", "Alert", "BoardTable", "Cell", "CheckTable", "CostTable", "Direction", "DoorTable", "Event", "EventKind", "File", "Ghost", "GhostTable", "GoalTable", "HouseTable", "LevelFile", "LevelName", "MazeTable", "Mode", "Move", "OneWayTable", "Player", "PlayerTable", "Pose", "Settings", "SettingsTable", "StageTable", "Status", "Summary", "TeleporterTable", "Tile", "Values"]

VERSION: Final = "0.6.0"
FARTHEST: Final = 16777216  # Tiles from the corner, for a target.


Direction = Literal["up", "left", "down", "right"]
DIRECTION_NAMES: tuple[Direction, ...] = ("up", "left", "down", "right")
Mode = Literal["chase", "scatter", "frightened"]
MODE_NAMES: tuple[Mode, ...] = ("chase", "scatter", "frightened")
Status = Literal["playing", "caught", "cleared"]
STATUS_NAMES: tuple[Status, ...] = ("playing", "caught", "cleared")
Activity = Literal["maze", "home", "leaving", "eyes", "entering"]
ACTIVITY_NAMES: tuple[Activity, ...] = ("maze", "home", "leaving", "eyes", "entering")
Alert = Literal["patrol", "chase", "search", "return"]
ALERT_NAMES: tuple[Alert, ...] = ("patrol", "chase", "search", "return")
Cell = Literal["wall", "door", "house", "floor", "dot", "energizer"]
CELL_NAMES: tuple[Cell, ...] = ("wall", "door", "house", "floor", "dot", "energizer")
EventKind = Literal["dot_eaten", "energizer_eaten", "ghost_eaten", "caught", "cleared", "mode_changed", "left_house", "revived", "door_opened", "alert_changed", "patience_ended"]
EVENT_KIND_NAMES: tuple[EventKind, ...] = ("dot_eaten", "energizer_eaten", "ghost_eaten", "caught", "cleared", "mode_changed", "left_house", "revived", "door_opened", "alert_changed", "patience_ended")
LevelName = Literal["classic", "recipe", "pocket", "harbour", "crypt", "museum"]
LEVEL_NAMES: tuple[LevelName, ...] = ("classic", "recipe", "pocket", "harbour", "crypt", "museum")


Pose = tuple[int, int, Direction]

Values = Union[str, int, Collection[Union[str, int, range]]]
"""Cell values or names. One string is a list as on the command line, such as "#,X,100-199"."""

File = Union[str, bytes, os.PathLike[str]]
"""A path, or the content as bytes or as a string of several lines."""

OptionTable = dict[str, tuple[str, str, bool]]
"""For each keyword: its option's name, its type, and whether it repeats."""


class MazeTable(TypedDict, total=False):
    text: Union[str, int]
    file: Union[str, int]
    wrap: Literal["auto", "none", "x", "y", "both"]
    walls: Values
    floor: Values
    dots: Values
    energizers: Values
    door: Values
    house: Values
    player_start: Values
    ghost_start: Values
    layer: Values
    map: Values
    width: int
    wall_bits: Values
    inside: Tile
    tile_size: int
    separator: Literal["comma", "semicolon", "tab", "space", "none"]
    skip_lines: int


class PlayerTable(TypedDict, total=False):
    start: Tile
    offset: Tile
    facing: Literal["up", "left", "down", "right"]
    others: Sequence[Tile]


class BoardTable(TypedDict, total=False):
    corners: Sequence[Tile]
    offscreen: int
    slow: Sequence[Tile]
    no_turn: Sequence[Pose]


class SettingsTable(TypedDict, total=False):
    fright: Literal["random", "flee"]
    rng: Union[Literal["arcade", "xor", "add", "uniform", "index"], tuple[int, int, int, int]]
    turn: Literal["cw", "ccw", "either", "first", "balanced"]
    draws_by_xorshift: bool
    up_bug: bool
    from_tile_ahead: bool
    leader_ahead: bool
    chases_at_eight: bool
    flank_wraps: bool
    obeys_no_turn: bool
    ghosts_part: bool
    contact: Literal["swept", "arcade", "none"]
    homing: Literal["shortest", "greedy"]
    plans_at_frame_end: bool
    revived_wait: bool
    recounts_after_death: bool
    meal_pause: int
    dot_wait: int
    energizer_wait: int
    players: int
    switch_margin: int
    patience: int


class HouseTable(TypedDict, total=False):
    gate: Tile
    inward: Literal["up", "left", "down", "right"]
    gate_offset: int
    bob: int
    hidden: bool
    depth: int
    seats: Sequence[int]


class GhostTable(TypedDict, total=False):
    name: Literal["blinky", "pinky", "inky", "clyde", "phantom-1.0", "phantom", "pathfinder", "guard", "runner"]
    start: Tile
    heading: Literal["up", "left", "down", "right"]
    route: Union[Sequence[Tile], str]
    whim: int
    corner: Literal["top_right", "top_left", "bottom_right", "bottom_left"]
    scatter: Literal["corner", "random_corner", "never"]
    leads: bool
    solid: bool
    prey: bool
    patrol: Literal["loop", "back_and_forth"]
    speed: int
    pause: int
    sight: int
    cone: int
    search: int


class StageTable(TypedDict, total=False):
    ghost_speed: Union[float, str]
    elroy_1_speed: Union[float, str]
    elroy_2_speed: Union[float, str]
    frightened_speed: Union[float, str]
    tunnel_speed: Union[float, str]
    eyes_speed: Union[float, str]
    player_speed: Union[float, str]
    energized_player_speed: Union[float, str]
    schedule: Sequence[tuple[Literal["chase", "scatter"], int]]
    fright_ticks: int
    elroy_items: Sequence[int]
    release_items: Sequence[int]
    idle_frames: int
    slow_zones: bool


class GoalTable(TypedDict, total=False):
    exit: Tile


class CheckTable(TypedDict, total=False):
    ignore: Sequence[Union[str, Tile]]


class OneWayTable(TypedDict, total=False):
    way: Literal["up", "left", "down", "right"]
    binds: Literal["both", "players", "enemies"]
    tiles: Sequence[Tile]
    values: Values


TeleporterTable = TypedDict("TeleporterTable", {
    "from": Tile,
    "to": Tile,
    "both_ways": bool,
}, total=False)


class CostTable(TypedDict, total=False):
    cost: int
    tiles: Sequence[Tile]
    values: Values


class DoorTable(TypedDict, total=False):
    key: Tile
    tiles: Sequence[Tile]
    values: Values


class LevelFile(TypedDict, total=False):
    format: int
    rules: Literal["fair", "arcade", "ms", "phantom"]
    maze: MazeTable
    player: PlayerTable
    board: BoardTable
    settings: SettingsTable
    house: HouseTable
    ghost: Sequence[GhostTable]
    stage: Union[StageTable, Sequence[StageTable]]
    goal: GoalTable
    check: CheckTable
    one_way: Sequence[OneWayTable]
    teleporter: Sequence[TeleporterTable]
    cost: Sequence[CostTable]
    door: Sequence[DoorTable]


Settings = Union[LevelFile, str, os.PathLike[str]]
"""The tables of a level file, as a dictionary, TOML or JSON text, or a path."""


class Summary(NamedTuple):
    status: Status
    """Whether the game goes on. A game in turns always does."""
    mode: Mode
    """What the ghosts are doing."""
    frame: int
    """Frames played in this life, in real time."""
    level: int
    """The row of the tables of speeds and times, from 1."""
    items_eaten: int
    """Dots and energizers eaten on this level."""
    items_left: int
    """Dots and energizers that are left."""
    fright_frames: int
    """Frames of fright that are left."""
    ghost_being_eaten: int | None
    """The ghost for which play has paused."""
    width: int
    """Tiles."""
    height: int
    """Tiles."""
    ghost_count: int
    """The size of the cast."""
    player_count: int
    """How many players the game has room for."""

    @classmethod
    def _from(cls, row: list[int]) -> Summary:
        return cls(STATUS_NAMES[row[0]], MODE_NAMES[row[1]], row[2], row[3], row[4], row[5], row[6], None if row[7] < 0 else row[7], row[8], row[9], row[10], row[11])


class Ghost(NamedTuple):
    number: int
    """Its place in the cast, from 0."""
    name: str
    """Its kind, such as blinky."""
    x: float
    """Its middle, in tiles."""
    y: float
    """Its middle, in tiles."""
    tile: Tile
    """The tile that it is on."""
    heading: Direction
    """The way that it faces."""
    activity: Activity
    """Where it is in its round of the maze and the house."""
    is_frightened: bool
    """Whether it is frightened."""
    is_flashing: bool
    """Whether it is white, as fright runs out."""
    alert: Alert | None
    """What an enemy with sight is doing."""
    sees: int
    """Bit p is set while it sees player p."""

    @classmethod
    def _from(cls, row: list[int], number: int, name: str) -> Ghost:
        return cls(number, name, row[0] / 8, row[1] / 8, (row[2], row[3]), DIRECTION_NAMES[row[4]], ACTIVITY_NAMES[row[5]], row[6] != 0, row[7] != 0, None if row[8] < 0 else ALERT_NAMES[row[8]], row[9])


class Player(NamedTuple):
    x: float
    """His middle, in tiles."""
    y: float
    """His middle, in tiles."""
    tile: Tile
    """The tile that he is on."""
    facing: Direction
    """The way that he faces."""
    is_playing: bool
    """Whether he is in the game, and not caught."""

    @classmethod
    def _from(cls, row: list[int]) -> Player:
        return cls(row[0] / 8, row[1] / 8, (row[2], row[3]), DIRECTION_NAMES[row[4]], row[5] != 0)


class Event(NamedTuple):
    kind: EventKind
    """What happened."""
    tile: Tile
    """The ghost's tile, or else the player's."""
    ghost: int | None
    """Its place in the cast, if the event is a ghost's."""
    player: int | None
    """His number, if the event is a player's."""

    @classmethod
    def _from(cls, row: list[int]) -> Event:
        return cls(EVENT_KIND_NAMES[row[0]], (row[1], row[2]), None if row[3] < 0 else row[3], None if row[4] < 0 else row[4])


class Move(NamedTuple):
    tile: Tile
    """Where it ends, through any tunnel or teleporter."""
    turns: int
    """The turns that it takes."""

    @classmethod
    def _from(cls, row: list[int]) -> Move:
        return cls((row[0], row[1]), row[2])


class SummaryFields:
    def _summary_row(self) -> list[int]:
        raise NotImplementedError

    @property
    def status(self) -> Status:
        """Whether the game goes on. A game in turns always does."""
        row = self._summary_row()
        return STATUS_NAMES[row[0]]

    @property
    def mode(self) -> Mode:
        """What the ghosts are doing."""
        row = self._summary_row()
        return MODE_NAMES[row[1]]

    @property
    def frame(self) -> int:
        """Frames played in this life, in real time."""
        row = self._summary_row()
        return row[2]

    @property
    def level(self) -> int:
        """The row of the tables of speeds and times, from 1."""
        row = self._summary_row()
        return row[3]

    @property
    def items_eaten(self) -> int:
        """Dots and energizers eaten on this level."""
        row = self._summary_row()
        return row[4]

    @property
    def items_left(self) -> int:
        """Dots and energizers that are left."""
        row = self._summary_row()
        return row[5]

    @property
    def fright_frames(self) -> int:
        """Frames of fright that are left."""
        row = self._summary_row()
        return row[6]

    @property
    def ghost_being_eaten(self) -> int | None:
        """The ghost for which play has paused."""
        row = self._summary_row()
        return None if row[7] < 0 else row[7]

    @property
    def width(self) -> int:
        """Tiles."""
        row = self._summary_row()
        return row[8]

    @property
    def height(self) -> int:
        """Tiles."""
        row = self._summary_row()
        return row[9]

    @property
    def ghost_count(self) -> int:
        """The size of the cast."""
        row = self._summary_row()
        return row[10]

    @property
    def player_count(self) -> int:
        """How many players the game has room for."""
        row = self._summary_row()
        return row[11]


class Action:
    STEP: Final = 0
    FOLLOW: Final = 1
    STEER: Final = 2
    MOVE: Final = 3
    STEP_ALL: Final = 4
    NEXT_LIFE: Final = 5
    NEXT_LEVEL: Final = 6
    RELEASE: Final = 7
    EAT_GHOST: Final = 8
    PLACE_PLAYER: Final = 9
    REMOVE_ITEM: Final = 10
    TARGET: Final = 11
    FORECAST: Final = 12
    REPORT: Final = 13
    TAKE_TURN: Final = 14
    SET_MOVES: Final = 15
    TAKE_SOME_TURNS: Final = 16
    RESTART: Final = 17
    FRIGHTEN: Final = 18
    REVERSE: Final = 19
    PLACE_GHOST: Final = 20
    SET_PLAYING: Final = 21
    SET_OPEN: Final = 22
    SET_COST: Final = 23
    NOISE: Final = 24
    SUMMARY: Final = 25
    GHOSTS: Final = 26
    PLAYERS: Final = 27
    EVENTS: Final = 28
    CELL_AT: Final = 29
    CELLS: Final = 30
    EXIT: Final = 31
    IN_VIEW: Final = 32
    TRY_MOVE: Final = 33


# For each action, the numbers in each record that it lists.
WIDTHS: Final = (5, 5, 0, 0, 5, 0, 0, 0, 0, 0, 0, 2, 2, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 12, 10, 6, 5, 1, 1, 2, 2, 3)


OPTIONS: dict[str, OptionTable] = {
    "reading": {"wrap": ("wrap", "choice", False), "walls": ("walls", "list", False), "floor": ("floor", "list", False), "dots": ("dots", "list", False), "energizers": ("energizers", "list", False), "door": ("door", "list", False), "house": ("house", "list", False), "player_start": ("player-start", "list", False), "ghost_start": ("ghost-start", "list", False), "layer": ("layer", "list", False), "map": ("map", "list", False), "width": ("width", "integer", False), "wall_bits": ("wall-bits", "list", False), "inside": ("inside", "tile", False), "tile_size": ("tile-size", "integer", False), "separator": ("separator", "choice", False), "skip_lines": ("skip-lines", "integer", False), "settings": ("settings", "settings", True)},
    "game": {"players": ("players", "integer", False), "ghosts": ("ghosts", "list", False), "whim": ("whim", "integer", False), "homing": ("homing", "choice", False), "patience": ("patience", "integer", False), "fright": ("fright", "choice", False), "level": ("level", "integer", False), "rng": ("rng", "draws", False), "turn": ("turn", "choice", False), "rules": ("rules", "choice", False), "settings": ("settings", "settings", True), "seed": ("seed", "integer", False)},
    "check": {"ignore": ("ignore", "text", True), "ghost": ("ghost", "choice", True), "player": ("player", "place", False), "from_": ("from", "pose", False), "leader": ("leader", "pose", False), "standing": ("standing", "flag", False), "place": ("place", "pose", True), "max_memory": ("max-memory", "integer", False), "ghosts": ("ghosts", "list", False), "whim": ("whim", "integer", False), "homing": ("homing", "choice", False), "patience": ("patience", "integer", False), "fright": ("fright", "choice", False), "level": ("level", "integer", False), "rng": ("rng", "draws", False), "turn": ("turn", "choice", False), "rules": ("rules", "choice", False), "settings": ("settings", "settings", True), "seed": ("seed", "integer", False), "fail_on": ("fail-on", "choice", False), "threads": ("threads", "integer", False)},
    "export": {"to": ("to", "choice", False), "link": ("link", "flag", False), "ghost": ("ghost", "choice", False), "player": ("player", "place", False), "from_": ("from", "pose", False), "leader": ("leader", "pose", False), "ghosts": ("ghosts", "list", False), "whim": ("whim", "integer", False), "homing": ("homing", "choice", False), "patience": ("patience", "integer", False), "fright": ("fright", "choice", False), "level": ("level", "integer", False), "players": ("players", "integer", False), "rng": ("rng", "draws", False), "turn": ("turn", "choice", False), "rules": ("rules", "choice", False), "settings": ("settings", "settings", True), "seed": ("seed", "integer", False), "threads": ("threads", "integer", False)},
    "fix": {"ghost": ("ghost", "choice", False), "dead_ends": ("dead-ends", "flag", False), "mirror": ("mirror", "flag", False), "effort": ("effort", "integer", False), "ignore": ("ignore", "text", True), "max_memory": ("max-memory", "integer", False), "ghosts": ("ghosts", "list", False), "whim": ("whim", "integer", False), "homing": ("homing", "choice", False), "patience": ("patience", "integer", False), "fright": ("fright", "choice", False), "level": ("level", "integer", False), "rng": ("rng", "draws", False), "turn": ("turn", "choice", False), "rules": ("rules", "choice", False), "settings": ("settings", "settings", True), "seed": ("seed", "integer", False), "threads": ("threads", "integer", False)},
    "heat": {"rng": ("rng", "draws", False), "turn": ("turn", "choice", False), "ghost": ("ghost", "choice", False), "player": ("player", "place", False), "from_": ("from", "pose", False), "leader": ("leader", "pose", False), "steps": ("steps", "integer", False), "compare": ("compare", "flag", False), "simulate": ("simulate", "integer", False), "watch": ("watch", "flag", False), "doors_open": ("doors-open", "flag", False), "max_memory": ("max-memory", "integer", False), "ghosts": ("ghosts", "list", False), "whim": ("whim", "integer", False), "homing": ("homing", "choice", False), "patience": ("patience", "integer", False), "fright": ("fright", "choice", False), "level": ("level", "integer", False), "rules": ("rules", "choice", False), "settings": ("settings", "settings", True), "seed": ("seed", "integer", False), "threads": ("threads", "integer", False)},
    "info": {"rules": ("rules", "choice", False), "settings": ("settings", "settings", True), "seed": ("seed", "integer", False), "threads": ("threads", "integer", False)},
    "rate": {"games": ("games", "integer", False), "max_memory": ("max-memory", "integer", False), "goal": ("goal", "choice", False), "to": ("to", "tile", False), "rom": ("rom", "file", True), "ghosts": ("ghosts", "list", False), "whim": ("whim", "integer", False), "homing": ("homing", "choice", False), "patience": ("patience", "integer", False), "fright": ("fright", "choice", False), "level": ("level", "integer", False), "rng": ("rng", "draws", False), "turn": ("turn", "choice", False), "rules": ("rules", "choice", False), "settings": ("settings", "settings", True), "seed": ("seed", "integer", False), "threads": ("threads", "integer", False)},
    "rng": {"rom": ("rom", "file", True), "seed": ("seed", "integer", False), "threads": ("threads", "integer", False)},
    "run": {"input": ("input", "file", False), "skill": ("skill", "choice", False), "frames": ("frames", "integer", False), "player": ("player", "place", False), "place": ("place", "pose", True), "goal": ("goal", "choice", False), "to": ("to", "tile", False), "unseen": ("unseen", "flag", False), "turns": ("turns", "flag", False), "rom": ("rom", "file", True), "ghosts": ("ghosts", "list", False), "whim": ("whim", "integer", False), "homing": ("homing", "choice", False), "patience": ("patience", "integer", False), "fright": ("fright", "choice", False), "level": ("level", "integer", False), "rng": ("rng", "draws", False), "turn": ("turn", "choice", False), "rules": ("rules", "choice", False), "settings": ("settings", "settings", True), "seed": ("seed", "integer", False), "threads": ("threads", "integer", False)},
    "solve": {"effort": ("effort", "integer", False), "max_memory": ("max-memory", "integer", False), "goal": ("goal", "choice", False), "to": ("to", "tile", False), "unseen": ("unseen", "flag", False), "turns": ("turns", "flag", False), "rom": ("rom", "file", True), "ghosts": ("ghosts", "list", False), "whim": ("whim", "integer", False), "homing": ("homing", "choice", False), "patience": ("patience", "integer", False), "fright": ("fright", "choice", False), "level": ("level", "integer", False), "rng": ("rng", "draws", False), "turn": ("turn", "choice", False), "rules": ("rules", "choice", False), "settings": ("settings", "settings", True), "seed": ("seed", "integer", False), "threads": ("threads", "integer", False)},
}
