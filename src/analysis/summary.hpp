// A summary reduces a heat map to a few figures.
#pragma once

#include <array>
#include <cstddef>

#include <ghostwalk/analysis/work.hpp>

#include "analysis/chain.hpp"
#include "model/playfield.hpp"

namespace ghostwalk {

/// Quadrants hold shares of time. The halves divide at width / 2 and height / 2, rounded down.
struct Quadrants {
  double top_left = 0;
  double top_right = 0;
  double bottom_left = 0;
  double bottom_right = 0;
};

struct Spot {
  Tile tile;
  double share = 0;
  double heat = 0;  ///< The share divided by the even walk's.
};

struct Summary {
  Quadrants quadrants;
  double bias = 0;  ///< The fraction of time spent in the wrong place, from 0 to 1.
  Spot hottest;     ///< The first tile whose share is the greatest, to a part in 1e12.
  Spot coldest;
  double least_heat = 1;  ///< The least heat of any tile whose share is above 0.
  double most_heat = 1;
};

/// Without terrain, the even walk gives every state the same share, and so each tile one in
/// proportion to its exits. With terrain it has to be solved.
class EvenWalk {
 public:
  EvenWalk() = default;

  /// The playfield must outlive it.
  static Result<EvenWalk> on(const Playfield& playfield, const Work& work = {});

  [[nodiscard]] const Grid& grid() const { return grid_; }

  [[nodiscard]] double share_at(std::size_t index) const {
    if (!solved_.empty()) return solved_[index];
    return by_mask_[grid_.is_open_at(index) ? 1 : 0][grid_.exits_at(index).mask()];
  }

  /// Returns what a tile's share is divided by to give its heat, which is 0 only on a wall. Where
  /// the even walk spends no time, it is the mean share of a tile.
  [[nodiscard]] double baseline_at(std::size_t index) const {
    const double share = share_at(index);
    return solved_.empty() || share >= least_share || !grid_.is_open_at(index) ? share
                                                                               : mean_share_;
  }

 private:
  static constexpr double least_share = 1e-250;  ///< The solver promises no accuracy below this.

  Grid grid_;
  std::array<std::array<double, 16>, 2> by_mask_{};  ///< Shares of closed tiles, then of open ones.
  Shares solved_;
  double mean_share_ = 1;
};

Summary summarise(const EvenWalk& even, const Shares& shares);

/// Returns the fraction of time that two maps place differently: half the sum of the differences.
double distance_between(const Shares& first, const Shares& second);

}  // namespace ghostwalk
