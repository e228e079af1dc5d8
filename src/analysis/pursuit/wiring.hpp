// A lone ghost's graph in the form that the heat solver takes, with a block for each tile.
#pragma once

#include <cstdint>
#include <vector>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/analysis/work.hpp>

#include "analysis/poses.hpp"
#include "analysis/pursuit/graph.hpp"

namespace ghostwalk::pursuit {

// In both, the graph must have a start.

/// For each state, the fraction of steps spent in it in the long run. It must have no capture.
Result<std::vector<double>> long_run_of(const Graph& graph, const Poses& poses, const Work& work);

/// The mean steps from a start to a capture. It must have no trap.
Result<double> mean_steps_of(const Graph& graph, const Poses& poses, const Work& work);

}  // namespace ghostwalk::pursuit
