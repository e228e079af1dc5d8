// Where the player can walk, and how far it is, with no enemy in his way.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ghostwalk/board.hpp>

namespace ghostwalk::routing {

/// In the world, a node is a way to enter a tile, since he cuts corners and turns round at once. In
/// turns it is a tile. Lengths are pixels or turns, times the cost of the tile that he is leaving.
class PlayerGraph {
 public:
  using Id = std::uint32_t;
  static constexpr Id start = 0;
  static constexpr Id none = UINT32_MAX;

  struct Node {
    Pose pose;
    std::uint32_t round = 0;  ///< How many times he must fetch keys before he can get here.
  };

  struct Edge {
    Id from;
    Id to;
    std::uint32_t length;
  };

  /// Only these keys open their doors.
  PlayerGraph(const Board& board, bool in_turns, std::span<const Tile> keys);

  /// Returns the most memory that one takes.
  static double bytes_for(const Grid& grid, bool in_turns);

  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] std::uint32_t tile_length() const { return in_turns_ ? 1 : pixels_per_tile; }
  [[nodiscard]] std::uint32_t longest_edge() const { return longest_edge_; }

  [[nodiscard]] std::span<const Edge> edges_into(Id node) const {
    return std::span{edges_}.subspan(first_edge_[node], first_edge_[node + 1] - first_edge_[node]);
  }

  /// Returns the nodes that enter a tile of the grid, by heading. The rest are `none`.
  [[nodiscard]] const ByDirection<Id>& entries(Tile tile) const { return ids_[grid_.index(tile)]; }

  /// Returns the node of that pose, or else another on its tile, or else `none`.
  [[nodiscard]] Id nearest_to(Pose pose) const;

  /// Returns the first round in which he can be on a tile, or `none`.
  [[nodiscard]] std::uint32_t round_of(Tile tile) const;

 private:
  class Explorer;

  Grid grid_;
  bool in_turns_;
  std::uint32_t longest_edge_ = 0;
  std::vector<Node> nodes_;
  std::vector<ByDirection<Id>> ids_;       ///< For each tile of the grid.
  std::vector<Edge> edges_;                ///< In order of `to`.
  std::vector<std::uint32_t> first_edge_;  ///< For each node, and one more.
};

/// Returns the tiles of the board's keys, each once.
std::vector<Tile> keys_of(const Board& board);

}  // namespace ghostwalk::routing
