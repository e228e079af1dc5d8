// Picks the reader for a maze file.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string_view>

#include "level/text_grid.hpp"

namespace ghostwalk {

/// Room for the largest grid in box-drawing characters, which take three bytes each.
inline constexpr std::size_t max_maze_bytes = std::size_t{64} << 20U;

/// Goes by the extension of `name`, in either case, or else by a header in the content.
Result<Maze> read_maze(std::string_view content, const std::filesystem::path& name,
                       const ReadOptions& options = {});

}  // namespace ghostwalk
