// A ghost's whole chain, for other programs to check.
#pragma once

#include <optional>
#include <vector>

#include <ghostwalk/analysis/capture.hpp>

#include "analysis/pursuit/graph.hpp"

namespace ghostwalk::pursuit {

struct Model {
  Graph graph;                     ///< Each state's edges are in ascending order.
  std::vector<GhostState> ghosts;  ///< For each state.
  std::optional<Tile> player;
  std::vector<bool> is_capture{};  ///< For each state. A capture leads only to itself.
};

/// Each edge is one turn, and every door is open. Without a player, the hunter must be a frightened
/// one.
Result<Model> model_of(const Setup& setup, const Hunter& hunter, std::optional<Pose> player,
                       const Starts& starts, const Work& work);

}  // namespace ghostwalk::pursuit
