// Where the first player can go with no enemies about, and where he can never come back from.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <ghostwalk/analysis/work.hpp>
#include <ghostwalk/board.hpp>
#include <ghostwalk/board_graph.hpp>

#include "model/level.hpp"

namespace ghostwalk {

/// Returns whether some terrain may keep an actor from going back the way that it came.
bool has_one_way_moves(const Board& board, Actor actor);

/// A part of the level that the player never leaves once he is in it.
struct Trap {
  Tile entry;  ///< The tile of it that is nearest to his start.
  std::size_t tiles = 0;
  std::size_t items = 0;
  bool has_start = false;
  bool has_goal = false;
  std::optional<Tile> shut_door{};  ///< One beside it, whose key he may have left behind.
};

/// A door opens once he has been to its key. One that has no key is taken as open.
class Reach {
 public:
  /// A state is a tile and the keys that he holds. Past this many, `is_exact` is false.
  static constexpr std::size_t max_states = 1'000'000;

  /// The board is the level's, and must be valid. The level must outlive this.
  Reach(const Level& level, const Board& board, const Work& work = {});

  [[nodiscard]] bool has(Tile tile) const {
    return graph_.grid.is_open(tile) && (reached_.empty() || reached_[graph_.grid.index(tile)]);
  }

  /// Returns every part that he can end up in for good, even one that is the whole level. It is
  /// empty unless there are one-way moves.
  [[nodiscard]] const std::vector<Trap>& traps() const { return traps_; }

  /// If this is false, `has` may allow too much, and `traps` may miss some.
  [[nodiscard]] bool is_exact() const { return is_exact_; }

  /// Returns the board's graph with every door open.
  [[nodiscard]] const BoardGraph& graph() const { return graph_; }

 private:
  BoardGraph graph_;
  std::vector<bool> reached_;  ///< By tile. It is empty if there is no terrain.
  std::vector<Trap> traps_;
  bool is_exact_ = true;
};

}  // namespace ghostwalk
