// Reads the files, standard input and built-in levels that a command names.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "level/level.hpp"
#include "level/text_grid.hpp"

namespace ghostwalk::cli {

struct MazeInputs {
  std::vector<std::string> names{"classic"};
  ReadOptions reading;
  std::optional<Wrap> wrap;  ///< Overrides each maze's own.
};

/// `name` may be "-". Throws a Refusal past `limit` bytes, which ends with `way_out`.
std::string read_file(const std::string& name, std::size_t limit, std::string_view way_out);

/// Reads them all before any work starts, so that a bad one is refused at once.
std::vector<Level> load_levels(const MazeInputs& inputs);

}  // namespace ghostwalk::cli
