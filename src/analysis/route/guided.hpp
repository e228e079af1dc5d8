// Finds a good route where there are too many states to search them all.
#pragma once

#include <span>

#include "analysis/route/attempt.hpp"

namespace ghostwalk::routing {

/// Plans tours of the targets and of these keys, and lets a beam follow them past the enemies. The
/// keys must open the way to every target. It never says that there is no route.
Route search_by_tours(Problem& problem, std::span<const Tile> targets, std::span<const Tile> keys,
                      double effort, const Budget& budget);

}  // namespace ghostwalk::routing
