// Ghostwalk's own level file, in TOML.
#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "model/level.hpp"
#include "model/scenario.hpp"
#include "read/readers.hpp"

namespace ghostwalk {

inline constexpr double rate_per_tile_a_second =
    1.0 * pixels_per_tile * Speed::one_pixel / ticks_per_second;

/// A level file's speeds are in tiles a second, from 0 to 960.
inline Speed speed_of(double tiles) {
  return {static_cast<std::uint32_t>(std::llround(tiles * rate_per_tile_a_second))};
}

/// The maze has its settings. `flags` override the file's own options for reading it.
Result<Maze> read_level_file(std::string_view text, const ReadOptions& flags, const OpenFile& open);

using ReadMaze = std::function<Result<Maze>(const ReadOptions&)>;

/// Reads a maze that is no level file, as if one that held `flags.settings` pointed at it.
Result<Maze> read_with_settings(const ReadOptions& flags, const ReadMaze& read);

Result<std::string> level_file_as_json(std::string_view text);

}  // namespace ghostwalk
