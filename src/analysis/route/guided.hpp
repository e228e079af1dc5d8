// Finds a good route where there are too many states to search them all.
#pragma once

#include "analysis/route/attempt.hpp"
#include "analysis/route/legs.hpp"

namespace ghostwalk::routing {

/// Plans tours of the stops, and lets a beam follow them past the enemies. It never says that
/// there is no route.
Route search_by_tours(Problem& problem, const Legs& legs, double effort, const Budget& budget);

}  // namespace ghostwalk::routing
