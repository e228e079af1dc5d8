from __future__ import annotations

import copy
import inspect
import itertools
import pickle
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import ghostwalk
import numpy as np
import pytest

HARMLESS: ghostwalk.LevelFile = {"settings": {"contact": "none"}}


def advance(game: ghostwalk.BasicGame, count: int) -> list[ghostwalk.Ghost]:
    for _ in range(count):
        if isinstance(game, ghostwalk.Game):
            game.step("left")
        elif isinstance(game, ghostwalk.TileGame):
            game.take_turn()
    return game.ghosts


def at_player(scene: ghostwalk.Scene) -> ghostwalk.Tile:
    return scene.player


def test_a_step_tells_of_each_item(classic: ghostwalk.Maze) -> None:
    game = classic.play()
    before = game.cells
    events = [event for _ in range(100) for event in game.step("left")]
    eaten = {event.tile for event in events if event.kind == "dot_eaten"}
    assert eaten == {(x, y) for y, x in np.argwhere(game.cells != before)}
    assert (game.frame, game.items_eaten, game.items_left) == (100, 7, 237) and len(eaten) == 7


def test_players_may_be_steered_or_moved(ring: ghostwalk.Maze) -> None:
    game = ring.play(players=2, settings=HARMLESS)
    for _ in range(10):
        game.step_all(["down", ghostwalk.Moved(3.5, 1.5, "right")])
    assert [player.tile for player in game.players] == [(1, 2), (3, 1)]
    game.follow(2.99, 3.5, "up")
    assert (game.player.y, game.player.tile, game.player.facing) == (3.5, (2, 3), "up")
    game.set_playing(1, False)
    assert not game.players[1].is_playing
    game.place_player((5, 1), "left")
    assert game.player.tile == (5, 1)


def test_a_game_changes_its_ghosts(classic: ghostwalk.Maze) -> None:
    game = classic.play()
    game.release("Clyde")
    game.place_ghost("pinky", (6, 5), "right")
    assert game.forecast(1)[-1] != (6, 5) and game.target("pinky") is not None
    game.eat_ghost("blinky")
    game.frighten(60)
    assert [ghost.activity for ghost in game.ghosts] == ["eyes", "maze", "home", "leaving"]
    assert (game.mode, game.fright_frames, game.ghosts[1].is_frightened) == ("frightened", 60, True)
    game.remove_item((1, 1))
    assert (game.cell_at((1, 1)), game.cell_at((2, 1)), game.items_left) == ("floor", "dot", 243)
    game.next_level()
    assert (game.level, game.items_left) == (2, 244)
    game.restart(seed=2**32 - 1, level=3)
    assert game.save() == classic.play(seed=2**32 - 1, level=3).save()


def test_a_game_in_turns(ring: ghostwalk.Maze) -> None:
    game = ring.play_tiles(ghosts="pathfinder*2", settings={"door": [{"tiles": [(4, 1)]}]})
    assert game.try_move((3, 1), "right") is None
    game.set_open((4, 1))
    game.set_cost((4, 1), 3)
    assert game.try_move((3, 1), "right") == ((4, 1), 3)
    game.place_ghost(0, (3, 3), "left")
    game.place_ghost(1, (7, 1), "left")
    assert game.take_turn(only=[0]) is None
    assert [ghost.tile for ghost in game.ghosts] == [(2, 3), (7, 1)]
    game.reverse()
    game.report((2, 3))
    toucher = game.take_turn()
    assert toucher and toucher.number == 0


def test_a_guard_sees_and_hears(ring: ghostwalk.Maze) -> None:
    guard: ghostwalk.GhostTable = {"name": "guard", "start": (7, 3), "heading": "up", "cone": 1}
    game = ring.play_tiles(settings={"ghost": [guard]})
    assert (7, 1) in game.in_view("guard") and (5, 3) not in game.in_view("guard")
    game.noise((4, 3), 5)
    assert advance(game, 1)[0].alert == "search"


@pytest.mark.parametrize("kind", ["play", "play_tiles"])
@pytest.mark.parametrize("targets", [None, {"inky": at_player}])
def test_every_copy_goes_on_alike(classic: ghostwalk.Maze, kind: str, targets: Any) -> None:
    game = getattr(classic, kind)(seed=3, whim=50, settings=HARMLESS, targets=targets)
    advance(game, 100)
    copies = [game.clone(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    saved, before, after = game.save(), game.ghosts, advance(game, 200)
    assert before != after
    game.load(bytearray(saved))
    assert advance(game, 200) == after
    game.close()
    assert [advance(each, 200) for each in copies] == [after] * 4


def test_a_bad_save_changes_nothing(classic: ghostwalk.Maze, ring: ghostwalk.Maze) -> None:
    game = ring.play()
    saved = game.save()
    damaged = [saved[:i] + bytes([saved[i] ^ 1]) + saved[i + 1 :] for i in range(len(saved))]
    foreign = [classic.play().save(), ring.play_tiles().save(), ring.play(whim=1).save()]
    for bad in *damaged, *foreign, b"", saved[:-1], saved + b"\0":
        with pytest.raises(ghostwalk.Error, match="save"):
            game.load(bad)
    assert game.save() == saved


def test_an_own_target_steers_as_a_built_in_one_does(classic: ghostwalk.Maze) -> None:
    def play(ghost: str, **targets: ghostwalk.Target) -> list[tuple[float, float]]:
        table: Any = {"name": ghost, "scatter": "never", "leads": False, "start": (1, 1)}
        game = classic.play(settings=[HARMLESS, {"ghost": [table]}], targets=targets)
        return [advance(game, 1)[0][2:4] for _ in range(600)]

    assert play("clyde", clyde=at_player) == play("blinky") != play("clyde")


def test_a_target_that_fails_leaves_the_game_as_it_was(classic: ghostwalk.Maze) -> None:
    def fail(error: BaseException) -> None:
        raise error

    answers: list[Any] = []

    def aim(scene: ghostwalk.Scene) -> Any:
        return answers[0]() if answers else (0, 0)

    game = classic.play_tiles(targets={0: aim})
    advance(game, 60)
    faults = [
        (ZeroDivisionError, lambda: 1 / 0),
        (KeyboardInterrupt, lambda: fail(KeyboardInterrupt())),
        (TypeError, lambda: None),
        (TypeError, lambda: (1.5, 2)),
        (ghostwalk.Error, lambda: (2**32, 0)),
        (ghostwalk.Error, game.take_turn),
        (ghostwalk.Error, game.clone),
        (ghostwalk.Error, lambda: game.load(game.save())),
    ]
    for error, answer in faults:
        answers[:] = [answer]
        with pytest.raises(error):
            for _ in range(100):
                before = game.save()
                game.take_turn(0)
        assert game.save() == before


def test_a_target_may_play_another_game_or_close_its_own(classic: ghostwalk.Maze) -> None:
    other = classic.play_tiles(targets={0: lambda scene: (0, 30)})

    def aim(scene: ghostwalk.Scene) -> ghostwalk.Tile:
        advance(other, 5)
        return scene.player

    meddling = classic.play_tiles(targets=dict.fromkeys(range(4), aim))
    plain = classic.play_tiles(targets=dict.fromkeys(range(4), at_player))
    assert advance(meddling, 100) == advance(plain, 100)

    games: list[ghostwalk.TileGame] = []

    def close(scene: ghostwalk.Scene) -> ghostwalk.Tile:
        for game in games:
            game.close()
        return scene.player

    games.append(classic.play_tiles(targets={0: close}))
    with pytest.raises(ghostwalk.Error, match="closed"):
        advance(games[0], 200)


def test_threads_take_turns_at_a_game(classic: ghostwalk.Maze) -> None:
    shared = classic.play(settings=HARMLESS, targets={0: at_player})
    alone = shared.clone()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(advance, [shared] * 4, [500] * 4))
    sys.setswitchinterval(interval)
    advance(alone, 2000)
    assert shared.save() == alone.save()


ODD: list[Any] = [
    *(None, "left", "guard", "", b"1", True, 0, 1, -1, 255, 0.5, float("nan"), float("inf")),
    *(2**31 - 1, 2**31, 2**32, 10**400, [], [0] * 9, object(), np.zeros(2)),
    *((1, 1), (0, 0), (-1, 5), (2**32 + 1, 1), (2**20, 2**20), (1,), ("1", "1")),
]


@pytest.mark.parametrize("kind", ["play", "play_tiles"])
def test_any_arguments_work_or_are_refused_with_no_change(kind: str) -> None:
    game = getattr(ghostwalk.level("museum"), kind)()
    methods = inspect.getmembers(type(game), inspect.isfunction)
    dice, refusals, calls = random.Random(1), 0, 0
    for name, method in methods:
        if name.startswith("_") or name == "close":
            continue
        keywords = list(inspect.signature(method).parameters)[1:]
        for _ in range(300 if keywords else 1):
            given = keywords[: dice.randint(0, len(keywords))] if dice.random() < 0.2 else keywords
            before, calls = game.save(), calls + 1
            try:
                method(game, **{keyword: dice.choice(ODD) for keyword in given})
            except (TypeError, ghostwalk.Error):
                refusals += 1
                assert game.save() == before, name
    assert 0 < refusals < calls


def test_a_huge_number_does_not_wrap_round(ring: ghostwalk.Maze) -> None:
    game = ring.play()
    for excess, sign in itertools.product((2**32, 2**64), (1, -1)):
        with pytest.raises(ghostwalk.Error):
            game.eat_ghost(sign * excess)
        with pytest.raises(ghostwalk.Error):
            game.set_open((sign * excess + 2, 1), False)
        with pytest.raises(ghostwalk.Error, match="^seed"):
            ring.play(seed=sign * excess)


def test_a_closed_game_refuses_everything(ring: ghostwalk.Maze) -> None:
    with ring.play() as game:
        saved = game.save()
    game.close()
    uses: Any = game.step, game.save, game.clone, lambda: game.load(saved), lambda: game.status
    for use in uses:
        with pytest.raises(ghostwalk.Error, match="closed"):
            use()
