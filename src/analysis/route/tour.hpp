// The order in which to visit the stops: a travelling salesman's open path.
#pragma once

#include <cstddef>
#include <cstdint>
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

  /// Plans a short tour of all the stops from the start, by this many steps of annealing.
  Tour(const Legs& legs, std::uint64_t steps, std::uint32_t seed, const Work& work);

  /// Returns the length of the walk from a node to each stop in turn.
  [[nodiscard]] std::int64_t length(const Legs& legs, Id from) const;

  [[nodiscard]] bool has(Stop stop) const { return place_of(stop) < list_->stops.size(); }

  /// Takes out a stop that it has. If that was not the next, it plans again from the node.
  void visit(const Legs& legs, Stop stop, Id from);

  /// Returns the most memory that one takes.
  static double bytes_for(std::size_t stops);

 private:
  struct List {
    struct Entry {
      Stop stop;
      Id arrival;
      std::int64_t length;  ///< From the list's beginning.
    };
    std::vector<Entry> stops;
    std::vector<Stop> places;  ///< By stop.
  };

  [[nodiscard]] std::size_t place_of(Stop stop) const {
    return list_->places[stop] >= next_ ? list_->places[stop] : SIZE_MAX;
  }

  void follow(const Legs& legs, Id from, std::span<const Stop> order);

  std::shared_ptr<const List> list_;
  std::size_t next_ = 0;  ///< A place in the list.
};

}  // namespace ghostwalk::routing
