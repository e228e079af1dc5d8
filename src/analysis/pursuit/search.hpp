// Builds a graph by breadth-first search. It sees only states and their weighted successors.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "analysis/pursuit/graph.hpp"

namespace ghostwalk::pursuit {

/// It keeps its memory from one search to the next.
class Search {
 public:
  /// `poses` is the bound on State::pose.
  explicit Search(std::uint32_t poses) : poses_(poses) {}

  [[nodiscard]] const Graph& graph() const { return graph_; }

  /// Forgets the last search.
  void clear() {
    for (const State& state : graph_.states) {
      if (rare_part(state) == 0) number_of(state) = unseen;
    }
    by_hash_.clear();
    graph_.states.clear();
    graph_.first_edge.clear();
    graph_.edges.clear();
    graph_.turns.clear();
  }

  /// Returns a state's number, which it is given when it is first reached.
  std::uint32_t reach(State state) {
    std::uint32_t& number = number_of(state);
    if (number == unseen) {
      number = graph_.size();
      graph_.states.push_back(state);
    }
    return number;
  }

  /// Searches on from the states reached so far, which are the starts. `successors(state, add)`
  /// calls `add(next, chance)` for each. If it returns false the search gives up, and so does this.
  template <class Successors>
  bool run(Successors successors) {
    graph_.starts = graph_.size();
    for (std::uint32_t next = 0; next < graph_.size(); ++next) {
      graph_.first_edge.push_back(static_cast<std::uint32_t>(graph_.edges.size()));
      const auto add = [this](State to, double chance) { add_edge(reach(to), chance); };
      if (!successors(State{graph_.states[next]}, add)) return false;
    }
    graph_.first_edge.push_back(static_cast<std::uint32_t>(graph_.edges.size()));
    return true;
  }

  /// Gives each state the time that `turns_in(state)` returns.
  template <class TurnsIn>
  void time(TurnsIn turns_in) {
    for (const State& state : graph_.states) {
      graph_.turns.push_back(static_cast<std::uint8_t>(turns_in(state)));
    }
  }

 private:
  static constexpr std::uint32_t unseen = UINT32_MAX;

  /// No search has both a leader and costs.
  static std::uint32_t rare_part(State state) { return state.leader | state.spent; }

  std::uint32_t& number_of(State state) {
    if (rare_part(state) != 0) {
      const std::uint64_t key =
          (std::uint64_t{rare_part(state)} * poses_ + state.pose) * by_memory_.size() +
          state.memory;
      return by_hash_.try_emplace(key, unseen).first->second;
    }
    std::vector<std::uint32_t>& numbers = by_memory_[state.memory];
    if (numbers.empty()) numbers.resize(poses_, unseen);
    return numbers[state.pose];
  }

  void add_edge(std::uint32_t to, double chance) {
    for (std::size_t i = graph_.first_edge.back(); i < graph_.edges.size(); ++i) {
      if (graph_.edges[i].to != to) continue;
      graph_.edges[i].chance += chance;
      return;
    }
    graph_.edges.push_back({to, chance});
  }

  std::uint32_t poses_;
  Graph graph_;

  // A lone ghost's arrivals are dense, so their numbers are in tables. The rest are hashed.
  std::array<std::vector<std::uint32_t>, 256> by_memory_;
  std::unordered_map<std::uint64_t, std::uint32_t> by_hash_;
};

}  // namespace ghostwalk::pursuit
