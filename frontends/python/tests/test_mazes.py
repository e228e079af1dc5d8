from __future__ import annotations

import enum
import gzip
import pickle
import shutil
from pathlib import Path
from typing import Any

import ghostwalk
import numpy as np
import pytest
from support import DATA

TEXT = "#######\n#.....#\n#.###.#\n#.....#\n#######\n"
ARRAY = np.array([[int(cell == "#") for cell in row] for row in TEXT.split()])
Kind = enum.IntEnum("Kind", {"FLOOR": 0, "WALL": 1})


def walls_of(maze: ghostwalk.Maze) -> list[list[int]]:
    return [[int(cell == "#") for cell in row] for row in maze.rows]


@pytest.mark.parametrize(
    "source, walls",
    [
        (TEXT, None),
        (TEXT.replace("\n", "\r\n").encode(), None),
        (TEXT.split(), None),
        ([list(row) for row in TEXT.split()], ["#"]),
        ([row.replace("#", ",") for row in TEXT.split()], [","]),
        (str(ARRAY.tolist()), "1"),
        (ARRAY.tolist(), 1),
        (tuple(map(tuple, ARRAY)), {1}),
        ([[Kind(cell) for cell in row] for row in ARRAY], [Kind.WALL]),
        (ARRAY.astype(bool), [True]),
        (ARRAY.astype(np.float32), np.array([1])),
        (np.asfortranarray(ARRAY.astype(">u2") * 300), [range(100, 400)]),
        (ARRAY - 1, [0]),
    ],
)
def test_every_kind_of_source_gives_the_same_walls(source: Any, walls: Any) -> None:
    maze = ghostwalk.read_maze(source, walls=walls)
    assert (maze.width, maze.height, walls_of(maze)) == (7, 5, ARRAY.tolist())


def test_an_array_is_indexed_by_row_and_then_column() -> None:
    array = ARRAY.copy()
    array[3, 5] = 7
    maze = ghostwalk.read_maze(array, walls=[1], player_start=[7])
    assert maze.play().player.tile == (5, 3)


def test_a_maze_outlives_its_files(tmp_path: Path) -> None:
    shutil.copytree(DATA / "levels", tmp_path / "levels")
    (tmp_path / "ring.txt.gz").write_bytes(gzip.compress(TEXT.encode()))
    names = "levels/ring.ldtk", "levels/linked.toml", "levels/palette.png", "ring.txt.gz"
    mazes = [ghostwalk.read_maze(tmp_path / name) for name in names]
    before = [maze.info() for maze in mazes]
    shutil.rmtree(tmp_path)
    assert [pickle.loads(pickle.dumps(maze)).info() for maze in mazes] == before


def test_settings_say_what_a_level_file_can(ring: ghostwalk.Maze) -> None:
    settings: ghostwalk.LevelFile = {"door": [{"tiles": [(4, 1)], "key": (1, 2)}]}
    maze = ghostwalk.read_maze(str(ring), settings=settings)
    assert maze.to_dict()["door"] == [{"tiles": [[4, 1]], "key": [1, 2]}]
    game = maze.play(settings="[goal]\nexit = [7, 1]")
    assert (game.cell_at((4, 1)), game.exit) == ("wall", (7, 1))


def test_an_error_is_data_and_is_spelt_in_python() -> None:
    with pytest.raises(ghostwalk.Error) as raised:
        ghostwalk.read_maze("0,0,0,0,1,0,0\n0,1,1,0,1,0,0\n0,1,0,0,0,0,0\n0,1,0,1,1,0,0\n")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.id, error.place) == ("ambiguous-walls", (1, 1))
    assert {"walls": "LIST"} in error.remedies and error.readings[0].options == {"walls": "1"}
    assert 'walls="1"' in str(error) and "--" not in str(error)
    with pytest.raises(ghostwalk.Error, match="^from_: "):
        ghostwalk.level("pocket").heat(from_=(1, 1, "sideways"))  # type: ignore[arg-type]


@pytest.mark.parametrize(
    "source, message",
    [
        ([[1, 1, 1], [1, 0], [1, 1, 1]], "row 1 has 2 cells, but row 0 has 3"),
        ([1, 0, 1], "two dimensions"),
        ([], "no rows"),
        (np.zeros((3, 3, 3)), "the cell at 0,0"),
        ([[1, None], [1, 1]], "the cell at 1,0 is None"),
        ([[1, 1], [0.5, float("nan")]], "the cell at 0,1 is 0.5"),
        (np.broadcast_to(0, (10**6, 10**6)), "4096x4096"),
        ([range(10**12)], "4096x4096"),
        ("no-such-file.txt", "no such file"),
        (Path("a\0b"), "null character"),
        (Path("/dev/zero"), "it is over"),
        (b"\xff\xfe\x00", "maze"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_maze_is_refused_with_its_cause(source: Any, message: str) -> None:
    with pytest.raises(ghostwalk.Error, match=message):
        ghostwalk.read_maze(source)


@pytest.mark.parametrize("source", [None, 5, {"a": 1}, np.array(1), iter([[1]])], ids=repr)
def test_what_is_no_maze_is_a_type_error(source: Any) -> None:
    with pytest.raises(TypeError, match="a maze is"):
        ghostwalk.read_maze(source)
