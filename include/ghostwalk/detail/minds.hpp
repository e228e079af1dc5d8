// What each enemy knows of the players, and the searches by which it finds its way to them.
// A level of ordinary ghosts and one player has none of this.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include <ghostwalk/detail/distance_cache.hpp>
#include <ghostwalk/player.hpp>

namespace ghostwalk::detail {

/// All zeros is an enemy that knows nothing. What it has noticed is cleared as it takes its turn.
struct Mind {
  Memory memory{};
  Tile seen{};
  Tile heard{};
  Direction seen_facing = Direction::up;
  bool has_seen = false;
  bool has_heard = false;
  std::uint8_t prey = 0;   ///< The player that it is after, counting from 1, or 0.
  std::uint32_t wait = 0;  ///< Pixel steps of the world for which it has still to stand.
};

static_assert(std::has_unique_object_representations_v<Mind>);

/// Walk searches, each of which is kept while the walls and the costs last.
class WalkCache {
 public:
  constexpr WalkCache(const Needs& needs, BumpAllocator& allocator)
      : slots_(allocator.take<Slot>(needs.walk_searches())),
        entries_(allocator.take<WalkSearch::Entry>(needs.walk_searches() * needs.tiles).data()) {}

  constexpr void clear(const Grid& grid) {
    fill(slots_, {});
    fill(std::span{entries_, slots_.size() * grid.size()}, {});
  }

  /// Each player has the search of his own number. Routines share the two after those.
  [[nodiscard]] constexpr WalkSearch get(std::size_t number, const BoardGraph& graph,
                                         const WallHash& walls) const {
    Slot& slot = slots_[number];
    WalkSearch search{graph, slot.progress, entries_ + number * graph.grid.size()};
    if (slot.walls != walls) search.begin({});
    slot.walls = walls;
    return search;
  }

 private:
  struct Slot {
    WalkSearch::Progress progress{};
    WallHash walls;
  };

  std::span<Slot> slots_;
  WalkSearch::Entry* entries_;
};

}  // namespace ghostwalk::detail
