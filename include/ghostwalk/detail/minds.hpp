// What each enemy knows of the players.
// A level of ordinary ghosts and one player has none of this.
#pragma once

#include <cstdint>
#include <type_traits>

#include <ghostwalk/player.hpp>
#include <ghostwalk/routine.hpp>

namespace ghostwalk::detail {

/// All zeros is an enemy that knows nothing. What it has noticed is cleared as it takes its turn.
struct Mind {
  Memory memory{};
  Tile seen{};
  Tile heard{};
  Direction seen_facing = Direction::up;
  bool has_seen = false;
  bool has_heard = false;
  std::uint8_t prey = 0;   ///< The player that it is after, counting from 1, or 0.
  std::uint32_t wait = 0;  ///< Pixel steps of the world for which it has still to stand.
};

static_assert(std::has_unique_object_representations_v<Mind>);

}  // namespace ghostwalk::detail
