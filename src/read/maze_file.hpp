// Reads a maze in any format.
#pragma once

#include <string>
#include <string_view>

#include "model/maze.hpp"
#include "read/readers.hpp"

namespace ghostwalk {

/// This serves a maze that is in no folder.
Result<std::string> open_nothing(const std::string& path);

bool is_level_file(std::string_view content, const std::string& name);

/// Goes by the extension of `name`, in either case, or else by the content, which may be gzipped.
Result<Maze> read_maze(std::string_view content, const std::string& name,
                       const ReadOptions& options = {}, const OpenFile& open = open_nothing);

/// Applies the options that concern a built-in level too: which edges join, dots everywhere, and
/// settings.
Result<Maze> read_built_in(Maze maze, const ReadOptions& options);

}  // namespace ghostwalk
