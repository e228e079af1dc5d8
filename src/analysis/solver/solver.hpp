// The long-run behaviour of a network, by subtraction-free elimination (Grassmann, Taksar and
// Heyman). docs/method.md explains it.
#pragma once

#include <cstddef>
#include <functional>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/analysis/work.hpp>

#include "analysis/buffer.hpp"
#include "analysis/solver/eliminate.hpp"

namespace ghostwalk::solver {

/// For each wire, the fraction of walkers that enter it in a step, averaged over all time.
/// `bytes_held` is the part of the work's memory that the caller has already taken.
Result<Buffer<double>> long_run_traffic(const Problem& problem, const Work& work = {},
                                        std::size_t bytes_held = 0);

/// How often a walker, on average, enters the wires that `counts`, which must all be outside the
/// closed classes. Infinite if that is beyond a double.
Result<double> mean_visits(const Problem& problem, const std::function<bool(std::size_t)>& counts,
                           const Work& work = {}, std::size_t bytes_held = 0);

}  // namespace ghostwalk::solver
