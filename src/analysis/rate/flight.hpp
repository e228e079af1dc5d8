// An automatic player's guess at how a chase would go.
#pragma once

#include <span>

#include "analysis/rate/pace.hpp"

namespace ghostwalk::automatic {

/// Returns how long he could run, from a first move and up to the horizon, if the first few chasers
/// always turned towards him or a little ahead of him. That is only his guess: he does not know
/// their real rules.
int flight_time(const Screen& screen, std::span<const Chaser> chasers, Direction first,
                int horizon);

}  // namespace ghostwalk::automatic
