"""Enemy AI for maze games, with proofs.

maze = ghostwalk.read_maze(rows, walls=[1])
maze.heat().shares
game = maze.play(seed=7)
game.step("left")
"""

from ._commands import *  # noqa: F403
from ._errors import Error as Error
from ._errors import Reading as Reading
from ._games import BasicGame as BasicGame
from ._games import Game as Game
from ._games import Input as Input
from ._games import Moved as Moved
from ._games import TileGame as TileGame
from ._mover import Scene as Scene
from ._mover import Target as Target
from ._request import Progress as Progress
from ._results import Record as Record
from ._results import Result as Result
from ._schema import *  # noqa: F403
from ._schema import VERSION as _VERSION

__version__ = _VERSION

# `gymnasium.make("ghostwalk:Ghostwalk-v0")` needs this, whichever package is imported first.
try:
    from gymnasium import register as _register
except ImportError:
    pass
else:
    _register(
        "Ghostwalk-v0",
        entry_point="ghostwalk.env:GhostwalkEnv",
        vector_entry_point="ghostwalk.env:GhostwalkVectorEnv",
        max_episode_steps=27_000,
    )
