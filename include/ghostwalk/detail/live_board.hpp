// The board in play: its walls and costs as they now stand, and the ways through its tunnels.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include <ghostwalk/detail/distance_cache.hpp>
#include <ghostwalk/random_state.hpp>

namespace ghostwalk {

/// The part of the state that both movers have.
struct CommonState {
  std::uint32_t signature = 0;  ///< A hash of the setup, which `resume` checks.
  std::uint32_t level = 1;      ///< From 1.
  std::uint32_t decisions = 0;  ///< Choices among two or more exits, so far.
  PhaseClock phases{};
  RandomState random;
  detail::WallHash walls{};
};

namespace detail {

/// How a tunnel's mouths are joined. It is fixed for each mover, which links only its own way.
enum class Tunnels : std::uint8_t {
  directly,
  offscreen,  ///< By the board's off-screen tiles, if it has any.
};

/// Where a state keeps what the game has changed. Each is null if it cannot change.
struct BoardChanges {
  std::uint8_t* walls = nullptr;  ///< The grid's bytes as they are now.
  std::uint8_t* costs = nullptr;
};

/// What a board's terrain comes to. It is worked out once, into the scratch.
struct TerrainParts {
  TerrainTile* tiles;
  std::uint8_t* shut_grid;  ///< The grid's bytes with its doors shut, if it has any.

  constexpr TerrainParts(const Needs& needs, BumpAllocator& allocator)
      : tiles(allocator.take<TerrainTile>(needs.has_terrain ? needs.tiles : 0).data()),
        shut_grid(allocator.take<std::uint8_t>(needs.has_doors ? needs.tiles : 0).data()) {}
};

template <Tunnels Joined>
class LiveBoard {
 public:
  /// With no `changes`, the walls stay as they are drawn, and the doors open.
  constexpr LiveBoard(const Board& drawn, CommonState& state, const BoardChanges& changes,
                      const TerrainParts& terrain)
      : board(drawn),
        state_(&state),
        drawn_(drawn.grid.bytes().data()),
        changes_(changes),
        terrain_(terrain) {
    if (changes.walls != nullptr) board.grid = board.grid.with_bytes(changes.walls);
  }

  /// This must come before play, if the board has terrain.
  constexpr void index_terrain() {
    if (terrain_.tiles == nullptr) return;
    const std::size_t size = board.grid.size();
    BoardGraph::index(board.grid, board.terrain, {terrain_.tiles, size});
    if (terrain_.shut_grid == nullptr) return;
    for (std::size_t i = 0; i < size; ++i) terrain_.shut_grid[i] = drawn_[i];
    const Grid shut = board.grid.with_bytes(terrain_.shut_grid);
    for (const Terrain& piece : board.terrain) {
      if (piece.kind != TerrainKind::door) continue;
      shut.set_open({terrain_.shut_grid, size}, board.wrap, piece.tile, false);
    }
  }

  [[nodiscard]] constexpr BoardGraph graph() const {
    return BoardGraph{board.grid, board.wrap, terrain_.tiles, CostChanges{changes_.costs}};
  }

  [[nodiscard]] constexpr bool has_terrain() const { return terrain_.tiles != nullptr; }

  /// Returns the grid as it is drawn, with its doors open.
  [[nodiscard]] constexpr Grid drawn() const { return board.grid.with_bytes(drawn_); }

  /// Puts the walls and the costs back as they are when a level begins.
  constexpr void restore() {
    if (changes_.walls == nullptr) return;
    const std::uint8_t* const first = terrain_.shut_grid != nullptr ? terrain_.shut_grid : drawn_;
    for (std::size_t i = board.grid.size(); i-- > 0;) changes_.walls[i] = first[i];
    if (CostChanges{changes_.costs}.any()) {
      fill(std::span{changes_.costs, CostChanges::bytes_for(board.grid.size())}, std::uint8_t{0});
    }
    state_->walls = {};
  }

  [[nodiscard]] constexpr Status check_wall_change(const Tile& tile) const {
    if (changes_.walls == nullptr) return Status::walls_are_fixed;
    return board.grid.contains(tile) ? Status::ok : Status::off_the_map;
  }

  [[nodiscard]] constexpr Status check_cost_change(const Tile& tile, unsigned cost) const {
    if (changes_.costs == nullptr) return Status::walls_are_fixed;
    return cost < 1 || cost > max_cost ? Status::bad_terrain : check_wall_change(tile);
  }

  /// Opens or closes one tile of the grid, and returns whether that is a change.
  constexpr bool set_open(const Tile& tile, bool open) {
    if (board.grid.is_open(tile) == open) return false;
    board.grid.set_open({changes_.walls, board.grid.size()}, board.wrap, tile, open);
    state_->walls.toggle(board.grid.index(tile));
    return true;
  }

  /// Does the same, and opens any sealed room that the tile now leads to.
  constexpr bool change_wall(const Tile& tile, bool open) {
    if (!set_open(tile, open)) return false;
    if (!open) return true;
    board.grid.unseal({changes_.walls, board.grid.size()}, board.wrap, tile,
                      [&](const Tile& floor) { state_->walls.toggle(board.grid.index(floor)); });
    return true;
  }

  /// Returns by how much shortest ways now count the tile as dearer than they did.
  constexpr int change_cost(const Tile& tile, unsigned cost, bool slows) {
    const std::size_t index = board.grid.index(tile);
    const unsigned before = graph().cost(tile);
    CostChanges{changes_.costs}.set(index, static_cast<std::uint8_t>(cost), slows);
    state_->walls.toggle(index, before);
    state_->walls.toggle(index, cost);
    return static_cast<int>(cost) - static_cast<int>(before);
  }

  /// Returns where a tile that a game reports lies on the map, if it does. The tile past a tunnel's
  /// end is the first at its other end.
  [[nodiscard]] constexpr std::optional<Tile> on_map(const Tile& tile) const {
    return board.grid.contains(tile) ? tile : in_tunnel(tile);
  }

  /// Brings a tile that is up to one lap beyond the ends of a tunnel back between them.
  [[nodiscard]] constexpr Tile wrapped(const Tile& tile) const {
    return board.grid.contains(tile) ? tile : wrapped_from_outside(tile);
  }

  /// Returns the tile itself or, for one that is off screen, its tunnel's mouth.
  [[nodiscard]] constexpr Tile on_grid(Tile tile) const {
    return {clamped(tile.x, board.grid.width()), clamped(tile.y, board.grid.height())};
  }

  /// The tile may be on the grid or in an off-screen tunnel.
  [[nodiscard]] constexpr Exits exits(const Tile& tile, Actor actor = Actor::enemy) const {
    if (!has_terrain() && board.grid.contains(tile)) {
      const Exits open = board.grid.exits_at(board.grid.index(tile));
      if (!open.empty()) return open;
    }
    return unusual_exits(tile, actor);
  }

  /// Returns where a move onto a tile ends. The tile may be one step past a tunnel's end.
  [[nodiscard]] constexpr Tile landing(const Tile& tile) const {
    return has_terrain() ? landing_on_terrain(tile) : tile;
  }

  /// Returns where one of a tile's exits leads. In the world, that may be past a tunnel's end.
  [[nodiscard]] constexpr Tile destination(const Tile& tile, Direction exit) const {
    return landing(Joined == Tunnels::directly ? board.grid.neighbour(tile, exit)
                                               : tile + step_of(exit));
  }

  /// Returns a tile's index in the Occupancy. The tile may be one step past a tunnel's end.
  [[nodiscard]] constexpr std::size_t slot(const Tile& tile) const {
    const bool is_on_grid = Joined == Tunnels::directly || board.grid.contains(tile);
    return is_on_grid ? board.grid.index(tile) : offscreen_slot(tile);
  }

  Board board;  ///< It has the walls as they are now.

 protected:
  CommonState* state_;

 private:
  [[nodiscard]] GHOSTWALK_NOINLINE constexpr Tile wrapped_from_outside(const Tile& tile) const {
    const auto wrap = [margin = int{board.offscreen}](int place, int length) {
      if (place < -margin) return place + length + 2 * margin;
      return place < length + margin ? place : place - length - 2 * margin;
    };
    return {wrap(tile.x, board.grid.width()), wrap(tile.y, board.grid.height())};
  }

  [[nodiscard]] GHOSTWALK_NOINLINE constexpr std::optional<Tile> in_tunnel(const Tile& tile) const {
    const Tile mouth = on_grid(tile);
    const int margin = Joined == Tunnels::directly ? 0 : board.offscreen;
    for (const Direction outward : tie_order) {
      if (board.grid.contains(mouth + step_of(outward))) continue;
      if (!drawn().exits(mouth).has(outward) && !board.grid.exits(mouth).has(outward)) continue;
      for (int tiles = 1; tiles <= margin + 1; ++tiles) {
        if (tile != mouth + tiles * step_of(outward)) continue;
        return Joined == Tunnels::directly ? board.grid.neighbour(mouth, outward) : wrapped(tile);
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] GHOSTWALK_NOINLINE constexpr Tile landing_on_terrain(const Tile& tile) const {
    const Tile drawn = Joined == Tunnels::directly ? tile : wrapped(tile);
    const Tile far_pad = board.grid.contains(drawn) ? graph().landing(drawn) : drawn;
    return far_pad != drawn ? far_pad : tile;
  }

  [[nodiscard]] GHOSTWALK_NOINLINE constexpr Exits unusual_exits(const Tile& tile,
                                                                 Actor actor) const {
    if (Joined == Tunnels::directly || board.grid.contains(tile)) return graph().exits(tile, actor);
    const Direction along = on_grid(tile).x != tile.x ? Direction::left : Direction::up;
    Exits open;
    for (const Direction exit : Exits{}.with(along).with(opposite(along))) {
      const Tile next = wrapped_from_outside(tile + step_of(exit));
      if (!board.grid.contains(next) || board.grid.is_open(next)) open = open.with(exit);
    }
    return open;
  }

  [[nodiscard]] GHOSTWALK_NOINLINE constexpr std::size_t offscreen_slot(const Tile& tile) const {
    return board.grid.index(on_grid(wrapped_from_outside(tile)));
  }

  const std::uint8_t* drawn_;  ///< The grid's bytes as it is drawn.
  BoardChanges changes_;
  TerrainParts terrain_;
};

}  // namespace detail
}  // namespace ghostwalk
