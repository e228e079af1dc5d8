// Lengths that no route can beat, whatever the enemies do.
#pragma once

#include <cstdint>

#include <ghostwalk/setup.hpp>

#include "analysis/route/legs.hpp"

namespace ghostwalk::routing {

/// Returns a bound on the length of any walk from the start that visits every stop, and perhaps
/// ends on the last of them. The legs must keep out of no round.
std::uint64_t least_walk(const Legs& legs, bool ends_on_last, const Work& work);

/// Returns a bound on the frames in which the world's player walks that far. If he `clears`, he
/// stops for every item but the last.
std::uint32_t least_frames(const Setup& setup, const Stage& stage, std::uint64_t pixels,
                           bool clears);

}  // namespace ghostwalk::routing
