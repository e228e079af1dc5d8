// A file's cells before any has a meaning, for a user to say which are wall.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "read/read_options.hpp"
#include "read/readers.hpp"
#include "read/value_grid.hpp"

namespace ghostwalk {

struct WallLayer {
  ValueGrid grid;
  std::size_t index = 0;             ///< Its place among the file's layers.
  std::vector<std::string> names{};  ///< Of every layer, as the option `layer` takes them.
};

/// Returns the layer that the options name for the walls, or else the first. A level file has none.
Result<WallLayer> read_wall_layer(std::string_view content, const std::string& name,
                                  const ReadOptions& options, const OpenFile& open);

}  // namespace ghostwalk
