// A maze with all that a game is played on: items, zones, starts, corners and the house.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <ghostwalk/grid.hpp>
#include <ghostwalk/rule.hpp>
#include <ghostwalk/terrain.hpp>

namespace ghostwalk {

/// The bits of a tile's byte in Board::marks.
namespace mark {
inline constexpr std::uint8_t no_up = 1;  ///< Target-tile ghosts do not take this exit.
inline constexpr std::uint8_t no_left = 2;
inline constexpr std::uint8_t no_down = 4;
inline constexpr std::uint8_t no_right = 8;
inline constexpr std::uint8_t slow = 16;  ///< Ghosts go at their tunnel speed.
inline constexpr std::uint8_t dot = 32;
inline constexpr std::uint8_t energizer = 64;
inline constexpr std::uint8_t ghost_start = 128;
inline constexpr std::uint8_t item = dot | energizer;
}  // namespace mark

/// Ghosts go in from the gate to the house's depth, and then across to a seat. Across is rightwards
/// or downwards.
struct House {
  Tile gate;                           ///< The open tile outside the door.
  Direction inward = Direction::down;  ///< From the gate to the door.
  std::uint8_t gate_offset = 0;        ///< Pixels across from that tile's centre, within the tile.
  std::uint8_t bob = 0;                ///< Pixels that waiting ghosts move each way, below `depth`.

  /// The maze has no house, so ghosts spend that time on the gate, where they touch nobody.
  bool is_hidden = true;

  std::int16_t depth = 24;              ///< Pixels, at least 1.
  std::array<std::int16_t, 3> seats{};  ///< Pixels across from the door.

  [[nodiscard]] constexpr Direction across() const {
    return is_horizontal(inward) ? Direction::down : Direction::right;
  }

  [[nodiscard]] constexpr Pixel doorstep() const {
    return centre_of(gate) + gate_offset * step_of(across());
  }
};

/// A view of bytes that the caller owns. `survey` makes one; change what you like afterwards.
struct Board {
  Grid grid;
  Wrap wrap = Wrap::none;               ///< As the grid was built.
  std::span<const std::uint8_t> marks;  ///< A byte for each tile, or none.
  Pixel player_start;
  Direction player_facing = Direction::left;
  House house;
  Corners corners{};

  /// Tiles of tunnel that the world adds beyond each mouth, up to 8.
  std::uint8_t offscreen = 0;

  /// The game never changes a wall or a cost, which saves two bytes of state a tile.
  bool has_fixed_walls = false;

  /// The grid has its doors open, and a mover shuts them as a level begins.
  std::span<const Terrain> terrain{};

  /// Returns no marks off the grid.
  [[nodiscard]] constexpr std::uint8_t marks_at(const Tile& tile) const {
    return marks.empty() || !grid.contains(tile) ? 0 : marks[grid.index(tile)];
  }
};

}  // namespace ghostwalk
