// The shortest walk from everywhere to each tile that the player must visit.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <ghostwalk/analysis/work.hpp>

#include "analysis/route/player_graph.hpp"

namespace ghostwalk::routing {

/// A tile to visit, as its place in the list of them.
using Stop = std::uint16_t;

class Legs {
 public:
  using Id = PlayerGraph::Id;

  /// A leg that no walk makes is this long, and none is longer.
  static constexpr std::uint32_t far = (1U << 28U) - 1;

  struct Visit {
    Tile tile;
    std::uint32_t round = PlayerGraph::none;  ///< Walks to it keep out of later rounds' nodes.
  };

  /// The graph must reach every stop, and outlive this. The stops must be on different tiles.
  Legs(const PlayerGraph& graph, std::vector<Visit> stops, const Work& work);

  /// Returns the memory that one takes, and that a bound on its tours does.
  static double bytes_for(const PlayerGraph& graph, std::size_t stops);

  [[nodiscard]] const PlayerGraph& graph() const { return graph_; }
  [[nodiscard]] std::span<const Visit> stops() const { return stops_; }

  [[nodiscard]] std::optional<Stop> stop_on(Tile tile) const {
    const Stop stop = graph_.grid().contains(tile) ? on_tile_[graph_.grid().index(tile)] : no_stop;
    return stop != no_stop ? std::optional{stop} : std::nullopt;
  }

  [[nodiscard]] std::uint32_t length(Id from, Stop stop) const { return walk(from, stop) / 4; }

  /// Returns the node at which that walk ends.
  [[nodiscard]] Id arrival(Id from, Stop stop) const {
    return arrivals_[stop].values[walk(from, stop) % 4];
  }

  /// Returns the length between two stops, if he comes to the first in the least helpful way.
  [[nodiscard]] std::int64_t between(Stop from, Stop to) const {
    return between_[to * stops_.size() + from];
  }

 private:
  static constexpr Stop no_stop = UINT16_MAX;

  [[nodiscard]] std::uint32_t walk(Id from, Stop stop) const {
    return walks_[stop * graph_.nodes().size() + from];
  }

  void measure(std::size_t stop, std::vector<std::vector<Id>>& lists);

  const PlayerGraph& graph_;
  std::vector<Visit> stops_;
  std::vector<Stop> on_tile_;
  std::vector<ByDirection<Id>> arrivals_;  ///< For each stop. None of them is `none`.
  std::vector<std::uint32_t> walks_;       ///< Four times the length, plus the last heading.
  std::vector<std::uint32_t> between_;
};

}  // namespace ghostwalk::routing
