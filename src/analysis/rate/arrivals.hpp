// A search for the earliest time at which a walker can enter each tile near him.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <ghostwalk/board_graph.hpp>

namespace ghostwalk::automatic {

/// The players count time by their own pace: crossing a plain tile takes this long.
inline constexpr int tile_time = 64;
inline constexpr int never = 1 << 24;  ///< No time is later.

/// Dijkstra's search, where a move's time may depend on the move before. It costs only as much as
/// the tiles that it reaches, so it can be run at every step in a large maze.
class Arrivals {
 public:
  struct Step {
    Pose pose;               ///< The heading is the move that led here.
    int time = 0;            ///< When he enters the tile.
    std::uint32_t from = 0;  ///< The step before, by its number. The start is number 0.
  };

  explicit Arrivals(const Grid& grid) : is_reached_(grid.size()) {}

  /// `time_of(step, is_start, exit)` returns when a move ends, or `never` to leave it out.
  /// `visit(step, number)` is called in order of time, and returns whether to go on from there.
  template <class TimeOf, class Visit>
  void run(const BoardGraph& graph, Actor actor, const Step& start, TimeOf time_of, Visit visit) {
    const Grid& grid = graph.grid;
    for (const Step& step : steps_) is_reached_[grid.index(step.pose.tile)] = 0;
    steps_.clear();
    add(start);
    while (!queue_.empty()) {
      std::pop_heap(queue_.begin(), queue_.end(), std::greater{});
      const auto number = static_cast<std::uint32_t>(queue_.back());
      queue_.pop_back();
      const Step step = steps_[number];
      std::uint8_t& is_reached = is_reached_[grid.index(step.pose.tile)];
      if (is_reached != 0) continue;
      is_reached = 1;
      if (!visit(step, number)) continue;
      for (const Direction exit : graph.exits(step.pose.tile, actor)) {
        const Pose to{graph.destination(step.pose.tile, exit), exit};
        if (is_reached_[grid.index(to.tile)] != 0) continue;
        const int time = time_of(step, number == 0, to);
        if (time < never) add({to, time, number});
      }
    }
  }

 private:
  void add(const Step& step) {
    queue_.push_back(std::int64_t{step.time} * (std::int64_t{1} << 32U) + std::ssize(steps_));
    std::push_heap(queue_.begin(), queue_.end(), std::greater{});
    steps_.push_back(step);
  }

  std::vector<std::uint8_t> is_reached_;
  std::vector<Step> steps_;
  std::vector<std::int64_t> queue_;  ///< A heap of times, each over its step's number.
};

}  // namespace ghostwalk::automatic
