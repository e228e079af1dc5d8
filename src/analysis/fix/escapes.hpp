// A lone ghost's escapes, each with the few walls that keep the ghost in its trap.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/fix/fault.hpp"
#include "analysis/lone_ghost.hpp"

namespace ghostwalk::fixing {

/// Returns the refusal of a ghost whose escapes cannot be worked out.
Error only_simulated();

/// Returns a fault for each of the player's `tiles` that has escapes, and adds to `spent`.
Result<std::vector<Fault>> find_escapes(const LoneGhost& lone, std::span<const Tile> tiles,
                                        std::uint32_t seed, const Work& work, std::uint64_t& spent);

}  // namespace ghostwalk::fixing
