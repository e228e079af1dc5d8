// A level file's tables and their keys, with types.
#pragma once

#include <string_view>
#include <vector>

#include "commands/options.hpp"

namespace ghostwalk::bindings {

struct LevelTable {
  std::string_view name;   ///< It is empty for the keys above the first heading.
  std::string_view form;   ///< "table", "tables" for a list of them, or "either".
  commands::Options keys;  ///< They have only names and types. One that repeats is a list.
};

/// Most of the keys come from the tables that the reader walks. A test holds the rest to it.
std::vector<LevelTable> level_tables();

}  // namespace ghostwalk::bindings
