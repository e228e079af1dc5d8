// Numbers the tiles of a board's playfield, and the ways to arrive on them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/board_graph.hpp>
#include <ghostwalk/setup.hpp>

#include "model/option_values.hpp"

namespace ghostwalk {

/// The playfield is what is joined to the player's start, with every door open. A pose is a tile of
/// it with a heading that an enemy's move can end in. Both lists are in reading order.
class Poses {
 public:
  explicit Poses(const Board& board);

  // The graph points into this object's storage, which survives a move but not a copy.
  Poses(Poses&&) = default;
  Poses(const Poses&) = delete;

  /// Returns the board less its doors, so that a mover leaves them open.
  [[nodiscard]] const Board& board() const { return board_; }

  [[nodiscard]] const BoardGraph& graph() const { return graph_; }
  [[nodiscard]] const Grid& grid() const { return graph_.grid; }
  [[nodiscard]] const std::vector<Tile>& tiles() const { return tiles_; }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(poses_.size()); }
  [[nodiscard]] Pose operator[](std::size_t number) const { return poses_[number]; }

  /// Returns the turns that it takes to enter a pose.
  [[nodiscard]] unsigned turns(std::size_t number) const {
    return has_costs() ? graph_.turns(poses_[number].tile) : 1;
  }

  /// Returns the sum of those.
  [[nodiscard]] std::uint64_t total_turns() const { return total_turns_; }
  [[nodiscard]] bool has_costs() const { return total_turns_ != poses_.size(); }

  [[nodiscard]] bool has(Tile tile) const {
    return grid().contains(tile) && arrivals_[grid().index(tile)] != off_playfield;
  }

  /// A ghost must be able to arrive in this way.
  [[nodiscard]] std::uint32_t number_of(Pose pose) const {
    const std::uint32_t word = arrivals_[grid().index(pose.tile)];
    return word / 16 + Exits::from_mask(word).count_before(opposite(pose.heading));
  }

  /// Refuses a tile that is not on the playfield. `role` is as in "the player's tile".
  [[nodiscard]] std::optional<Error> check(Tile tile, std::string_view role) const;

  /// Refuses a start that is not a pose.
  [[nodiscard]] std::optional<Error> check(std::optional<Pose> start) const;

 private:
  static constexpr std::uint32_t off_playfield = UINT32_MAX;

  void mark_playfield();

  std::vector<Terrain> terrain_;
  std::vector<TerrainTile> terrain_tiles_;
  Board board_;
  BoardGraph graph_;

  /// For each tile of the grid, 16 times the number of its first pose, plus its `ways_back`.
  std::vector<std::uint32_t> arrivals_;
  std::vector<Tile> tiles_;
  std::vector<Pose> poses_;
  std::uint64_t total_turns_ = 0;
};

/// Returns the opposite of each heading on which an enemy can arrive on an open tile.
Exits ways_back(const BoardGraph& graph, Tile tile);

std::vector<Terrain> without_doors(std::span<const Terrain> terrain);

/// Returns the tiles of the doors that are open among these walls.
std::vector<Tile> open_doors(std::span<const Terrain> terrain, const Grid& walls);

/// Returns the grid as a level begins, over a copy of its bytes in `storage`.
Grid grid_with_doors_shut(const Board& board, std::vector<std::uint8_t>& storage);

/// Refuses whatever the runtime would.
std::optional<Error> check_setup(const Setup& setup, std::optional<Opening> opening = {});

/// Refuses a playfield that is too large to check every tile of.
std::optional<Error> check_tile_count(std::size_t tiles);

/// These refuse a tile that is not open, and a start that is not a way to arrive on one.
std::optional<Error> check_open(const Grid& grid, Tile tile, std::string_view role);
std::optional<Error> check_start(const BoardGraph& graph, const std::optional<Pose>& start);

}  // namespace ghostwalk
