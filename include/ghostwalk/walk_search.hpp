// Walking distances for an actor that may turn round, found only as far out as they are asked for.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include <ghostwalk/board_graph.hpp>
#include <ghostwalk/rule.hpp>

namespace ghostwalk {

/// The shortest walks from one tile to another.
struct Way {
  std::uint32_t length = unreachable;  ///< The total cost of the tiles that each enters.
  Exits exits{};                       ///< Their first moves. There is none if it has arrived.

  /// Takes in the shortest walk by one more exit.
  constexpr void consider(Direction exit, std::uint32_t by_exit) {
    if (by_exit == unreachable || by_exit > length) return;
    exits = (by_exit < length ? Exits{} : exits).with(exit);
    length = by_exit;
  }
};

/// Dijkstra's search, with a list of tiles for each distance in place of a heap. It goes on from
/// where it stopped, and forgets only the tiles that it reached, so a short walk on a large map is
/// cheap. It is a view of storage that the caller owns.
class WalkSearch {
 public:
  /// All zeros, here and in the entries, is a search that has not begun.
  struct Progress {
    std::array<detail::PackedTile, max_cost + 1> lists;  ///< By distance, modulo their number.
    detail::PackedTile finished;                         ///< The list of those that have been left.
    detail::PackedTile goal;                             ///< Set if `way` may go on with it.
    std::uint32_t distance;                              ///< That of the next list to leave.
    std::uint32_t waiting;                               ///< Tiles in `lists`.
  };

  struct Entry {
    std::uint32_t distance_plus_one;
    detail::PackedTile next;
  };

  struct Options {
    bool is_backward = false;  ///< Walks end on the sources, and do not start there.
    bool counts_costs = true;  ///< Otherwise every move counts 1.
    Actor actor = Actor::enemy;
  };

  /// `entries` has one for each tile. Call `begin` again if the graph's walls or costs change.
  constexpr WalkSearch(const BoardGraph& graph, Progress& progress, Entry* entries)
      : graph_(graph), progress_(&progress), entries_(entries) {}

  [[nodiscard]] constexpr const BoardGraph& graph() const { return graph_; }

  /// Returns an enemy's shortest walks, with both tiles on the grid. The way to a closed tile leads
  /// up to it, and then has no exit. Asking again for the same goal costs next to nothing.
  GHOSTWALK_NOINLINE constexpr Way way(const Tile& from, const Tile& goal) {
    if (from == goal) return {0};
    // By the time that a tile is reached, so are all the best of its neighbours.
    distance_to(goal, from);
    while (!graph_.grid.is_open(from) && advance()) {
    }
    Way best;
    for (const Direction exit : graph_.exits(from)) {
      best.consider(exit, distance(graph_.destination(from, exit)));
    }
    const bool stops_short =
        !graph_.grid.is_open(goal) && distance(from) == graph_.cost(goal) + graph_.cost(from);
    return stops_short ? Way{graph_.cost(goal)} : best;
  }

  /// Searches back from a goal as far as a tile. Returns the cost of an enemy's shortest walk
  /// between them, with both ends counted.
  constexpr std::uint32_t distance_to(const Tile& goal, const Tile& from) {
    if (progress_->goal != detail::pack(goal)) {
      begin({});
      add_source(goal, graph_.cost(goal));
      progress_->goal = detail::pack(goal);
    }
    options_ = {.is_backward = true};
    while (distance(from) == unreachable && advance()) {
    }
    return distance(from);
  }

  // ---- The parts, for a search of your own.

  /// Forgets the last search.
  constexpr void begin(Options options) {
    options_ = options;
    Progress& progress = *progress_;
    forget(progress.finished);
    for (; progress.waiting > 0; ++progress.distance) {
      progress.waiting -= forget(list_at(progress.distance));
    }
    progress.goal = progress.distance = 0;
  }

  /// Adds a tile of the grid, before the first `advance`. `distance` is at most `max_cost`.
  constexpr void add_source(const Tile& tile, std::uint32_t distance = 0) {
    Entry& entry = entries_[graph_.grid.index(tile)];
    if (entry.distance_plus_one != 0) return;
    detail::PackedTile& list = list_at(distance);
    entry = {distance + 1, list};
    list = detail::pack(tile);
    ++progress_->waiting;
  }

  /// Goes on from the nearest tiles that it has not yet left, and returns false if there are none.
  /// `may_enter(tile, distance)` can keep it out of a tile.
  template <class MayEnter>
  constexpr bool advance(MayEnter may_enter) {
    Progress& progress = *progress_;
    if (!find_nearest()) return false;
    // A cost belongs to a tile and not to a move, so the first way to reach a tile is a shortest.
    const auto reach = [&](const Tile& tile, Direction /*exit*/ = {}) {
      if (distance(tile) != unreachable) return;
      const std::uint32_t total =
          progress.distance + (options_.counts_costs ? graph_.cost(tile) : 1);
      if (may_enter(tile, total)) add_source(tile, total);
    };
    leave_nearest([&](const Tile& tile) {
      if (options_.is_backward) return graph_.for_each_way_in(tile, options_.actor, reach);
      for (const Direction exit : graph_.exits(tile, options_.actor)) {
        reach(graph_.destination(tile, exit));
      }
    });
    return true;
  }

  GHOSTWALK_NOINLINE constexpr bool advance() {
    if (!graph_.is_plain()) return advance([](const Tile&, std::uint32_t) { return true; });
    if (!find_nearest()) return false;
    // On plain floor every move has one back, and all that it reaches go on one list.
    const Grid grid = graph_.grid;
    const std::uint32_t next_distance = progress_->distance + 1;
    detail::PackedTile next_list = list_at(next_distance);
    std::uint32_t reached = 0;
    leave_nearest([&, entries = entries_](const Tile& tile) {
      const std::size_t index = grid.index(tile);
      const Exits exits = grid.is_open_at(index) ? grid.exits_at(index) : graph_.exits(Tile{tile});
      grid.for_each_neighbour(tile, exits, [&](const Tile& next) {
        Entry& entry = entries[grid.index(next)];
        if (entry.distance_plus_one != 0) return;
        entry = {next_distance + 1, std::exchange(next_list, detail::pack(next))};
        ++reached;
      });
    });
    list_at(next_distance) = next_list;
    progress_->waiting += reached;
    return true;
  }

  /// Returns the distance up to which every tile has been reached.
  [[nodiscard]] constexpr std::uint32_t radius() const { return progress_->distance; }

  /// Returns a tile's distance, which is final, or `unreachable` if it has not been reached yet.
  [[nodiscard]] constexpr std::uint32_t distance(const Tile& tile) const {
    return entries_[graph_.grid.index(tile)].distance_plus_one - 1;
  }

 private:
  static constexpr std::uint32_t farthest = unreachable - 4 * max_cost;

  [[nodiscard]] constexpr detail::PackedTile& list_at(std::uint32_t distance) const {
    return progress_->lists[distance % (max_cost + 1)];
  }

  /// Moves on to the first distance at which tiles wait, and returns whether there is one.
  constexpr bool find_nearest() {
    Progress& progress = *progress_;
    if (progress.waiting == 0 || progress.distance > farthest) return false;
    while (list_at(progress.distance) == 0) ++progress.distance;
    return true;
  }

  /// Calls `leave(Tile)` for each tile that waits at that distance, and files it as finished.
  constexpr void leave_nearest(auto leave) {
    Progress& progress = *progress_;
    for (detail::PackedTile link = std::exchange(list_at(progress.distance), 0); link != 0;
         --progress.waiting) {
      const Tile tile = detail::unpack(link);
      Entry& entry = entries_[graph_.grid.index(tile)];
      link = std::exchange(entry.next, std::exchange(progress.finished, link));
      leave(tile);
    }
    ++progress.distance;
  }

  /// Empties a list, and returns how many tiles it had.
  constexpr std::uint32_t forget(detail::PackedTile& list) const {
    const Grid grid = graph_.grid;
    std::uint32_t count = 0;
    for (detail::PackedTile link = std::exchange(list, 0); link != 0; ++count) {
      link = std::exchange(entries_[grid.index(detail::unpack(link))], {}).next;
    }
    return count;
  }

  BoardGraph graph_;
  Progress* progress_;
  Entry* entries_;
  Options options_{};
};

}  // namespace ghostwalk
