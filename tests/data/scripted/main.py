"""Plays the script of README.md on the level that it is given, and prints the two hashes."""

import sys
from typing import get_args

import ghostwalk

DIRECTIONS: tuple[ghostwalk.Direction, ...] = get_args(ghostwalk.Direction)
EVENT_KINDS = get_args(ghostwalk.EventKind)
STEPS = 3000


class Tally:
    def __init__(self) -> None:
        self.hash, self.dice = 0, 1

    def add(self, *numbers: int) -> None:
        for number in numbers:
            self.hash = (self.hash * 31 + number) % 1_000_000_007

    def add_game(self, game: ghostwalk.BasicGame) -> None:
        for event in game.events:
            self.add(EVENT_KINDS.index(event.kind), *event.tile)
        for ghost in game.ghosts:
            self.add(*ghost.tile, DIRECTIONS.index(ghost.heading))
        self.add(*game.player.tile, DIRECTIONS.index(game.player.facing))

    def roll(self) -> ghostwalk.Direction:
        self.dice = (self.dice * 75 + 74) % 65537
        return DIRECTIONS[self.dice % 4]


def meddle(game: ghostwalk.BasicGame, i: int) -> None:
    if i % 100 == 50:
        game.noise((8, 3), 12)
    if i % 400 == 200:
        game.set_open((9, 3), i % 800 == 600)
    if i == 1000:
        game.set_cost((14, 5), 4)
    if i % 700 == 600:
        game.frighten(120)


def play_in_real_time(game: ghostwalk.Game) -> int:
    tally, stick = Tally(), None
    for i in range(STEPS):
        meddle(game, i)
        if i % 16 == 0:
            stick = tally.roll()
        game.step(stick)
        tally.add_game(game)
        if game.status == "caught":
            game.next_life()
        elif game.status == "cleared":
            game.next_level()
    return tally.hash


def play_in_turns(game: ghostwalk.TileGame) -> int:
    tally = Tally()
    for i in range(STEPS):
        meddle(game, i)
        way = tally.roll()
        if move := game.try_move(game.player.tile, way):
            game.report(move.tile, way)
        toucher = game.take_turn(frames=1)
        tally.add(toucher.number + 1 if toucher else 0)
        tally.add_game(game)
    return tally.hash


maze = ghostwalk.read_maze(sys.argv[1])
print(play_in_real_time(maze.play(seed=7)), play_in_turns(maze.play_tiles(seed=7)))
