// Cuts a grid in half again and again, where it is narrow, to guide the solver across open floor.
#pragma once

#include <cstdint>
#include <vector>

#include <ghostwalk/grid.hpp>

namespace ghostwalk {

class Dissection {
 public:
  explicit Dissection(const Grid& grid);

  /// A bit for each cut, by turns across and down, that says which side the tile is on. The first
  /// cut has the highest, so tiles whose addresses agree above some bit lie in one rectangle.
  [[nodiscard]] std::uint32_t address(Tile tile) const {
    return by_column_[static_cast<std::size_t>(tile.x)] | by_row_[static_cast<std::size_t>(tile.y)]
                                                              << 1U;
  }

 private:
  std::vector<std::uint32_t> by_column_;
  std::vector<std::uint32_t> by_row_;
};

}  // namespace ghostwalk
