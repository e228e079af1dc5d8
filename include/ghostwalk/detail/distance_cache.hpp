// Distance fields, measured when first asked for and kept while their target and walls last.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include <ghostwalk/detail/memory.hpp>
#include <ghostwalk/random.hpp>
#include <ghostwalk/shortest_way.hpp>

namespace ghostwalk::detail {

/// A 64-bit hash of which walls and costs have changed. It is in the state, so a field that was
/// measured before a rollback is known to be stale.
struct WallHash {
  std::uint32_t low = 0;
  std::uint32_t high = 0;

  /// `cost` is 0 for a wall.
  constexpr void toggle(std::size_t tile, unsigned cost = 0) {
    // A grid has at most 2^24 tiles.
    Random hash{static_cast<std::uint32_t>(tile) | cost << 24U};
    low ^= hash();
    high ^= hash();
  }

  friend constexpr bool operator==(const WallHash&, const WallHash&) = default;
};

class DistanceCache {
 public:
  constexpr DistanceCache(std::size_t fields, const Needs& needs, BumpAllocator& allocator)
      : labels_(allocator.take<Label>(fields)),
        words_(allocator.take<std::uint32_t>(fields * needs.tiles * 4).data()) {
    if (fields == 0) return;
    fill_ = needs.has_terrain || needs.has_live_costs ? &fill_view<false> : &fill_view<true>;
  }

  constexpr void clear() { detail::fill(labels_, {}); }

  /// Fills in a view's distances, and returns those of `among` that start a shortest walk. It goes
  /// through a pointer, so that an Embedded game links only the search that it needs, if any.
  constexpr Exits fill(View& view, Exits among, const BoardGraph& graph, const WallHash& walls) {
    return among.has_several() ? fill_(*this, view, among, graph, walls) : among;
  }

 private:
  struct Label {
    Tile target;
    WallHash walls;
    std::uint32_t last_use = 0;  ///< 0 if it holds nothing.

    [[nodiscard]] constexpr bool shows(const Tile& wanted, const WallHash& now) const {
      return last_use != 0 && target == wanted && walls == now;
    }
  };

  template <bool IsPlain>
  static constexpr Exits fill_view(DistanceCache& cache, View& view, Exits among,
                                   const BoardGraph& graph, const WallHash& walls) {
    const std::size_t slot = cache.slot_for(view.target, walls);
    const std::size_t size = DistanceField::words_for(graph.grid);
    const DistanceField field{graph.grid, {cache.words_ + slot * size, size}};
    Label& label = cache.labels_[slot];
    if (!label.shows(view.target, walls)) {
      IsPlain ? field.measure(view.target) : field.measure(view.target, graph);
    }
    label = {view.target, walls, ++cache.uses_};
    Exits shortest;
    std::uint32_t least = unreachable;
    for (const Direction exit : graph.exits(view.tile)) {
      const std::uint32_t steps = view.distances[exit] = field.steps_from(view.tile, exit);
      if (!among.has(exit) || steps > least) continue;
      shortest = (steps < least ? Exits{} : shortest).with(exit);
      least = steps;
    }
    return shortest;
  }

  /// Returns the slot that has this field already, or else the one that has gone longest unused.
  [[nodiscard]] constexpr std::size_t slot_for(const Tile& target, const WallHash& walls) const {
    std::size_t oldest = 0;
    for (std::size_t slot = 0; slot < labels_.size(); ++slot) {
      if (labels_[slot].shows(target, walls)) return slot;
      // Ages, and not times, are compared, as the count may have gone round.
      if (uses_ - labels_[slot].last_use > uses_ - labels_[oldest].last_use) oldest = slot;
    }
    return oldest;
  }

  std::span<Label> labels_;
  std::uint32_t* words_;
  std::uint32_t uses_ = 0;
  Exits (*fill_)(DistanceCache&, View&, Exits, const BoardGraph&, const WallHash&) = nullptr;
};

}  // namespace ghostwalk::detail
