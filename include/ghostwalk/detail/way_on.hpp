// The shortest ways of a ghost that never reverses, from the distances of an actor that may.
//
// A shortest walk never reverses, so the two agree once the ghost is on one. Only a ghost that has
// the goal behind it has to search, for the best place nearby at which to come round: a loop or a
// dead end. A teleporter can make a shortest walk reverse, so the board must have none.
#pragma once

#include <cstdint>

#include <ghostwalk/walk_search.hpp>

namespace ghostwalk::detail {

/// Gives a WalkSearch the calls of a Flood, for a board with costs or one-way tiles.
struct WalksTo {
  WalkSearch& search;
  Tile goal;

  [[nodiscard]] constexpr bool reaches(const Tile& tile) const {
    return search.distance_to(goal, tile) != unreachable;
  }

  [[nodiscard]] constexpr std::uint32_t excess(const Tile& from, const Tile& to) const {
    return reaches(to) ? search.distance(to) - distance(from) : unreachable;
  }

  [[nodiscard]] constexpr std::uint32_t distance(const Tile& tile) const {
    return reaches(tile) ? search.distance(tile) - search.graph().cost(tile) : unreachable;
  }
};

/// Returns the exits by which a shortest walk leaves an open tile that `walks` reaches.
constexpr Exits ways_down(const BoardGraph& graph, const auto& walks, const Tile& tile) {
  Exits down;
  for (const Direction exit : graph.exits(tile)) {
    if (walks.excess(tile, graph.grid.neighbour(tile, exit)) == 0) down = down.with(exit);
  }
  return down;
}

/// Returns the shortest walks out of a closed tile by some of its exits. None leads back through
/// it.
constexpr Way way_out(const BoardGraph& graph, const auto& walks, const Tile& tile,
                      Exits among = Exits::from_mask(15)) {
  Way best;
  for (const Direction exit : graph.exits(tile) & among) {
    const Tile next = graph.grid.neighbour(tile, exit);
    if (walks.reaches(next)) best.consider(exit, graph.cost(next) + walks.distance(next));
  }
  return best;
}

/// `Walks` is a Flood or a WalksTo. A walk's excess is how much longer it is than the shortest.
template <class Walks>
class WayOn {
 public:
  constexpr WayOn(const BoardGraph& graph, const Walks& walks, const Tile& goal)
      : graph_(graph), walks_(walks), goal_(goal) {}

  /// Returns those of a tile's exits `among` that begin the shortest walks that never reverse.
  constexpr Exits best(const Tile& tile, Exits among) {
    if (!graph_.grid.is_open(tile)) return way_out(graph_, walks_, tile, among).exits;
    if (!walks_.reaches(tile)) return {};
    // The limit doubles, so that a long corridor is not searched while a short one will do.
    for (limit_ = 0;; limit_ = 2 * limit_ + 4) {
      has_met_limit_ = false;
      Way way;
      for (const Direction exit : among) way.consider(exit, least_excess(tile, exit));
      if (!way.exits.empty() || !has_met_limit_) return way.exits;
    }
  }

 private:
  [[nodiscard]] constexpr Tile next(const Tile& tile, Direction exit) const {
    return graph_.grid.neighbour(tile, exit);
  }

  [[nodiscard]] constexpr Exits down(const Tile& tile) const {
    return ways_down(graph_, walks_, tile);
  }

  /// Returns the least excess within the limit by one exit, and lowers the limit to it.
  ///
  /// It goes on only through tiles whose one way down is the way back. Those make a tree, so it
  /// searches depth first with no marks, and backtracks by the ways down.
  constexpr std::uint32_t least_excess(const Tile& start, Direction first) {
    std::uint32_t least = unreachable;
    std::uint64_t excess = 0;
    Tile at = start;
    for (Exits untried = Exits{}.with(first); !untried.empty();) {
      const Direction exit = untried.first();
      untried = untried.without(exit);
      const Tile ahead = next(at, exit);
      const std::uint32_t more = walks_.excess(at, ahead);
      const Exits onward = View{graph_.exits(ahead), exit}.allowed();
      if (excess + more > limit_ || more == unreachable) {
        has_met_limit_ = has_met_limit_ || more != unreachable;
      } else if (more == 0 || ahead == goal_ || !(down(ahead) & onward).empty()) {
        limit_ = least = static_cast<std::uint32_t>(excess + more);
      } else {
        at = ahead;
        excess += more;
        untried = onward;
      }
      while (untried.empty() && at != start) {
        const Direction came = opposite(down(at).first());
        const Tile left = at;
        at = next(at, opposite(came));
        excess -= walks_.excess(at, left);
        if (at != start) untried = graph_.exits(at).without(down(at)).after(came);
      }
    }
    return least;
  }

  const BoardGraph& graph_;
  const Walks& walks_;
  Tile goal_;
  std::uint64_t limit_ = 0;     ///< The greatest excess that is worth following.
  bool has_met_limit_ = false;  ///< It has left out a walk for that reason.
};

}  // namespace ghostwalk::detail
