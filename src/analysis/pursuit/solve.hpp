// A lone ghost's graph in the form that the heat solver takes, with a block for each tile.
#pragma once

#include <cstdint>
#include <vector>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/analysis/work.hpp>

#include "analysis/poses.hpp"
#include "analysis/pursuit/graph.hpp"

namespace ghostwalk::pursuit {

// For both of these, the graph must have a start.

/// Returns each state's share of the turns in the long run. The graph must have no capture.
Result<std::vector<double>> long_run_of(const Graph& graph, const Poses& poses, const Work& work);

/// Returns the mean turns from a start to a capture. The graph must have no trap.
Result<double> mean_steps_of(const Graph& graph, const Poses& poses, const Work& work);

}  // namespace ghostwalk::pursuit
