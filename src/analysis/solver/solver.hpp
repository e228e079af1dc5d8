// The solver finds a network's long-run behaviour by subtraction-free elimination (Grassmann,
// Taksar and Heyman). docs/method.md explains it.
#pragma once

#include <cstddef>
#include <functional>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/analysis/work.hpp>

#include "analysis/buffer.hpp"
#include "analysis/solver/eliminate.hpp"

namespace ghostwalk::solver {

/// Returns the fraction of walkers that enter each edge in a step, averaged over all time.
/// `bytes_held` is the part of the memory limit that the caller has already used.
Result<Buffer<double>> long_run_traffic(const Problem& problem, const Work& work = {},
                                        std::size_t bytes_held = 0);

/// Returns the mean of a walker's visits to edges, each counted at its `weight`. That must be 0 in
/// the closed classes. The result is infinite if it overflows a double.
Result<double> mean_visits(const Problem& problem, const std::function<double(std::size_t)>& weight,
                           const Work& work = {}, std::size_t bytes_held = 0);

}  // namespace ghostwalk::solver
