// Reads a maze drawn in text, one character a tile.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include <ghostwalk/analysis/result.hpp>

#include "level/legend.hpp"
#include "level/maze.hpp"
#include "level/text_rows.hpp"

namespace ghostwalk {

struct ReadOptions {
  std::size_t skip_lines = 0;     ///< Lines to ignore at the top of the file.
  std::optional<WallList> walls;  ///< Overrides the format's own characters.
};

/// Reads a maze in the standard characters, or in those of `legend`.
Result<Maze> read_text_grid(std::string_view text, const ReadOptions& options = {},
                            Legend legend = Legend::standard());

/// Gives each character its meaning, and pads short rows with spaces.
Result<Maze> read_cells(const TextRows& grid, const Legend& legend);

}  // namespace ghostwalk
