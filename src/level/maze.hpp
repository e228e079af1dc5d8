// A maze as its designer drew it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/cell.hpp>
#include <ghostwalk/grid.hpp>

namespace ghostwalk {

/// The built-in levels that have more to them than their drawing.
enum class BuiltIn : std::uint8_t { none, classic, recipe };

struct Maze {
  int width = 0;                 ///< Tiles, 1 to max_side.
  int height = 0;                ///< Tiles, 1 to max_side.
  std::vector<Cell> cells;       ///< Row by row.
  std::optional<Wrap> wrap;      ///< Which edges join; if unset, those that have tunnels.
  Place origin{1, 1};            ///< Where tile (0, 0) is in its file.
  std::vector<int> row_lengths;  ///< Of a text, in tiles, before short rows were padded.
  BuiltIn source = BuiltIn::none;

  [[nodiscard]] std::size_t index(Tile tile) const {
    return static_cast<std::size_t>(tile.y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(tile.x);
  }

  [[nodiscard]] Cell at(Tile tile) const { return cells[index(tile)]; }

  [[nodiscard]] Place place_of(Tile tile) const { return place_of(index(tile)); }

  [[nodiscard]] Place place_of(std::size_t index) const {
    const auto row = static_cast<std::size_t>(width);
    return {origin.line + index / row, origin.column + index % row};
  }
};

}  // namespace ghostwalk
