// A front, as in multifrontal solvers, is a region of the network as one dense matrix. Its rows are
// the edges that enter the region's parts, and its columns are the edges that leave them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <type_traits>

#include "analysis/buffer.hpp"
#include "analysis/solver/kernels.hpp"
#include "analysis/solver/network.hpp"
#include "analysis/solver/plan.hpp"

namespace ghostwalk::solver {

/// A port is an edge as seen from a region that it enters or leaves.
struct Port {
  std::uint32_t edge;
  std::uint32_t far_end;  ///< The position of the block at its other end.
};

/// The inner edges, which join the parts and are to be eliminated, come first as both rows and
/// columns. The last row is the source, which holds the walkers who start inside. The last column
/// is the sink. A Front's buffers are reused, and may be longer than it needs.
struct Front {
  std::size_t inner = 0;   ///< The number of inner edges.
  std::size_t source = 0;  ///< The index of the source row.
  std::size_t sink = 0;    ///< The index of the sink column.
  std::size_t stride = 0;  ///< Entries in a padded row.
  Buffer<Port> rows;
  Buffer<Port> columns;  ///< Set only from `inner` on.

  bool is_wide = false;
  Buffer<double> plain;
  Buffer<Wide> wide;

  /// Once it is eliminated, these are its rows from `inner` on, in `plain` or in the memo.
  const double* outer = nullptr;
  std::uint32_t kind = 0;  ///< Fronts of one kind have the same entries. It is 0 if not known.

  template <class Number>
  Buffer<Number>& entries() {
    if constexpr (std::is_same_v<Number, Wide>) {
      return wide;
    } else {
      return plain;
    }
  }

  /// Goes back to doubles if what elimination has left is safe in them.
  void try_to_narrow();
};

/// A part of a front is a block, or another front whose inner edges have been eliminated.
struct Part {
  RegionId region;
  const Front* front;  ///< Null for a block.
};

/// Builds fronts. Each task has its own.
class Assembler {
 public:
  /// `walkers` counts those that start on each edge. `slots` is shared scratch, one for each edge.
  Assembler(const Network& network, const Plan& plan, std::span<const std::uint32_t> walkers,
            std::span<std::uint32_t> slots)
      : network_(network), plan_(plan), walkers_(walkers), slots_(slots) {}

  /// Decides the rows and columns of the front for `region`.
  void lay_out(RegionId region, std::span<const Part> parts, Front& front);

  /// Returns all that decides the entries of the front that was last laid out, or null if the kind
  /// of a part is not known. It lasts until the next call.
  const std::u32string* describe(std::span<const Part> parts, const Front& front);

  /// Fills in the front that was last laid out. `Number` may be double only if no part is wide.
  template <class Number>
  void fill(std::span<const Part> parts, Front& front) const;

 private:
  void list_ports(std::span<const Part> parts);

  const Network& network_;
  const Plan& plan_;
  std::span<const std::uint32_t> walkers_;
  std::span<std::uint32_t> slots_;

  // These list the parts' ports in order, and the row or column that each port goes to.
  std::size_t inlet_count_ = 0;
  std::size_t outlet_count_ = 0;
  Buffer<Port> inlets_;
  Buffer<Port> outlets_;
  Buffer<std::uint32_t> row_of_;
  Buffer<std::uint32_t> column_of_;
  std::u32string description_;
};

}  // namespace ghostwalk::solver
