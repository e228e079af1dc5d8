from __future__ import annotations

import csv
import inspect
import os
import pickle
import signal
import threading
from pathlib import Path
from typing import Any

import ghostwalk
import numpy as np
import pytest
from support import DATA

ENDLESS = 10**11  # Steps, which would take minutes.


def assert_the_work_stops() -> None:
    for thread in threading.enumerate():
        if thread.name == "ghostwalk":
            thread.join(10)
            assert not thread.is_alive()


def test_heat_has_the_reference_shares(classic: ghostwalk.Maze) -> None:
    heat = classic.heat(rng="arcade", turn="cw")
    with open(DATA / "heat/classic.csv") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        assert heat.shares[int(row["y"]), int(row["x"])] == pytest.approx(float(row["arcade_cw"]))
    assert heat.shares.shape == (31, 28)
    assert heat.quadrants.bottom_left == pytest.approx(np.nansum(heat.shares[15:, :14]))


def test_a_result_has_attributes_layers_and_files(ring: ghostwalk.Maze, tmp_path: Path) -> None:
    heat = ring.heat(steps=1, from_=(2, 1, "right"))
    assert (heat.from_.x, heat["from"]["heading"], heat.shares[1, 3]) == (2, "right", 1)
    assert "quadrants" in dir(heat) and not hasattr(heat, "variants") and str(heat) == heat.text
    heat.save(tmp_path / "heat.CSV")
    assert (tmp_path / "heat.CSV").read_text().startswith("x,y,share\n")
    with pytest.raises(ghostwalk.Error, match="heat writes .*png"):
        heat.save(tmp_path / "heat.jpg")
    assert not (tmp_path / "heat.jpg").exists()

    check = ghostwalk.level("pocket").check(ghost=["blinky", "pinky"])
    for layer, ghost in enumerate(check.ghosts):
        assert np.sum(check.map("escapes", layer) > 0) == ghost.tiles_with_escapes
    with pytest.raises(ghostwalk.Error, match="check makes no map 'escapes' with a layer 2"):
        check.map("escapes", 2)


def test_results_draw_themselves_and_pickle(ring: ghostwalk.Maze) -> None:
    heat = ring.heat()
    twin = pickle.loads(pickle.dumps(heat))
    assert twin == heat and twin._repr_png_() == heat.file("png")
    np.testing.assert_array_equal(twin.shares, heat.shares)
    assert (ring._repr_png_() or b"").startswith(b"\x89PNG")
    assert "data:image/gif;base64,R0lGOD" in (ring.run(frames=10)._repr_html_() or "")


def test_one_command_feeds_another(tmp_path: Path) -> None:
    maze = ghostwalk.read_maze("#######\n#P..#.#\n#.#.#.#\n#....G#\n#######\n")
    mended = ghostwalk.read_maze(maze.fix(dead_ends=True).file(".toml"))
    assert (maze.info().dead_ends, mended.info().dead_ends) == (1, 0)
    route = mended.solve(to=(3, 1))
    route.save(tmp_path / "route.csv")
    assert route.ok and mended.run(input=tmp_path / "route.csv", to=(3, 1)).frames == route.frames
    assert not maze.check(fail_on="warning").ok
    assert [player.games for player in mended.rate(games=2).players] == [2, 2, 2]
    assert sum(ghostwalk.rng().arcade.to_dict().values()) == 8192


def test_an_export_replaces_only_what_it_was_told_to(ring: ghostwalk.Maze, tmp_path: Path) -> None:
    ring.export(to="toml").save(tmp_path / "ring.toml")
    assert ghostwalk.read_maze(tmp_path / "ring.toml").play().ghosts == ring.play().ghosts
    project = ghostwalk.level("recipe").export(to="c64")
    project.save(tmp_path / "c64")
    (tmp_path / "c64/game.c").write_text("mine")
    with pytest.raises(ghostwalk.Error, match="game.c is in the way"):
        project.save(tmp_path / "c64")
    assert (tmp_path / "c64/game.c").read_text() == "mine"


def test_progress_comes_on_the_callers_thread_and_may_cancel(classic: ghostwalk.Maze) -> None:
    threads = set()

    def watch(task: str, done: float) -> bool:
        threads.add(threading.current_thread())
        classic.info()  # It may call the library itself.
        return done == 0

    with pytest.raises(ghostwalk.Error) as raised:
        classic.heat(simulate=ENDLESS, progress=watch)
    assert raised.value.id == "cancelled" and threads == {threading.current_thread()}
    with pytest.raises(ZeroDivisionError):
        classic.heat(simulate=ENDLESS, progress=lambda task, done: 1 / 0 > 0)
    assert_the_work_stops()


def test_another_thread_can_run_and_cancel(classic: ghostwalk.Maze) -> None:
    cancel = threading.Event()
    threading.Timer(0.2, cancel.set).start()
    with pytest.raises(ghostwalk.Error, match="cancelled"):
        classic.heat(simulate=ENDLESS, cancel=cancel)
    assert_the_work_stops()


def test_ctrl_c_stops_the_work(classic: ghostwalk.Maze) -> None:
    # A job in the background starts with this signal ignored.
    former = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        classic.heat(simulate=ENDLESS)
    signal.signal(signal.SIGINT, former)
    assert_the_work_stops()


@pytest.mark.parametrize("value", [object(), 1.5, -(2**70), [[None]], {"a": object()}, "\0?"])
def test_every_option_refuses_nonsense(ring: ghostwalk.Maze, value: Any) -> None:
    for name in "check", "export", "fix", "heat", "info", "rate", "run", "solve", "play":
        method = getattr(ring, name)
        for keyword in inspect.signature(method).parameters:
            with pytest.raises((TypeError, ghostwalk.Error)):
                method(**{keyword: value})
