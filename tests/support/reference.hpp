// Slow, plain answers in long double, which share only the runtime with the analysis.
#pragma once

#include <span>
#include <vector>

#include <gtest/gtest.h>

#include "analysis/chain.hpp"

namespace ghostwalk::test {

using Exact = std::vector<long double>;

Exact reference_long_run(const Grid& grid, const Frightened& rule, const Start& start = {});

/// The same for a rule that leaves nothing to chance, which can be followed on a large maze.
Exact reference_cycles(const Grid& grid, const Frightened& rule);

Exact reference_after(int steps, const Grid& grid, const Frightened& rule, const Start& start = {});

/// The promise: within `tolerance` of each share of 1e-250 or more, and never negative or NaN.
/// Where the exact share is 0, so is the computed one.
testing::AssertionResult agree(std::span<const double> shares, const Exact& exact,
                               double tolerance = 1e-11);

}  // namespace ghostwalk::test
