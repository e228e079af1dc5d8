#include "analysis/route/legs.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "analysis/parallel.hpp"

namespace ghostwalk::routing {

Legs::Legs(const PlayerGraph& graph, std::vector<Visit> stops, const Work& work)
    : graph_(graph),
      stops_(std::move(stops)),
      on_tile_(graph.grid().size(), no_stop),
      arrivals_(stops_.size()),
      walks_(stops_.size() * graph.nodes().size(), 4 * far),
      between_(stops_.size() * stops_.size()) {
  for (std::size_t stop = 0; stop < stops_.size(); ++stop) {
    const Tile tile = stops_[stop].tile;
    on_tile_[graph.grid().index(tile)] = static_cast<Stop>(stop);
    for (const Direction way : tie_order) arrivals_[stop][way] = graph.nearest_to({tile, way});
  }
  parallel_chunks(stops_.size(), 32, [&](std::size_t begin, std::size_t end) {
    std::vector<std::vector<Id>> lists(std::bit_ceil(graph.longest_edge() + 1));
    for (std::size_t stop = begin; stop < end && !work.is_cancelled(); ++stop) measure(stop, lists);
  });
}

double Legs::bytes_for(const PlayerGraph& graph, std::size_t stops) {
  const auto count = static_cast<double>(stops);
  return count * (static_cast<double>(graph.nodes().size()) + 2 * count) * sizeof(std::uint32_t);
}

// This is Dijkstra's search, backwards from the stop, with a list for each length for a heap.
void Legs::measure(std::size_t stop, std::vector<std::vector<Id>>& lists) {
  const std::span nodes = graph_.nodes();
  const std::span walks = std::span{walks_}.subspan(stop * nodes.size(), nodes.size());
  const auto list_at = [&](std::uint32_t length) -> auto& {
    return lists[length & (lists.size() - 1)];
  };
  std::size_t waiting = 0;
  const auto offer = [&](Id node, std::uint32_t walk) {
    if (walk / 4 >= walks[node] / 4 || nodes[node].round > stops_[stop].round) return;
    walks[node] = walk;
    list_at(walk / 4).push_back(node);
    ++waiting;
  };
  for (std::uint32_t heading = 0; heading < 4; ++heading) {
    offer(arrivals_[stop].values[heading], heading);
  }
  if (stops_[stop].tile == nodes[PlayerGraph::start].pose.tile) offer(PlayerGraph::start, 0);
  for (std::uint32_t length = 0; waiting > 0; ++length) {
    for (std::vector<Id>& list = list_at(length); !list.empty(); list.pop_back(), --waiting) {
      const std::uint32_t walk = walks[list.back()];
      if (walk / 4 < length) continue;
      for (const PlayerGraph::Edge& edge : graph_.edges_into(list.back())) {
        offer(edge.from, walk + 4 * edge.length);
      }
    }
  }

  for (std::size_t from = 0; from < stops_.size(); ++from) {
    std::uint32_t& longest = between_[stop * stops_.size() + from];
    for (const Id node : arrivals_[from].values) {
      // A way onto a key's tile may lie behind a door that has yet to open.
      if (nodes[node].round <= stops_[stop].round) longest = std::max(longest, walks[node] / 4);
    }
  }
}

}  // namespace ghostwalk::routing
