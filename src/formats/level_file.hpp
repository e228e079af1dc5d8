// Ghostwalk's own level file, in TOML.
#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

#include "formats/readers.hpp"
#include "level/level.hpp"
#include "level/scenario.hpp"

namespace ghostwalk {

inline constexpr int level_format = 1;

inline constexpr double rate_per_tile_a_second =
    1.0 * pixels_per_tile * Speed::one_pixel / ticks_per_second;

/// A level file's speeds are in tiles a second, from 0 to 960.
inline Speed speed_of(double tiles) {
  return {static_cast<std::uint32_t>(std::llround(tiles * rate_per_tile_a_second))};
}

/// The maze has its settings. `flags` override the file's own options for reading it.
Result<Maze> read_level_file(std::string_view text, const ReadOptions& flags, const OpenFile& open);

/// It leaves nothing to a preset or a survey, and needs no other file.
std::string write_level_file(const Level& level, const Scenario& scenario);

/// In the standard characters. Without starts, those on the playfield are drawn as floor.
std::string write_text_grid(const Level& level, bool with_starts = true);

}  // namespace ghostwalk
