// Results as a number for each tile, row by row, for programs that draw or count for themselves.
#pragma once

#include <cmath>
#include <limits>
#include <vector>

#include "model/level.hpp"

namespace ghostwalk::render {

using TileValues = std::vector<double>;

inline constexpr double no_value = std::numeric_limits<double>::quiet_NaN();

template <class Numbers>
TileValues values_of(const Numbers& numbers) {
  return {numbers.begin(), numbers.end()};
}

/// Returns 1 on the playfield, and 0 elsewhere.
inline TileValues playfield_values(const Level& level) {
  TileValues values(level.playfield.grid().size());
  for_each_open_tile(level.playfield.grid(), [&](Tile, std::size_t index) { values[index] = 1; });
  return values;
}

/// Returns the greatest value that the items have on each tile, or no value where they have none.
/// `read(i)` returns the tile and the value of an item.
template <class Read>
TileValues greatest_values(const Level& level, std::size_t items, Read read) {
  const Grid grid = level.playfield.grid();
  TileValues values(grid.size(), no_value);
  for (std::size_t i = 0; i < items; ++i) {
    const auto [tile, value] = read(i);
    values[grid.index(tile)] = std::fmax(values[grid.index(tile)], value);
  }
  return values;
}

}  // namespace ghostwalk::render
