// The board as a graph: which exits a tile has, where each leads, and what entering costs.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <ghostwalk/detail/attributes.hpp>
#include <ghostwalk/terrain.hpp>

namespace ghostwalk {

/// One-way tiles may bind one of these and not the other.
enum class Actor : std::uint8_t { enemy, player };

namespace detail {

/// A tile in one word that is never 0. Small processors cannot divide an index by the width.
using PackedTile = std::uint32_t;

constexpr PackedTile pack(const Tile& tile) {
  return static_cast<PackedTile>(tile.y * max_side + tile.x + 1);
}

constexpr Tile unpack(PackedTile word) {
  return {static_cast<int>((word - 1) % max_side), static_cast<int>((word - 1) / max_side)};
}

/// Views the costs that a game has set, in its state. All zeros mean that it has set none.
class CostChanges {
 public:
  static constexpr std::size_t bytes_for(std::size_t tiles) { return 1 + (tiles + 7) / 8 * 9; }

  constexpr explicit CostChanges(std::uint8_t* bytes = nullptr) : bytes_(bytes) {}

  [[nodiscard]] constexpr bool any() const { return bytes_ != nullptr && bytes_[0] != 0; }

  /// Returns 0 if the tile has the level's own cost.
  [[nodiscard]] constexpr unsigned cost(std::size_t tile) const {
    return any() ? group_of(tile)[1 + tile % 8] : 0;
  }

  [[nodiscard]] constexpr bool slows(std::size_t tile) const {
    return any() && ((unsigned{*group_of(tile)} >> (tile % 8)) & 1U) != 0;
  }

  constexpr void set(std::size_t tile, std::uint8_t cost, bool slows) const {
    std::uint8_t* const group = group_of(tile);
    const unsigned bit = 1U << (tile % 8);
    bytes_[0] = 1;
    group[0] = static_cast<std::uint8_t>(slows ? group[0] | bit : group[0] & ~bit);
    group[1 + tile % 8] = cost;
  }

 private:
  /// Each eight tiles have a byte of flags, and then their costs.
  [[nodiscard]] constexpr std::uint8_t* group_of(std::size_t tile) const {
    return bytes_ + 1 + tile / 8 * 9;
  }

  std::uint8_t* bytes_;
};

}  // namespace detail

/// What a board's terrain means for one tile. All zeros is plain floor.
struct TerrainTile {
  detail::PackedTile leads_to = 0;   ///< The far pad, if this is a pad.
  detail::PackedTile first_pad = 0;  ///< The first of the pads that lead here.
  detail::PackedTile next_pad = 0;   ///< The next of those that lead where this one does.
  std::array<Exits, 2> barred{};     ///< By Actor.
  std::uint8_t cost = 0;             ///< Turns; 0 stands for 1.
  bool is_key = false;
};

/// A view of a grid and its terrain, which is cheap to copy. A mover's `graph()` gives one.
class BoardGraph {
 public:
  /// `terrain` is what `index` wrote, or null if there is none.
  constexpr explicit BoardGraph(const Grid& walls, Wrap wrap = Wrap::none,
                                const TerrainTile* terrain = nullptr,
                                detail::CostChanges costs = detail::CostChanges{})
      : grid(walls), terrain_(terrain), costs_(costs), wrap_(wrap) {}

  /// Fills `tiles`, which has an entry for each of the grid's, from a list of valid terrain.
  static constexpr void index(const Grid& grid, std::span<const Terrain> terrain,
                              std::span<TerrainTile> tiles) {
    for (TerrainTile& tile : tiles) tile = {};
    const auto at = [&](const Tile& tile) -> TerrainTile& { return tiles[grid.index(tile)]; };
    const auto join = [&](const Tile& from, const Tile& to) {
      if (at(from).leads_to != 0) return;
      at(from).leads_to = detail::pack(to);
      at(from).next_pad = at(to).first_pad;
      at(to).first_pad = detail::pack(from);
    };
    const auto bind = [&](const Terrain& piece, Actor actor) {
      Exits& own = at(piece.tile).barred[static_cast<std::size_t>(actor)];
      own = Exits::from_mask(own.mask() | ~Exits{}.with(piece.way).mask());
      Exits& ahead =
          at(grid.neighbour(piece.tile, piece.way)).barred[static_cast<std::size_t>(actor)];
      ahead = ahead.with(opposite(piece.way));
    };
    for (const Terrain& piece : terrain) {
      switch (piece.kind) {
        case TerrainKind::one_way:
          if (piece.binds != Binds::players) bind(piece, Actor::enemy);
          if (piece.binds != Binds::enemies) bind(piece, Actor::player);
          break;
        case TerrainKind::teleporter:
          join(piece.tile, piece.other);
          if (piece.both_ways) join(piece.other, piece.tile);
          break;
        case TerrainKind::cost:
          at(piece.tile).cost = piece.cost;
          break;
        case TerrainKind::door:
          if (piece.has_key) at(piece.other).is_key = true;
          break;
      }
    }
  }

  /// Returns whether the grid alone says all that there is to say.
  [[nodiscard]] constexpr bool is_plain() const { return terrain_ == nullptr && !has_set_costs(); }

  /// Returns whether the game has set any cost on this level.
  [[nodiscard]] constexpr bool has_set_costs() const { return costs_.any(); }

  /// Returns the ways out of a tile. Whoever is on a tile that has closed may still walk out.
  [[nodiscard]] constexpr Exits exits(const Tile& tile, Actor actor = Actor::enemy) const {
    if (!grid.contains(tile)) return {};
    const std::size_t index = grid.index(tile);
    const Exits open = grid.is_open_at(index) ? grid.exits_at(index) : grid.open_sides(tile, wrap_);
    return terrain_ == nullptr
               ? open
               : open.without(terrain_[index].barred[static_cast<std::size_t>(actor)]);
  }

  /// Returns where a move onto a tile of the grid ends. A pad is plain floor while the far one is
  /// closed.
  [[nodiscard]] constexpr Tile landing(const Tile& tile) const {
    if (terrain_ == nullptr) return tile;
    const detail::PackedTile far_pad = terrain_[grid.index(tile)].leads_to;
    return far_pad != 0 && grid.is_open(detail::unpack(far_pad)) ? detail::unpack(far_pad) : tile;
  }

  /// Returns where one of a tile's exits leads, through any tunnel or teleporter.
  [[nodiscard]] constexpr Tile destination(const Tile& tile, Direction exit) const {
    return landing(grid.neighbour(tile, exit));
  }

  /// Returns what shortest ways count for entering a tile of the grid: 1 to `max_cost`.
  [[nodiscard]] constexpr unsigned cost(const Tile& tile) const {
    const unsigned changed = costs_.cost(grid.index(tile));
    return changed != 0 ? changed : own_cost(tile);
  }

  /// Returns the turns that entering it takes. A cost that slows nobody leaves the level's own.
  [[nodiscard]] constexpr unsigned turns(const Tile& tile) const {
    return costs_.slows(grid.index(tile)) ? cost(tile) : own_cost(tile);
  }

  /// Returns whether a tile is the key of some door.
  [[nodiscard]] constexpr bool is_key(const Tile& tile) const {
    return terrain_ != nullptr && grid.contains(tile) && terrain_[grid.index(tile)].is_key;
  }

  /// Calls `visit(from, exit)` for each move from an open tile that ends on a tile of the grid, or
  /// that would if the tile were open.
  template <class Visit>
  constexpr void for_each_way_in(const Tile& tile, Actor actor, Visit visit) const {
    const auto visit_moves_onto = [&](const Tile& drawn) {
      const std::size_t index = grid.index(drawn);
      const Exits sides =
          grid.is_open_at(index) ? grid.exits_at(index) : grid.open_sides(drawn, wrap_);
      for (const Direction side : sides) {
        const Tile from = grid.neighbour(drawn, side);
        if (terrain_ == nullptr ||
            !terrain_[grid.index(from)].barred[static_cast<std::size_t>(actor)].has(
                opposite(side))) {
          visit(from, opposite(side));
        }
      }
    };
    for_each_entrance(tile, visit_moves_onto);
  }

  /// Calls `visit(drawn)` for each tile whose `landing` is this one: itself, and pads.
  template <class Visit>
  constexpr void for_each_entrance(const Tile& tile, Visit visit) const {
    if (landing(tile) == tile) visit(tile);
    if (terrain_ == nullptr || !grid.is_open(tile)) return;
    for (detail::PackedTile pad = terrain_[grid.index(tile)].first_pad; pad != 0;
         pad = terrain_[grid.index(detail::unpack(pad))].next_pad) {
      if (grid.is_open(detail::unpack(pad))) visit(detail::unpack(pad));
    }
  }

  Grid grid;  ///< The walls alone.

 private:
  [[nodiscard]] constexpr unsigned own_cost(const Tile& tile) const {
    const unsigned own = terrain_ != nullptr ? terrain_[grid.index(tile)].cost : 0;
    return own != 0 ? own : 1;
  }

  const TerrainTile* terrain_;
  detail::CostChanges costs_;
  Wrap wrap_;
};

}  // namespace ghostwalk
