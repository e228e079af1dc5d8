"""Times `ghostwalk check` beside a plain simulation of the same question. Prints Markdown."""

import json

from timing import MOVING_AI, PROGRAM, ROOT, timed

SIMULATION = ROOT / "build/bench/bench_simulate"


def row(question: str, repeats: int, *arguments: object, simulation: str = "") -> None:
    seconds, _ = timed(repeats, PROGRAM, "check", *arguments)
    print(f"| {question} | {seconds:.3f} s | {simulation} |", flush=True)


def simulated(maze: object, ghost: str, stride: int) -> str:
    seconds, output = timed(1, SIMULATION, maze, ghost, stride)
    taken = int(output.split()[0])
    tiles = json.loads(timed(1, PROGRAM, "info", "--json", maze)[1])["tiles"]
    if taken == tiles:
        return f"{seconds:.2f} s"
    return f"{seconds * tiles / taken:,.0f} s, scaled up from {taken} tiles"


def main() -> None:
    print("| Question | `check` | Simulation, one core |\n| --- | ---: | ---: |")
    row("`classic`", 5, "classic")
    row("`classic --rules fair`", 5, "classic", "--rules", "fair")
    row("`classic --ghost all`", 5, "classic", "--ghost", "all")
    row("`museum`", 5, "museum")
    row("`classic --standing`", 5, "classic", "--standing")
    for ghost in ("blinky", "phantom", "pathfinder"):
        simulation = simulated("classic", ghost, 1)
        row(f"`classic --ghost {ghost}`", 21, "classic", "--ghost", ghost, simulation=simulation)
    for ghost in ("pinky", "clyde", "frightened", "inky"):
        row(f"`classic --ghost {ghost}`", 21, "classic", "--ghost", ghost)

    if not MOVING_AI.is_dir():
        print(f"\nSkipped the large mazes: there are none in {MOVING_AI}.\n")
        return
    maze = MOVING_AI / "maze-128-128-1.map"
    simulation = simulated(maze, "phantom", 4000)
    row(f"`{maze.name} --ghost phantom`", 1, maze, "--ghost", "phantom", simulation=simulation)
    maze = MOVING_AI / "maze512-32-9.map"
    for ghost in ("phantom", "frightened"):
        question = f"`{maze.name} --ghost {ghost} --player 9,9`"
        row(question, 1, maze, "--ghost", ghost, "--player", "9,9")
    print()


if __name__ == "__main__":
    main()
