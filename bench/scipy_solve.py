"""scipy_solve.py FOLDER first|last: solves bench_chain's chain with that state pinned.

Prints the seconds that the spsolve call alone took, and saves the tiles' shares.
"""

import sys
import time
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve


def main(folder: Path, pin: str) -> None:
    entries = np.fromfile(folder / "entries.bin", [("from", "u4"), ("to", "u4"), ("chance", "f8")])
    tile_of_state = np.fromfile(folder / "tile_of_state.bin", "u4")
    size = len(tile_of_state)
    inflow = sparse.csc_matrix((entries["chance"], (entries["to"], entries["from"])), (size, size))
    pinned, rest = (0, slice(1, None)) if pin == "first" else (size - 1, slice(None, -1))
    matrix = (sparse.identity(size, format="csc") - inflow)[rest, rest]
    from_pinned = inflow[rest, pinned].toarray().ravel()

    start = time.perf_counter()
    solution = spsolve(matrix, from_pinned)
    print(time.perf_counter() - start)

    visits = np.insert(solution, pinned, 1.0)
    np.bincount(tile_of_state, visits / visits.sum()).tofile(folder / "scipy.bin")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
