// A hunter's Markov chain, with the states that its starts lead to.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace ghostwalk::pursuit {

struct State {
  std::uint32_t pose = 0;
  std::uint32_t leader = 0;  ///< A state of the leader's own graph; 0 if there is no leader.
  std::uint8_t memory = 0;
  std::uint8_t spent = 0;  ///< Turns of its tile's cost that passed before this state.
};

struct Edge {
  std::uint32_t to = 0;
  double chance = 0;  ///< Above 0.
};

struct Graph {
  std::vector<State> states;  ///< The starts come first.
  std::uint32_t starts = 0;
  std::vector<std::uint32_t> first_edge;  ///< Each state's, and then the number of edges.
  std::vector<Edge> edges;
  std::vector<std::uint8_t> turns{};  ///< That each state lasts. It is empty if all last one.

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(states.size()); }

  /// Returns a state's edges, which all lead to different states. A capture has none.
  [[nodiscard]] std::span<const Edge> from(std::size_t state) const {
    return {edges.data() + first_edge[state], edges.data() + first_edge[state + 1]};
  }

  [[nodiscard]] unsigned turns_in(std::size_t state) const {
    return turns.empty() ? 1 : turns[state];
  }

  /// Returns the mean turns that the next state lasts, or 0 after a capture.
  [[nodiscard]] double turns_after(std::size_t state) const {
    double mean = from(state).empty() ? 0 : 1;
    if (turns.empty()) return mean;
    for (const Edge& edge : from(state)) mean += edge.chance * (turns[edge.to] - 1);
    return mean;
  }
};

}  // namespace ghostwalk::pursuit
