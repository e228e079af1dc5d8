// The order in which to visit the stops: a travelling salesman's open path.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "analysis/route/legs.hpp"

namespace ghostwalk::routing {

/// The stops that are left, earlier rounds first. Copies share their list until they depart from
/// it, so following a tour takes constant time.
class Tour {
 public:
  using Id = PlayerGraph::Id;

  /// Only this many stops are ever put in a new order at once, which bounds the cost of that.
  static constexpr std::size_t window = 768;

  /// Plans a short tour of all the stops from the start, by annealing.
  Tour(const Legs& legs, double steps_per_stop, std::uint32_t seed, const Work& work);

  /// Returns the length of the walk from a node to each stop in turn.
  [[nodiscard]] std::int64_t length(const Legs& legs, Id from) const;

  /// Takes out a stop, and returns whether it was in the window. If it was not the next, the tour
  /// is planned again from the node. Stops beyond the window are dropped as they come into it, if
  /// by then they are done.
  bool visit(const Legs& legs, Stop stop, Id from, const std::function<bool(Stop)>& is_done);

  /// Returns the most memory that one takes, besides its first plan.
  static double bytes_for(std::size_t stops);

 private:
  struct Entry {
    Stop stop;
    Id arrival;
    std::int64_t rest;  ///< The length from there to the tour's end.
  };
  using List = std::vector<Entry>;

  [[nodiscard]] bool has_more() const { return taken_ < plan_->size(); }

  /// While the plan has more, the order must end with the last stop that was taken from it.
  void follow(const Legs& legs, Id from, std::span<const Stop> order);

  std::shared_ptr<const List> plan_;
  std::shared_ptr<const List> near_;  ///< The window.
  std::size_t taken_ = 0;             ///< Stops of the plan that have come into the window.
  std::size_t next_ = 0;              ///< A place in the window.
};

}  // namespace ghostwalk::routing
