// Reads a maze whose cells have commas, semicolons, tabs or spaces between them.
#pragma once

#include "level/legend.hpp"
#include "level/maze.hpp"
#include "level/text.hpp"

namespace ghostwalk {

Result<Maze> read_separated_grid(LineReader lines, char separator, const Legend& legend);

}  // namespace ghostwalk
