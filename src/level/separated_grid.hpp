// Reads a maze whose cells have commas, semicolons, tabs or spaces between them.
#pragma once

#include <optional>

#include "level/legend.hpp"
#include "level/maze.hpp"
#include "level/text.hpp"

namespace ghostwalk {

/// What the remaining lines' cells are separated by, if they are.
std::optional<char> find_separator(LineReader lines, const Legend& legend);

Result<Maze> read_separated_grid(LineReader lines, char separator, const Legend& legend);

}  // namespace ghostwalk
