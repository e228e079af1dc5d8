// The inverse of the pivots' own block gives the mean visits that a walker on each of them makes to
// each, before it leaves them all. A feeder's visits are its inflow times that.
#pragma once

#include <algorithm>
#include <array>
#include <cfloat>
#include <cstddef>
#include <cstdint>

#include "analysis/solver/kernels.hpp"
#include "analysis/solver/vectors.hpp"

namespace ghostwalk::solver {

// NOLINTBEGIN(*-member-init): to clear these arrays would take as long as some of the loops.

/// Does the work of `find_feeders` for `Count` pivots.
template <std::size_t Count, std::size_t MostLanes>
class Inverse {
 public:
  GHOSTWALK_INLINE Outcome find_feeders(const Pivots<double>& pivots, std::size_t row_count,
                                        Feeders<double>& feeders) {
    if (!sum_rows(pivots)) return Outcome::unsafe;
    RangeCheck check;
    for (std::size_t i = 0; i < Count; ++i) {
      for (std::size_t j = 0; j < Count; j += lanes) {
        const auto entries = load<Doubles>(pivots.row(pivots.first + i) + pivots.first + j);
        check.add(entries);
        store(&block_[i][j], entries);
      }
    }
    if (!invert(check)) return check.passed() ? Outcome::closed : Outcome::unsafe;
    for (const Row& row : block_) {
      for (std::size_t j = 0; j < Count; j += lanes) check.add(load<Doubles>(&row[j]));
    }

    const Feeders<double> found = feeders;
    std::size_t count = 0;
    for (std::size_t row = pivots.end(); row < row_count; ++row) {
      const double* const inflow = pivots.row(row) + pivots.first;
      Bits seen{};
      for (std::size_t j = 0; j < Count; j += lanes) seen |= load<Bits>(inflow + j);
      found.rows[count] = static_cast<std::uint32_t>(row);
      count += Narrow::any(seen) ? 1U : 0U;
    }
    feeders.count = count;
    Doubles total{};
    for (std::size_t i = 0; i < count; ++i) {
      total += multiply(pivots.row(found.rows[i]) + pivots.first, found.visits + i * Count, check);
    }
    return check.passed() && Narrow::sum(total) <= DBL_MAX ? Outcome::done : Outcome::unsafe;
  }

 private:
  static constexpr std::size_t lanes = std::min(Count, MostLanes);
  using Narrow = Vectors<lanes>;
  using Doubles = typename Narrow::Doubles;
  using Bits = typename Narrow::Bits;
  using RangeCheck = typename Narrow::RangeCheck;
  using Row = std::array<double, Count>;

  /// Sets `beyond_`, from four rows at a time. Returns whether their entries are safe.
  GHOSTWALK_INLINE bool sum_rows(const Pivots<double>& pivots) {
    using Full = Vectors<MostLanes>;
    constexpr std::size_t rows = std::min<std::size_t>(Count, 4);
    const std::size_t begin = Full::round_down(pivots.end());
    typename Full::RangeCheck check;
    for (std::size_t first = 0; first < Count; first += rows) {
      std::array<typename Full::Doubles, rows> sums;
      const double* const row = pivots.row(pivots.first + first);
      for (std::size_t i = 0; i < rows; ++i) {
        sums[i] = Full::without_first(
            pivots.end() - begin, load<typename Full::Doubles>(row + i * pivots.stride + begin));
        check.add(sums[i]);
      }
      for (std::size_t j = begin + MostLanes; j <= pivots.sink; j += MostLanes) {
        for (std::size_t i = 0; i < rows; ++i) {
          const auto entries = load<typename Full::Doubles>(row + i * pivots.stride + j);
          sums[i] += entries;
          check.add(entries);
        }
      }
      for (std::size_t i = 0; i < rows; ++i) beyond_[first + i] = Full::sum(sums[i]);
    }
    return check.passed();
  }

  /// Returns false if some pivot cannot be left. Written out, a small block stays in registers.
  GHOSTWALK_INLINE bool invert(RangeCheck& check) {
    if constexpr (Count == 4) {
      return eliminate(0, check) && eliminate(1, check) && eliminate(2, check) &&
             eliminate(3, check);
    }
    for (std::size_t k = 0; k < Count; ++k) {
      if (!eliminate(k, check)) return false;
    }
    return true;
  }

  /// Turns column k of the block from chances into visits.
  GHOSTWALK_INLINE bool eliminate(std::size_t k, RangeCheck& check) {
    double leaving = beyond_[k];
    for (std::size_t j = k + 1; j < Count; ++j) leaving += block_[k][j];
    if (leaving == 0) return false;

    // The walker's stay on k counts as a visit, in place of its chance of coming straight back.
    const std::size_t own = Narrow::round_down(k);
    const Doubles ones = Doubles{} + 1;
    store(&block_[k][own], Narrow::without_lane(k - own, load<Doubles>(&block_[k][own])) +
                               (ones - Narrow::without_lane(k - own, ones)));
    const double scale = 1 / leaving;
    std::array<Doubles, Count / lanes> onward;
    for (std::size_t n = 0; n < onward.size(); ++n) {
      onward[n] = load<Doubles>(&block_[k][n * lanes]) * scale;
      check.add(onward[n]);
      store(&block_[k][n * lanes], onward[n]);
    }
    const double beyond = beyond_[k] *= scale;
    check.add(ones * beyond);
#pragma GCC unroll 4
    for (std::size_t i = 0; i < Count; ++i) {
      const double into = block_[i][k];
      if (i == k || (Count > 4 && into == 0)) continue;
      check.add(ones * into);
      beyond_[i] += into * beyond;
      store(&block_[i][own], Narrow::without_lane(k - own, load<Doubles>(&block_[i][own])));
      for (std::size_t n = 0; n < onward.size(); ++n) {
        store(&block_[i][n * lanes], load<Doubles>(&block_[i][n * lanes]) + onward[n] * into);
      }
    }
    return true;
  }

  /// Writes a feeder's visits, and returns their sum, which shows whether any overflowed.
  GHOSTWALK_INLINE Doubles multiply(const double* inflow, double* visits, RangeCheck& check) const {
    constexpr std::size_t strip = std::min<std::size_t>(Count / lanes, 8);
    Doubles total{};
    for (std::size_t first = 0; first < Count / lanes; first += strip) {
      std::array<Doubles, strip> sums;
      for (std::size_t n = 0; n < strip; ++n)
        sums[n] = load<Doubles>(&block_[0][(first + n) * lanes]) * inflow[0];
      for (std::size_t k = 1; k < Count; ++k) {
        for (std::size_t n = 0; n < strip; ++n)
          sums[n] += load<Doubles>(&block_[k][(first + n) * lanes]) * inflow[k];
      }
      for (std::size_t n = 0; n < strip; ++n) {
        check.add(load<Doubles>(inflow + (first + n) * lanes));
        check.add(sums[n]);
        store(visits + (first + n) * lanes, sums[n]);
        total += sums[n];
      }
    }
    return total;
  }

  // These are plain doubles, since Clang 14's WebAssembly gave wrong sums when a variable chose a
  // lane.
  std::array<Row, Count> block_;      ///< The pivots' own columns of their rows.
  std::array<double, Count> beyond_;  ///< Each pivot's chance of going to a later column.
};

// NOLINTEND(*-member-init)

}  // namespace ghostwalk::solver
