// The kernels do the dense arithmetic. Every operation adds or multiplies non-negative numbers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "analysis/solver/wide.hpp"

namespace ghostwalk::solver {

/// The widest vector has this many entries. Rows are padded with zeros to a multiple of it.
#ifdef __x86_64__
inline constexpr std::size_t row_alignment = 8;
#else
inline constexpr std::size_t row_alignment = 2;
#endif

constexpr std::size_t padded_row(std::size_t columns) {
  return (columns + row_alignment - 1) / row_alignment * row_alignment;
}

/// Returns how many edges are eliminated together in a matrix of this many rows.
constexpr std::uint32_t panel_width(std::size_t rows) {
  if (rows < 40) return 4;
  if (rows < 160) return 8;
  return rows < 400 ? 16 : 32;
}

inline constexpr std::uint32_t max_panel_width = panel_width(SIZE_MAX);

/// Pivots are consecutive edges to eliminate from a matrix, in which each has a row and a column of
/// the same index. Columns before `first` are dead, and hold garbage.
template <class Number>
struct Pivots {
  Number* matrix;      ///< Row by row, starting on a cache line.
  std::size_t stride;  ///< Entries in a row, with the padding.
  std::size_t first;
  std::size_t count;  ///< A power of two, so that each count can have loops of known length.
  std::size_t sink;   ///< The last column, for walkers who have entered a closed class.

  [[nodiscard]] Number* row(std::size_t number) const { return matrix + number * stride; }

  /// Returns the index of the first row and the first column after the pivots.
  [[nodiscard]] std::size_t end() const { return first + count; }
};

/// Feeders are the later rows that lead into the pivots.
template <class Number>
struct Feeders {
  std::uint32_t* rows;
  Number* visits;  ///< For each, a walker's mean visits to each pivot before it leaves them all.
  std::size_t count;
};

enum class Outcome : std::uint8_t {
  done,
  closed,  ///< Some pivots are a closed class, so visits to them never end.
  unsafe,  ///< A product may have underflowed or overflowed.
};

/// Each kind of number and each instruction set has its own kernels.
template <class Number>
struct Kernels {
  std::string_view name;

  /// Finds the feeders among the rows up to `row_count`. `feeders` must have room for all of those.
  ///
  /// It first inverts the pivots' own block, by eliminating each in turn from the others. The
  /// chance of leaving a pivot is the sum of the rest of its row, and never 1 minus something.
  Outcome (*find_feeders)(const Pivots<Number>& pivots, std::size_t row_count,
                          Feeders<Number>& feeders);

  /// Routes the feeders past the pivots: adds their visits times the pivots' rows to their own.
  void (*bypass)(const Pivots<Number>& pivots, const Feeders<Number>& feeders);
};

/// Returns the kernels that this processor can run, fastest first.
std::span<const Kernels<double>> available_kernels();

const Kernels<Wide>& wide_kernels();

}  // namespace ghostwalk::solver
