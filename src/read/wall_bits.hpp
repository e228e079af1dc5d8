// Grids in which each cell is a bit mask of its own walls.
#pragma once

#include <optional>

#include "model/maze.hpp"
#include "read/read_options.hpp"
#include "read/value_grid.hpp"

namespace ghostwalk {

/// Returns the bits, if just one order of 1, 2, 4 and 8 has neighbours agree and frames the grid.
std::optional<WallBits> find_wall_bits(const ValueGrid& grid);

/// Moves each of the maze's cells to (2x + 1, 2y + 1), with the walls that the grid says between.
Result<Maze> spread_cells(const Maze& maze, const ValueGrid& grid, const WallBits& bits);

/// Returns where a cell lies once it is spread.
constexpr Tile spread_tile(Tile cell) {
  return {2 * cell.x + 1, 2 * cell.y + 1};
}

}  // namespace ghostwalk
