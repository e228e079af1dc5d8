// One-way tiles, teleporters, costs and doors, as a list that a board views.
#pragma once

#include <cstdint>

#include <ghostwalk/grid.hpp>
#include <ghostwalk/status.hpp>

namespace ghostwalk {

enum class TerrainKind : std::uint8_t { one_way, teleporter, cost, door };

/// Says whom a one-way tile binds.
enum class Binds : std::uint8_t { both, players, enemies };

inline constexpr unsigned max_cost = 255;

/// One piece of terrain. The functions below make each kind.
struct Terrain {
  TerrainKind kind = TerrainKind::cost;
  Tile tile{};
  Tile other{};                   ///< A teleporter's far pad, or a door's key.
  Direction way = Direction::up;  ///< A one-way tile's exit.
  Binds binds = Binds::both;
  std::uint8_t cost = 1;   ///< Turns that it takes to enter the tile, from 1.
  bool both_ways = false;  ///< A teleporter's far pad leads back.
  bool has_key = false;    ///< A door opens when a player enters `other`.

  friend constexpr bool operator==(const Terrain&, const Terrain&) = default;
};

/// The tile is left only by `way`, and never entered against it.
constexpr Terrain one_way(Tile tile, Direction way, Binds binds = Binds::both) {
  return {.kind = TerrainKind::one_way, .tile = tile, .way = way, .binds = binds};
}

/// A move onto one pad ends on the other. A pad leads where the first teleporter from it says.
constexpr Terrain teleporter(Tile from, Tile to, bool both_ways = true) {
  return {.kind = TerrainKind::teleporter, .tile = from, .other = to, .both_ways = both_ways};
}

/// Entering the tile takes `cost` times as long.
constexpr Terrain costly(Tile tile, std::uint8_t cost) {
  return {.kind = TerrainKind::cost, .tile = tile, .cost = cost};
}

/// The tile is a wall until the game opens it.
constexpr Terrain door(Tile tile) {
  return {.kind = TerrainKind::door, .tile = tile};
}

/// The tile is a wall until a player enters `key`, or the game opens it.
constexpr Terrain door(Tile tile, Tile key) {
  return {.kind = TerrainKind::door, .tile = tile, .other = key, .has_key = true};
}

constexpr Status validate(const Terrain& piece, const Grid& grid) {
  const bool has_pads =
      piece.kind != TerrainKind::teleporter ||
      (grid.is_open(piece.tile) && grid.is_open(piece.other) && piece.tile != piece.other);
  const bool is_sound = piece.kind <= TerrainKind::door && grid.contains(piece.tile) &&
                        piece.way <= Direction::right && piece.binds <= Binds::enemies &&
                        (piece.cost > 0 || piece.kind != TerrainKind::cost) &&
                        (!piece.has_key || grid.contains(piece.other));
  return has_pads && is_sound ? Status::ok : Status::bad_terrain;
}

}  // namespace ghostwalk
