// The blind alleys of a maze, which an automatic player enters only if he can get out again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <ghostwalk/board_graph.hpp>

namespace ghostwalk::automatic {

struct WayOut {
  std::uint32_t mouth = 0;  ///< The index of the first tile that is not in the alley.
  int tiles = 0;            ///< From there. It is 0 outside an alley.
};

/// Returns an entry for each tile. Alleys are followed for up to `depth` tiles from their ends.
std::vector<WayOut> find_ways_out(const BoardGraph& graph, int depth);

}  // namespace ghostwalk::automatic
