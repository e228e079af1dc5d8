// What one-way tiles, teleporters and doors keep from the player, or do to enemies.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "analysis/findings.hpp"
#include "analysis/reach.hpp"
#include "model/scenario.hpp"

namespace ghostwalk {

/// `first` is the first of `count` items that lie together.
Finding items_out_of_reach(Tile first, std::size_t count);

/// Returns a finding if a ghost's loop passes through a teleporter. `who_goes` begins its message.
std::optional<Finding> teleporter_loop(const Grid& grid, std::span<const Pose> loop,
                                       const std::string& who_goes);

/// The setup is the level's, and must be valid.
void find_terrain_faults(const Level& level, const Setup& setup, Findings& findings,
                         const Work& work);

}  // namespace ghostwalk
