// These kernels work on Wide numbers, for the matrices whose range doubles cannot hold.
#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "analysis/buffer.hpp"
#include "analysis/solver/kernels.hpp"

namespace ghostwalk::solver {
namespace {

/// Returns the mean visits that a walker on each pivot makes to each, or nothing if they never end.
std::vector<Wide> invert(const Pivots<Wide>& pivots) {
  // A last column holds the chance of going to any later edge.
  const std::size_t count = pivots.count;
  const std::size_t stride = count + 1;
  std::vector<Wide> block(count * stride);
  for (std::size_t i = 0; i < count; ++i) {
    const Wide* const row = pivots.row(pivots.first + i);
    *std::copy_n(row + pivots.first, count, &block[i * stride]) =
        std::accumulate(row + pivots.end(), row + pivots.sink + 1, Wide{0});
  }
  for (std::size_t k = 0; k < count; ++k) {
    Wide* const pivot = &block[k * stride];
    const Wide leaving = std::accumulate(pivot + k + 1, pivot + stride, Wide{0});
    if (is_zero(leaving)) return {};
    pivot[k] = 1;
    for (std::size_t j = 0; j < stride; ++j) pivot[j] /= leaving;
    for (std::size_t i = 0; i < count; ++i) {
      if (i == k || is_zero(block[i * stride + k])) continue;
      const Wide into = std::exchange(block[i * stride + k], 0);
      for (std::size_t j = 0; j < stride; ++j) block[i * stride + j] += into * pivot[j];
    }
  }
  return block;
}

Outcome find_feeders(const Pivots<Wide>& pivots, std::size_t row_count, Feeders<Wide>& feeders) {
  const std::vector<Wide> inverse = invert(pivots);
  if (inverse.empty()) return Outcome::closed;
  feeders.count = 0;
  for (std::size_t row = pivots.end(); row < row_count; ++row) {
    const std::span<const Wide> inflow{pivots.row(row) + pivots.first, pivots.count};
    if (std::all_of(inflow.begin(), inflow.end(), [](Wide entry) { return is_zero(entry); })) {
      continue;
    }
    Wide* const visits = feeders.visits + feeders.count * pivots.count;
    std::fill_n(visits, pivots.count, Wide{0});
    for (std::size_t k = 0; k < pivots.count; ++k) {
      const Wide* const from_k = &inverse[k * (pivots.count + 1)];
      for (std::size_t j = 0; j < pivots.count; ++j) {
        if (!is_zero(from_k[j])) visits[j] += inflow[k] * from_k[j];
      }
    }
    feeders.rows[feeders.count++] = static_cast<std::uint32_t>(row);
  }
  return Outcome::done;
}

/// Records the scale by which a row or column was divided to fit it into doubles.
struct Scaling {
  std::int64_t scale;
  bool is_exact;  ///< False if the range was too great; the doubles are then all 0.
};

/// Reads `count` numbers `from_step` apart, and writes them `to_step` apart.
Scaling scale_down(const Wide* from, std::size_t from_step, double* to, std::size_t to_step,
                   std::size_t count) {
  Scaling scaling{from->scale(), true};
  for (std::size_t k = 1; k < count; ++k) {
    scaling.scale = std::max(scaling.scale, from[k * from_step].scale());
  }
  for (std::size_t k = 0; k < count; ++k) {
    to[k * to_step] = from[k * from_step].in_scale(scaling.scale);
    if (to[k * to_step] < least_safe && !is_zero(from[k * from_step])) scaling.is_exact = false;
  }
  for (std::size_t k = 0; !scaling.is_exact && k < count; ++k) to[k * to_step] = 0;
  return scaling;
}

// Pivots are neighbours in the maze, so the visits to them from one row, or the chances out of them
// to one column, are usually of like size. With a scale taken out of each, the doubles' kernel does
// the product, and only one Wide sum is left for each entry.
void bypass(const Pivots<Wide>& pivots, const Feeders<Wide>& feeders) {
  const std::size_t begin = pivots.end();
  const std::size_t columns = pivots.sink + 1 - begin;
  const std::size_t rows = feeders.count;
  const std::size_t stride = padded_row(pivots.count + columns);
  Buffer<double> matrix((pivots.count + rows) * stride, 0.0);
  const Pivots<double> scaled{matrix.data(), stride, 0, pivots.count, pivots.count + columns - 1};

  std::vector<Scaling> by_column(columns);
  for (std::size_t j = 0; j < columns; ++j) {
    by_column[j] = scale_down(pivots.row(pivots.first) + begin + j, pivots.stride,
                              &matrix[pivots.count + j], stride, pivots.count);
  }
  std::vector<Scaling> by_row(rows);
  std::vector<double> visits(rows * pivots.count);
  std::vector<std::uint32_t> scaled_rows(rows);
  for (std::size_t i = 0; i < rows; ++i) {
    by_row[i] = scale_down(feeders.visits + i * pivots.count, 1, &visits[i * pivots.count], 1,
                           pivots.count);
    scaled_rows[i] = static_cast<std::uint32_t>(pivots.count + i);
  }
  available_kernels().front().bypass(scaled, {scaled_rows.data(), visits.data(), rows});

  for (std::size_t i = 0; i < rows; ++i) {
    Wide* const row = pivots.row(feeders.rows[i]) + begin;
    const double* const products = scaled.row(scaled_rows[i]) + pivots.count;
    for (std::size_t j = 0; j < columns; ++j) {
      if (by_row[i].is_exact && by_column[j].is_exact) {
        row[j] += Wide{products[j], by_row[i].scale + by_column[j].scale};
        continue;
      }
      for (std::size_t k = 0; k < pivots.count; ++k) {
        row[j] += feeders.visits[i * pivots.count + k] * pivots.row(pivots.first + k)[begin + j];
      }
    }
  }
}

}  // namespace

const Kernels<Wide>& wide_kernels() {
  static constexpr Kernels<Wide> kernels{"wide", find_feeders, bypass};
  return kernels;
}

}  // namespace ghostwalk::solver
