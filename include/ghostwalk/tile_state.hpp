// What the tile mover keeps from one step to the next.
#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include <ghostwalk/detail/live_board.hpp>
#include <ghostwalk/player.hpp>

namespace ghostwalk {

/// A ghost of the tile mover.
struct Walker {
  Tile tile;
  Direction last_move = Direction::left;  ///< The way that it faces.
  Direction heading = Direction::left;    ///< Its next move, if `moves_planned` is 1 or 2.
  Direction plan = Direction::left;       ///< The move after that, if it is 2.
  std::uint8_t moves_planned = 0;
  std::uint8_t memory = 0;     ///< What its rule asked it to remember.
  bool plans_to_wait = false;  ///< It will wait for a step after its planned moves.
  bool may_turn = false;       ///< It is a pathfinder, and the costs have changed since it chose.
  std::uint8_t unused = 0;

  /// Hundredths of a turn in hand. It is below 0 while it is still entering a costly tile.
  std::int32_t credit = 0;
};

struct TileState {
  CommonState common;
  Player player{};                  ///< The first.
  std::uint32_t fright_frames = 0;  ///< Frames of fright that are left.
  std::uint32_t movers = 0;         ///< A bit for each player who has moved since the last step.
};

// With no padding, equal states are equal bytes.
static_assert(std::has_unique_object_representations_v<Walker> &&
              std::has_unique_object_representations_v<TileState>);

}  // namespace ghostwalk
