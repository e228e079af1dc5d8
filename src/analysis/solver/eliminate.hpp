// The forward half of a solve eliminates every edge, region by region, in the plan's order.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <ghostwalk/analysis/work.hpp>

#include "analysis/solver/kernels.hpp"
#include "analysis/solver/network.hpp"
#include "analysis/solver/panels.hpp"
#include "analysis/solver/plan.hpp"

namespace ghostwalk::solver {

struct Problem {
  const Network& network;
  std::span<const std::uint32_t> walkers;  ///< The number that start on each edge; not all 0.
  const Kernels<double>& kernels = available_kernels().front();
};

struct Elimination {
  PanelAllocator allocator;
  PanelTree tree;
  std::vector<std::uint32_t> roots;  ///< One edge of each closed class, in ascending order.
  bool has_wide_panels = false;
  std::atomic<bool> is_cancelled = false;
};

/// Returns false if it stopped because it was cancelled, or the panels outgrew the memory limit.
bool eliminate(const Problem& problem, const Plan& plan, const Work& work, Elimination& result);

}  // namespace ghostwalk::solver
