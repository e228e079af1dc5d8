#include "analysis/solver/substitute.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <type_traits>

#include "analysis/parallel.hpp"
#include "analysis/solver/kernels.hpp"
#include "analysis/solver/wide.hpp"

namespace ghostwalk::solver {
namespace {

bool is_safe(double number) {
  return number == 0 || (number >= least_safe && number <= 1 / least_safe);
}

bool is_safe(Wide /*number*/) {
  return true;
}

template <class Number>
struct Pass {
  std::span<Number> visits;

  /// If this is given, it receives what enters each root. Otherwise each root is visited once.
  std::span<Number> absorbed;

  template <class Stored, std::size_t Count = max_panel_width>
  [[nodiscard]] bool solve(const Panel& panel, const std::uint32_t* edges) const {
    if constexpr (Count > 1) {
      if (panel.pivots < Count) return solve<Stored, Count / 2>(panel, edges);
    }
    const auto* const per_feeder = panel.visits<Stored>();
    const std::uint32_t* const rows = panel.rows<Stored>();
    std::array<Number, Count> flow;  // NOLINT(*-member-init)
    flow.fill(0);
    // The panels are read last to first, so this order makes one stream through memory.
    for (std::size_t i = panel.feeders; i-- > 0;) {
      const Number feeder = visits[edges[rows[i]]];
      for (std::size_t k = 0; k < Count; ++k) flow[k] += feeder * per_feeder[i * Count + k];
    }

    const std::uint32_t* const pivots = edges + panel.first;
    bool safe = true;
    for (std::size_t k = 0; k < Count; ++k) {
      safe &= is_safe(flow[k]);
      visits[pivots[k]] = flow[k];
    }
    if (panel.is_root) {
      if (!absorbed.empty()) absorbed[*pivots] = flow[0];
      visits[*pivots] = absorbed.empty() ? 1 : 0;
    }
    return safe;
  }

  [[nodiscard]] bool solve(const Panel& panel, const std::uint32_t* edges) const {
    if constexpr (std::is_same_v<Number, Wide>) {
      if (panel.is_wide) return solve<Wide>(panel, edges);
    }
    return solve<double>(panel, edges);
  }

  [[nodiscard]] bool solve(const PanelTree& tree) const {
    for (std::size_t front = tree.fronts.size(); front-- > 0;) {
      const auto [edges, panels] = tree.fronts[front];
      for (std::size_t i = panels.end; i-- > panels.begin;) {
        if (!solve(tree.panels[i], edges)) return false;
      }
    }
    std::atomic<bool> safe = true;
    parallel_for(tree.branches.size(), [&](std::size_t i) {
      if (!solve(tree.branches[i])) safe = false;
    });
    return safe;
  }
};

}  // namespace

template <class Number>
bool count_cycle_visits(const PanelTree& tree, std::span<Number> visits) {
  visits.back() = 0;
  return Pass<Number>{visits, {}}.solve(tree);
}

template <class Number>
bool count_absorbed(const PanelTree& tree, std::span<Number> visits, std::span<Number> absorbed) {
  visits.back() = 1;
  return Pass<Number>{visits, absorbed}.solve(tree);
}

template bool count_cycle_visits(const PanelTree&, std::span<double>);
template bool count_cycle_visits(const PanelTree&, std::span<Wide>);
template bool count_absorbed(const PanelTree&, std::span<double>, std::span<double>);
template bool count_absorbed(const PanelTree&, std::span<Wide>, std::span<Wide>);

}  // namespace ghostwalk::solver
