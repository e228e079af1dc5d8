#include "analysis/route/legs.hpp"

#include <algorithm>
#include <functional>
#include <queue>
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
    for (std::size_t stop = begin; stop < end && !work.is_cancelled(); ++stop) measure(stop);
  });
}

double Legs::bytes_for(const PlayerGraph& graph, std::size_t stops) {
  const auto count = static_cast<double>(stops);
  return count * (static_cast<double>(graph.nodes().size()) + 2 * count) * sizeof(std::uint32_t);
}

// This is Dijkstra's search, backwards from the stop.
void Legs::measure(std::size_t stop) {
  const std::span nodes = graph_.nodes();
  const std::span walks = std::span{walks_}.subspan(stop * nodes.size(), nodes.size());
  using Entry = std::pair<std::uint32_t, Id>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  const auto offer = [&](Id node, std::uint32_t walk) {
    if (walk >= walks[node] || nodes[node].round > stops_[stop].round) return;
    walks[node] = walk;
    queue.emplace(walk, node);
  };
  for (std::uint32_t heading = 0; heading < 4; ++heading) {
    offer(arrivals_[stop].values[heading], heading);
  }
  if (stops_[stop].tile == nodes[PlayerGraph::start].pose.tile) offer(PlayerGraph::start, 0);
  while (!queue.empty()) {
    const auto [walk, node] = queue.top();
    queue.pop();
    if (walk > walks[node]) continue;
    for (const PlayerGraph::Edge& edge : graph_.edges_into(node)) {
      offer(edge.from, walk + 4 * edge.length);
    }
  }

  for (std::size_t from = 0; from < stops_.size(); ++from) {
    std::uint32_t& longest = between_[from * stops_.size() + stop];
    for (const Id node : arrivals_[from].values) {
      // A way onto a key's tile may lie behind a door that has yet to open.
      if (nodes[node].round <= stops_[stop].round) longest = std::max(longest, walks[node] / 4);
    }
  }
}

}  // namespace ghostwalk::routing
