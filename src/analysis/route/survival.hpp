// Looks for a loop in which the player is never caught.
#pragma once

#include "analysis/route/attempt.hpp"
#include "analysis/route/player_graph.hpp"

namespace ghostwalk::routing {

/// A beam keeps him alive in many places. From each, he tries some simple habits, until one brings
/// the whole state round again. It never says that there is no loop.
Route search_habits(Problem& problem, const PlayerGraph& graph, const Budget& budget);

}  // namespace ghostwalk::routing
