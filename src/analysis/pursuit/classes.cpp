#include "analysis/pursuit/classes.hpp"

#include <algorithm>

namespace ghostwalk::pursuit {

[[gnu::flatten]] void Classes::find(const Graph& graph) {
  class_of_.assign(graph.size(), none);
  lowest_.assign(graph.size(), none);
  members_.clear();
  bounds_.assign(1, 0);
  ends_.clear();
  largest_ = 0;
  for (std::uint32_t state = 0; state < graph.size(); ++state) {
    if (lowest_[state] == none) search(graph, state);
  }
}

void Classes::search(const Graph& graph, std::uint32_t root) {
  const auto enter = [&](std::uint32_t state) {
    lowest_[state] = static_cast<std::uint32_t>(open_.size());
    path_.push_back({state, graph.first_edge[state], lowest_[state]});
    open_.push_back(state);
  };
  for (enter(root); !path_.empty();) {
    Visit& visit = path_.back();
    if (visit.next_edge == graph.first_edge[visit.state + 1]) {
      if (lowest_[visit.state] == visit.depth) close(graph, visit.depth);
      path_.pop_back();
      continue;
    }
    // An edge to a new state is looked at again on the way back.
    const std::uint32_t to = graph.edges[visit.next_edge].to;
    if (lowest_[to] == none) {
      enter(to);
      continue;
    }
    if (class_of_[to] == none) lowest_[visit.state] = std::min(lowest_[visit.state], lowest_[to]);
    ++visit.next_edge;
  }
}

void Classes::close(const Graph& graph, std::uint32_t depth) {
  const std::span<const std::uint32_t> states = std::span{open_}.subspan(depth);
  const std::uint32_t number = size();
  for (const std::uint32_t state : states) {
    class_of_[state] = number;
    members_.push_back(state);
  }
  std::uint8_t ends = graph.from(states.front()).empty() ? leads_to_capture : 0;
  for (const std::uint32_t state : states) {
    for (const Edge& edge : graph.from(state)) {
      if (class_of_[edge.to] == number) continue;
      ends |= static_cast<std::uint8_t>(ends_[class_of_[edge.to]] & ~trap);
    }
  }
  ends_.push_back(ends != 0 ? ends : trap | leads_to_trap);
  bounds_.push_back(static_cast<std::uint32_t>(members_.size()));
  largest_ = std::max(largest_, states.size());
  open_.resize(depth);
}

}  // namespace ghostwalk::pursuit
