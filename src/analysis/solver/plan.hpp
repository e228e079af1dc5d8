// The order of elimination: a tree that joins blocks into ever larger regions.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "analysis/buffer.hpp"
#include "analysis/solver/network.hpp"

namespace ghostwalk::solver {

/// A region is named by a number: a block's own, or the count of blocks plus that of a join.
using RegionId = std::uint32_t;

struct Join {
  RegionId left;
  RegionId right;
  std::uint32_t first;       ///< The least position of its blocks, whose positions are consecutive.
  std::uint32_t blocks;      ///< How many it holds.
  std::uint32_t rows;        ///< Of its matrix. This and the next are estimates.
  std::uint32_t outer_rows;  ///< Those that elimination leaves: the wires that enter it.

  /// Whether its inner wires are eliminated here. Small joins leave that to their parent, as a
  /// matrix has a fixed cost.
  bool is_front;
};

/// What a part of the plan will take, supposing that as many wires leave each region as enter it.
struct Cost {
  double operations = 0;    ///< Multiply-adds, with other work counted as if it were those.
  double kept_bytes = 0;    ///< Held until the solve ends.
  double matrix_bytes = 0;  ///< Of the largest matrix.

  void operator+=(const Cost& more) {
    operations += more.operations;
    kept_bytes += more.kept_bytes;
    matrix_bytes = std::max(matrix_bytes, more.matrix_bytes);
  }
};

struct Plan {
  Buffer<Join> joins;              ///< With unused gaps.
  Buffer<std::uint32_t> position;  ///< Of each block among the tree's leaves.
  RegionId root = 0;               ///< The whole network.
  Cost cost;

  [[nodiscard]] bool is_block(RegionId region) const { return region < position.size(); }
  [[nodiscard]] const Join& join(RegionId region) const { return joins[region - position.size()]; }
  Join& join(RegionId region) { return joins[region - position.size()]; }
  [[nodiscard]] std::uint32_t blocks_in(RegionId region) const {
    return is_block(region) ? 1 : join(region).blocks;
  }
};

Plan make_plan(const Network& network);

Cost cost_of(const Join& front);

}  // namespace ghostwalk::solver
