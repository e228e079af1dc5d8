// A Mosaic is a maze scaled to a grid of coloured patches. Each is a square of one or more tiles.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "model/level.hpp"
#include "report/maps/colour.hpp"
#include "report/maps/heat_scale.hpp"

namespace ghostwalk::render {

struct Patch {
  Colour colour;
  char symbol = '#';  ///< The character for output with no colour.
};

struct Mosaic {
  int width = 0;   ///< Patches.
  int height = 0;  ///< Patches.
  std::vector<Patch> patches;

  [[nodiscard]] std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(x);
  }

  [[nodiscard]] const Patch& at(int x, int y) const { return patches[index(x, y)]; }

  /// Returns the patch that shows a tile, at `side` tiles a patch. It clamps a tile off the maze.
  Patch& showing(Tile tile, int side) {
    return patches[index(std::clamp(tile.x / side, 0, width - 1),
                         std::clamp(tile.y / side, 0, height - 1))];
  }
};

constexpr int divide_up(int dividend, int divisor) {
  return (dividend + divisor - 1) / divisor;
}

/// Calls `visit(index)` for each tile of a square that is in the maze.
template <class Visit>
void for_each_in_square(const Maze& maze, Tile corner, int side, Visit visit) {
  for (int y = corner.y; y < std::min(corner.y + side, maze.height); ++y) {
    const std::size_t end = maze.index({std::min(corner.x + side, maze.width), y});
    for (std::size_t index = maze.index({corner.x, y}); index < end; ++index) visit(index);
  }
}

/// Each patch is `side` tiles square, and shows the heat of its open tiles taken together.
Mosaic heat_mosaic(const HeatReport& report, const HeatMap& map, const HeatScale& scale, int side);

/// Returns the greatest value of a square's playfield tiles, or -1 if it has none.
double greatest_in_square(const Level& level, std::span<const double> values, Tile corner,
                          int side);

/// Shades each tile by its value, from 0 to `most`. A patch shows the greatest of its tiles.
Mosaic shaded_mosaic(const Level& level, std::span<const double> values, double most, int side);

/// Returns the bar for such a mosaic. `label(value)` gives the text of a tick.
ColourBar shading_bar(double most, std::string caption,
                      const std::function<std::string(double)>& label);

/// Draws the maze without its items.
Mosaic bare_mosaic(const Level& level, int side);

/// Draws the maze as the reader understood it. A patch shows any playfield tile that it has, or
/// else any unreachable tile.
Mosaic maze_mosaic(const Level& level, int side);

}  // namespace ghostwalk::render
