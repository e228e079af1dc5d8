"""The wheel as a whole, its examples, and whether it has kept up with the library."""

from __future__ import annotations

import importlib.metadata
import inspect
import json
import re
import runpy
import shutil
import subprocess
from pathlib import Path
from typing import Any, get_args, get_type_hints

import ghostwalk
import pytest
from support import DATA, ROOT, printed_by, python

PACKAGE = Path(ghostwalk.__file__).parent


@pytest.fixture(scope="module")
def schema() -> Any:
    request = ghostwalk._request.Request([])
    request.run("describe")
    return json.loads(request.output("json"))


def keywords(options: Any) -> set[str]:
    return {re.sub("^from$", "from_", each["name"].replace("-", "_")) for each in options}


def test_it_is_installed_outside_the_checkout_and_needs_only_numpy() -> None:
    assert ROOT not in PACKAGE.parents
    needs = importlib.metadata.requires("ghostwalk") or []
    assert [need for need in needs if "extra ==" not in need] == ["numpy>=1.21"]
    assert importlib.metadata.version("ghostwalk") == ghostwalk.__version__
    assert (PACKAGE / "py.typed").exists()
    printed_by("-c", "import sys; sys.modules['gymnasium'] = None; import ghostwalk")


def test_it_carries_its_libraries_and_their_licences() -> None:
    listing = subprocess.check_output(["ldd", PACKAGE / "lib/libghostwalk-python.so"], text=True)
    found = re.findall(r"(\S+?)\.so\S* => (\S+)", listing)
    outside = {name for name, path in found if PACKAGE not in Path(path).parents}
    assert outside <= {"libc", "libm", "libstdc++", "libgcc_s"}
    files = importlib.metadata.files("ghostwalk") or []
    licences = " ".join(file.name for file in files if file.parent.name == "licenses")
    for part in "ghostwalk", "dejavu", "tbb", "Apache-2.0", "png", "gif", "zstd", "fmt", "cli11":
        assert part in licences


def test_it_draws_with_its_own_font(tmp_path: Path) -> None:
    shutil.copytree(PACKAGE, tmp_path / "ghostwalk")
    draw = "import ghostwalk; ghostwalk.level('pocket').heat().save('heat.png')"
    printed_by("-c", draw, cwd=tmp_path)
    (tmp_path / "ghostwalk/lib/font.ttf").unlink()
    done = python("-c", draw, cwd=tmp_path)
    assert re.search(r"ghostwalk\.Error: .*lib/font\.ttf", done.stderr)


def test_the_readme_runs(tmp_path: Path) -> None:
    readme = (ROOT / "frontends/python/README.md").read_text()
    printed = printed_by(
        "-c", "".join(re.findall(r"(?s)```python\n(.*?)```", readme)), cwd=tmp_path
    )
    assert re.match(r"Caught in frame \d+\n", printed)
    assert "\ncleared\n" in printed and 'walls="1"; walls="0"' in printed
    assert (tmp_path / "heat.png").read_bytes().startswith(b"\x89PNG")


def test_the_guides_game_ends_as_in_cpp() -> None:
    printed = printed_by(ROOT / "examples/own_game/main.py")
    assert printed == "Caught, with 50 points\nA ghost is at 6,1\n"


def test_the_scripted_game_has_the_hash_of_every_language() -> None:
    printed = printed_by(DATA / "scripted/main.py", DATA / "scripted/level.toml")
    assert printed == (DATA / "scripted/hash.txt").read_text()


@pytest.mark.parametrize("name", ["classic", "museum"])
def test_the_pygame_example_takes_keys_and_draws(
    name: ghostwalk.LevelName, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    import pygame

    maze = ghostwalk.level(name)
    game = maze.play()
    frames = [[pygame.event.Event(pygame.KEYDOWN, key=pygame.K_RIGHT)], *[[]] * 15]
    for _ in frames:
        game.step("right")
    frames.append([pygame.event.Event(pygame.QUIT)])
    monkeypatch.setattr(pygame.event, "get", lambda: frames.pop(0))
    runpy.run_path(str(ROOT / "examples/pygame/main.py"))["main"](maze)

    screen = pygame.display.get_surface()
    size = screen.get_width() // maze.width
    behind = int((game.player.x - 0.2) * size), int(game.player.y * size)
    assert game.player.facing == "right"
    assert pygame.Color(screen.get_at(behind)) == pygame.Color("turquoise")


def test_the_module_is_the_command_line(classic: ghostwalk.Maze, tmp_path: Path) -> None:
    printed = printed_by("-m", "ghostwalk", "heat", "--json", "-o", tmp_path / "heat.png")
    assert json.loads(printed) == classic.heat().to_dict()
    assert (tmp_path / "heat.png").read_bytes() == classic.heat().file(".png")
    refused = python("-m", "ghostwalk", "heat", "--turn", "sideways")
    assert refused.returncode == 2 and refused.stderr.startswith("ghostwalk: --turn")


def test_every_command_and_option_has_a_keyword(schema: Any) -> None:
    reading = set(inspect.signature(ghostwalk.read_maze).parameters)
    assert keywords(schema["reading"]) <= reading
    for play in ghostwalk.Maze.play, ghostwalk.Maze.play_tiles:
        assert keywords(schema["game"]) <= reading | set(inspect.signature(play).parameters)
    for command in schema["commands"]:
        function = getattr(ghostwalk.Maze if command["takes_maze"] else ghostwalk, command["name"])
        assert keywords(command["options"]) <= reading | set(inspect.signature(function).parameters)
        result = get_type_hints(function)["return"]
        assert all(hasattr(result, name) for name in keywords(command["maps"]))


def test_every_action_setting_and_event_has_a_member(schema: Any) -> None:
    parts = {
        "steer": "step_all",
        "move": "step_all",
        "set_moves": "take_turn",
        "take_some_turns": "take_turn",
    }
    for action in schema["actions"]:
        member = parts.get(action["name"], action["name"])
        assert hasattr(ghostwalk.Game, member) == action["in_world"], member
        assert hasattr(ghostwalk.TileGame, member) == action["in_tiles"], member
    assert list(get_args(ghostwalk.EventKind)) == schema["enums"]["event_kind"]
    for table in schema["level"]:
        name = table["name"].title().replace("_", "") + "Table" if table["name"] else "LevelFile"
        assert {key["name"] for key in table["keys"]} <= set(
            getattr(ghostwalk, name).__annotations__
        )
