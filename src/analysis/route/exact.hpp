// The searches that try every stick in every state, so that what they say is proved.
#pragma once

#include <cstdint>
#include <functional>

#include "analysis/route/attempt.hpp"

namespace ghostwalk::routing {

/// Returns a bound on the frames or turns that it takes to win a game from here.
using LeastLeft = std::function<std::uint32_t(const Attempt&)>;

/// Finds a shortest win by A*, or that there is none. If its budget ends first, it gives a bound.
Route search_shortest(Problem& problem, const LeastLeft& least_left, const Budget& budget);

/// Finds a way back to an earlier state, depth first, or that there is none.
Route search_cycle(const Problem& problem, const Budget& budget);

}  // namespace ghostwalk::routing
