// Distance fields, measured when first asked for and kept while their target and walls last.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <ghostwalk/detail/memory.hpp>
#include <ghostwalk/random.hpp>
#include <ghostwalk/shortest_way.hpp>

namespace ghostwalk::detail {

/// A 64-bit hash of which walls have changed. It is in the state, so a field that was measured
/// before a rollback is seen to be stale.
struct WallStamp {
  std::array<std::uint32_t, 2> words{};

  constexpr void toggle(std::size_t tile) {
    Random hash{static_cast<std::uint32_t>(tile)};
    for (std::uint32_t& word : words) word ^= hash();
  }

  friend constexpr bool operator==(const WallStamp&, const WallStamp&) = default;
};

class Routes {
 public:
  constexpr Routes(std::size_t fields, std::size_t tiles, Carver& carver)
      : labels_(carver.take<Label>(fields)),
        words_(carver.take<std::uint32_t>(fields * tiles * 4)) {}

  constexpr void forget() { fill(labels_, {}); }

  constexpr DistanceField to(Tile target, const Grid& grid, WallStamp walls) {
    std::size_t slot = 0;
    for (std::size_t i = 0; i < labels_.size(); ++i) {
      if (labels_[i].shows(target, walls)) {
        slot = i;
        break;
      }
      if (labels_[i].last_use < labels_[slot].last_use) slot = i;
    }
    const std::size_t size = DistanceField::words_for(grid);
    const DistanceField field{grid, words_.subspan(slot * size, size)};
    if (!labels_[slot].shows(target, walls)) field.measure(target);
    labels_[slot] = {target, walls, ++uses_};
    return field;
  }

 private:
  struct Label {
    Tile target;
    WallStamp walls;
    std::uint64_t last_use = 0;  ///< 0 if it holds nothing.

    [[nodiscard]] constexpr bool shows(Tile wanted, WallStamp now) const {
      return last_use != 0 && target == wanted && walls == now;
    }
  };

  std::span<Label> labels_;
  std::span<std::uint32_t> words_;
  std::uint64_t uses_ = 0;
};

}  // namespace ghostwalk::detail
