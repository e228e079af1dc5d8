"""The tests import the installed wheel. `make test-python` runs them."""

import ghostwalk
import pytest


@pytest.fixture(scope="session")
def classic() -> ghostwalk.Maze:
    return ghostwalk.level("classic")


@pytest.fixture(scope="session")
def ring() -> ghostwalk.Maze:
    return ghostwalk.read_maze("#########\n#P......#\n#.#####.#\n#......G#\n#########\n")
