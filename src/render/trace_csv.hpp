// A game as a table, with a row for each frame.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "analysis/playthrough.hpp"

namespace ghostwalk::render {

/// Each writes the header at once, and a row whenever it is called. `names` are the ghosts'.
WatchWorld world_trace(std::ostream& out, const std::vector<std::string>& names);
WatchTiles tile_trace(std::ostream& out, const std::vector<std::string>& names);

}  // namespace ghostwalk::render
