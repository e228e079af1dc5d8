// The inputs of a game that is to be played again.
#pragma once

#include <cstdint>
#include <vector>

#include <ghostwalk/world_state.hpp>

namespace ghostwalk {

inline constexpr std::uint32_t max_frames = 10'000'000;  ///< The longest run is 46 hours.

struct Recording {
  struct Row {
    std::uint32_t frame;  ///< 0 is the moment before play.
    Stick stick;          ///< Held until the next row.
    std::vector<Direction> draws;
  };

  std::vector<Row> rows;   ///< In rising order of frame.
  std::uint8_t clock = 0;  ///< Before the first frame: 0 to 5.
  bool has_draws = false;
  bool in_turns = false;   ///< Its rows count turns of the tile mover, and not frames.
  std::uint32_t loop = 0;  ///< In a longer run, this many of its last frames repeat.

  [[nodiscard]] std::uint32_t last_frame() const { return rows.empty() ? 0 : rows.back().frame; }
};

}  // namespace ghostwalk
