// A plan is the order of elimination: a tree that joins blocks into ever larger regions.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "analysis/buffer.hpp"
#include "analysis/solver/network.hpp"

namespace ghostwalk::solver {

/// A region's id is a block's index, or else the number of blocks plus a join's index.
using RegionId = std::uint32_t;

struct Join {
  RegionId left;
  RegionId right;
  std::uint32_t first;       ///< The first of its blocks' consecutive positions.
  std::uint32_t blocks;      ///< The number of blocks in the region.
  std::uint32_t rows;        ///< The estimated number of rows in its matrix.
  std::uint32_t outer_rows;  ///< The estimated rows left after elimination: the edges that enter.

  /// This is true if the region's inner edges are eliminated here. Small joins leave that to their
  /// parent, because every matrix has a fixed cost.
  bool is_front;
};

/// Estimates a part of the plan, assuming that as many edges leave each region as enter it.
struct Cost {
  double operations = 0;    ///< Multiply-adds, with other work counted as if it were those.
  double kept_bytes = 0;    ///< The bytes that are held until the solve ends.
  double matrix_bytes = 0;  ///< The size of the largest matrix.

  void operator+=(const Cost& more) {
    operations += more.operations;
    kept_bytes += more.kept_bytes;
    matrix_bytes = std::max(matrix_bytes, more.matrix_bytes);
  }
};

struct Plan {
  Buffer<Join> joins;              ///< Some entries are unused.
  Buffer<std::uint32_t> position;  ///< Each block's position among the tree's leaves.
  RegionId root = 0;               ///< The whole network.
  Cost cost;
  bool is_open_floor = false;  ///< The regions are mostly rectangles, and so may repeat.

  [[nodiscard]] bool is_block(RegionId region) const { return region < position.size(); }
  [[nodiscard]] const Join& join(RegionId region) const { return joins[region - position.size()]; }
  Join& join(RegionId region) { return joins[region - position.size()]; }
  [[nodiscard]] std::uint32_t blocks_in(RegionId region) const {
    return is_block(region) ? 1 : join(region).blocks;
  }
};

Plan make_plan(const Network& network);

inline double operations_in(const Join& front) {
  constexpr double assembly_per_entry = 30;
  const double rows = front.rows;
  const double outer = front.outer_rows;
  return (rows * rows * rows - outer * outer * outer) * (1.0 / 3) +
         assembly_per_entry * rows * rows;
}

Cost cost_of(const Join& front);

}  // namespace ghostwalk::solver
