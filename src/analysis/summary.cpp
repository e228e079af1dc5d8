#include "analysis/summary.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "analysis/long_run.hpp"
#include "analysis/parallel.hpp"

namespace ghostwalk {
namespace {

/// The tiles of one corridor differ only by rounding, which must not decide which one is named.
constexpr double tie_tolerance = 1e-12;

/// This exceeds any share or heat, so adding it takes a tile out of a minimum without a branch.
constexpr double out_of_range = 1e30;

constexpr std::size_t tiles_per_sum = 32768;

struct RowTotals {
  double left = 0;  ///< The share of its left half.
  double right = 0;
  double misplaced = 0;
  double most = 0;  ///< The greatest share of any tile in the row.
  double least = 1;
  double most_heat = 1;
  double least_heat = 1;
};

RowTotals measure_row(const Grid& grid, const EvenWalk& even, const Shares& shares, int y) {
  RowTotals row;
  const auto add_up = [&](int begin, int end) {
    double time = 0;
    for (std::size_t index = grid.index({begin, y}); index < grid.index({end, y}); ++index) {
      const double share = shares[index];
      const double unless_open = out_of_range * static_cast<double>(!grid.is_open_at(index));
      const double heat = share / (even.baseline_at(index) + unless_open);
      time += share;
      row.misplaced += std::abs(share - even.share_at(index));
      row.most = std::max(row.most, share);
      row.least = std::min(row.least, share + unless_open);
      row.most_heat = std::max(row.most_heat, heat);
      row.least_heat =
          std::min(row.least_heat, heat + out_of_range * static_cast<double>(share <= 0));
    }
    return time;
  };
  row.left = add_up(0, grid.width() / 2);
  row.right = add_up(grid.width() / 2, grid.width());
  return row;
}

}  // namespace

Result<EvenWalk> EvenWalk::on(const Playfield& playfield, const Work& work) {
  const Chain chain{playfield, {}};
  EvenWalk even;
  even.grid_ = playfield.grid();
  even.mean_share_ = 1 / static_cast<double>(playfield.census().tiles);
  const auto states = static_cast<double>(chain.states());
  for (unsigned mask = 0; mask < 16; ++mask) {
    even.by_mask_[1][mask] = states == 0 ? 1 : Exits::from_mask(mask).count() / states;
  }
  if (!chain.has_terrain()) return even;
  Result<Shares> solved = long_run_shares(chain, {}, work);
  if (!solved) return solved.error();
  even.solved_ = *std::move(solved);
  return even;
}

Summary summarise(const EvenWalk& even, const Shares& shares) {
  const Grid& grid = even.grid();
  std::vector<RowTotals> rows(static_cast<std::size_t>(grid.height()));
  parallel_chunks(rows.size(), tiles_per_sum / static_cast<std::size_t>(grid.width()),
                  [&](std::size_t begin, std::size_t end) {
                    for (std::size_t y = begin; y < end; ++y) {
                      rows[y] = measure_row(grid, even, shares, static_cast<int>(y));
                    }
                  });

  Summary summary;
  Quadrants& quadrants = summary.quadrants;
  double most = 0;
  double least = 1;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    const bool is_top = y < rows.size() / 2;
    (is_top ? quadrants.top_left : quadrants.bottom_left) += rows[y].left;
    (is_top ? quadrants.top_right : quadrants.bottom_right) += rows[y].right;
    summary.bias += rows[y].misplaced / 2;
    summary.most_heat = std::max(summary.most_heat, rows[y].most_heat);
    summary.least_heat = std::min(summary.least_heat, rows[y].least_heat);
    most = std::max(most, rows[y].most);
    least = std::min(least, rows[y].least);
  }

  const auto first_spot = [&](double share, double RowTotals::*extreme) -> Spot {
    const auto ties = [&](double other) {
      return std::abs(other - share) <= share * tie_tolerance;
    };
    for (int y = 0; y < grid.height(); ++y) {
      if (!ties(rows[static_cast<std::size_t>(y)].*extreme)) continue;
      for (int x = 0; x < grid.width(); ++x) {
        const std::size_t index = grid.index({x, y});
        if (grid.is_open_at(index) && ties(shares[index])) {
          return {{x, y}, shares[index], shares[index] / even.baseline_at(index)};
        }
      }
    }
    return {};
  };
  summary.hottest = first_spot(most, &RowTotals::most);
  summary.coldest = first_spot(least, &RowTotals::least);
  return summary;
}

double distance_between(const Shares& first, const Shares& second) {
  double total = 0;
  for (std::size_t i = 0; i < first.size(); ++i) total += std::abs(first[i] - second[i]);
  return total / 2;
}

}  // namespace ghostwalk
