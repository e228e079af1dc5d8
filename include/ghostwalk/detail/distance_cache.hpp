// The searches of a mover, each begun when first asked for and kept while its target and walls
// last.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include <ghostwalk/detail/memory.hpp>
#include <ghostwalk/detail/way_on.hpp>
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

/// What a rule that reads distances asks.
struct Question {
  View& view;                  ///< It gives the tile and the target, and takes the distances.
  Exits among;                 ///< The exits that the ghost may take.
  bool only_shortest = false;  ///< As the rule declares.
  BoardGraph graph;
  WallHash walls;
};

/// Each target has a DistanceField if the level `has_whole_fields`. Otherwise it has a Flood, or a
/// WalkSearch once there are costs or one-way tiles. All three give a ghost the same answers. The
/// players and the routines have a WalkSearch each, too.
class DistanceCache {
 public:
  constexpr DistanceCache(std::size_t targets, const Needs& needs, BumpAllocator& allocator)
      : DistanceCache(Counts{targets, needs}, needs, allocator) {}

  constexpr void clear(const Grid& grid) {
    detail::fill(labels_, {});
    detail::fill(walks_, {});
    detail::fill(std::span{entries_, walks_.size() * grid.size()}, {});
  }

  /// Where there is a choice, fills in the view's distances and returns the exits that start a
  /// shortest walk. It goes through a pointer, so that an Embedded game links only what it needs.
  constexpr Exits fill(const Question& question) {
    return question.among.has_several() ? fill_(*this, question) : Exits{};
  }

  [[nodiscard]] constexpr WalkSearch search(std::size_t number, const BoardGraph& graph,
                                            const WallHash& walls) const {
    Walk& walk = walks_[number];
    WalkSearch search{graph, walk.progress, entries_ + number * graph.grid.size()};
    if (walk.walls != walls) search.begin({});
    walk.walls = walls;
    return search;
  }

  constexpr std::optional<Flood> flood(const Tile& goal, const BoardGraph& graph,
                                       const WallHash& walls) {
    if (!has_floods(graph)) return std::nullopt;
    return flood_in(aim(goal, graph, walls), graph.grid);
  }

 private:
  /// How many there are of each kind of search.
  struct Counts {
    std::size_t targets;
    std::size_t fields = 0;
    std::size_t floods = 0;
    std::size_t walks = 0;

    constexpr Counts(std::size_t of_rules, const Needs& needs) : targets(of_rules) {
      if (needs.has_whole_fields) {
        fields = targets;
      } else if (needs.is_uneven) {
        walks = targets;
      } else {
        if (needs.has_patience) targets += needs.players;
        floods = targets;
        // Few games set costs, so a small cast has only one walk in reserve, and takes turns.
        if (needs.has_live_costs && of_rules > 0) walks = needs.readers > 4 ? targets : 1;
      }
      if (needs.has_minds) walks += needs.players + 2;
      if (needs.has_patience && walks == 0) walks = 1;
    }
  };

  struct Label {
    Tile target;
    WallHash walls;
    std::uint32_t last_use = 0;  ///< 0 if it holds nothing.

    [[nodiscard]] constexpr bool shows(const Tile& wanted, const WallHash& now) const {
      return last_use != 0 && target == wanted && walls == now;
    }
  };

  struct Slot {
    std::size_t number = 0;
    bool is_new = true;  ///< It has yet to be searched.
  };

  struct Walk {
    WalkSearch::Progress progress{};
    WallHash walls;
  };

  constexpr DistanceCache(const Counts& counts, const Needs& needs, BumpAllocator& allocator)
      : labels_(allocator.take<Label>(counts.targets)),
        words_(allocator.take<std::uint32_t>(counts.fields * needs.tiles * 4).data()),
        blocks_(allocator.take<Flood::Block>(counts.floods * needs.blocks).data()),
        aims_(allocator.take<Flood::Progress>(counts.targets - counts.fields).data()),
        walks_(allocator.take<Walk>(counts.walks)),
        entries_(allocator.take<WalkSearch::Entry>(counts.walks * needs.tiles).data()),
        first_for_rules_(needs.has_minds ? needs.players + 2 : 0) {
    if (counts.targets == 0) return;
    const bool is_plain = !needs.has_terrain && !needs.has_live_costs;
    fill_ = !needs.has_whole_fields ? &fill_by_search
            : is_plain              ? &fill_by_field<true>
                                    : &fill_by_field<false>;
  }

  template <bool IsPlain>
  static constexpr Exits fill_by_field(DistanceCache& cache, const Question& question) {
    const auto& [view, among, only_shortest, graph, walls] = question;
    const Slot slot = cache.take_slot(view.target, graph, walls);
    const std::size_t size = DistanceField::words_for(graph.grid);
    const DistanceField field{graph.grid, {cache.words_ + slot.number * size, size}};
    if (slot.is_new) IsPlain ? field.measure(view.target) : field.measure(view.target, graph);
    Way best;
    for (const Direction exit : graph.exits(view.tile)) {
      const std::uint32_t steps = view.distances[exit] = field.steps_from(view.tile, exit);
      if (among.has(exit)) best.consider(exit, steps);
    }
    return only_shortest ? tell(view, best.exits) : best.exits;
  }

  static constexpr Exits fill_by_search(DistanceCache& cache, const Question& question) {
    const auto& [view, among, only_shortest, graph, walls] = question;
    // On plain floor, a DistanceField has no walk out of a closed tile.
    if (!graph.grid.contains(view.tile) || (graph.is_plain() && !graph.grid.is_open(view.tile)))
      return {};
    const std::size_t slot = cache.aim(view.target, graph, walls);
    const Tile goal = cache.aims_[slot].goal;
    if (cache.has_floods(graph)) {
      const Flood flood = cache.flood_in(slot, graph.grid);
      return tell(view, WayOn{graph, flood, goal}.best(view.tile, among));
    }
    const std::size_t first = cache.first_for_rules_;
    WalkSearch search = cache.search(first + slot % (cache.walks_.size() - first), graph, walls);
    const WalksTo walks{search, goal};
    return tell(view, WayOn{graph, walks, goal}.best(view.tile, among));
  }

  /// Tells a rule that reads `only_shortest` of the exits that are, and returns them.
  static constexpr Exits tell(View& view, Exits shortest) {
    for (const Direction exit : tie_order)
      view.distances[exit] = shortest.has(exit) ? 0 : unreachable;
    return shortest;
  }

  [[nodiscard]] constexpr bool has_floods(const BoardGraph& graph) const {
    return blocks_ != nullptr && !graph.has_set_costs();
  }

  [[nodiscard]] constexpr Flood flood_in(std::size_t slot, const Grid& grid) const {
    return {grid, aims_[slot], blocks_ + slot * Flood::blocks_for(grid)};
  }

  /// Returns the slot of a target, with its goal set and any flood begun.
  constexpr std::size_t aim(const Tile& target, const BoardGraph& graph, const WallHash& walls) {
    const auto [slot, is_new] = take_slot(target, graph, walls);
    if (!is_new) return slot;
    const Tile goal = aims_[slot].goal = nearest_open_tile(graph.grid, target);
    if (has_floods(graph)) flood_in(slot, graph.grid).begin(goal);
    return slot;
  }

  /// Returns the slot that has this target already, or else the one that has gone longest unused.
  constexpr Slot take_slot(const Tile& target, const BoardGraph& graph, WallHash walls) {
    // A cost that is set to what it was leaves the hash alone, but calls for another search.
    walls.low += graph.has_set_costs() ? 1U : 0U;
    Slot slot;
    for (std::size_t each = 0; each < labels_.size(); ++each) {
      if (labels_[each].shows(target, walls)) {
        slot = {each, false};
        break;
      }
      // Ages, and not times, are compared, as the count may have gone round.
      if (uses_ - labels_[each].last_use > uses_ - labels_[slot.number].last_use)
        slot.number = each;
    }
    labels_[slot.number] = {target, walls, ++uses_};
    return slot;
  }

  std::span<Label> labels_;
  std::uint32_t* words_;
  Flood::Block* blocks_;
  Flood::Progress* aims_;  ///< By slot. A target that has a walk uses only the goal.
  std::span<Walk> walks_;
  WalkSearch::Entry* entries_;
  std::size_t first_for_rules_;  ///< The walks before this one are the players' and the routines'.
  std::uint32_t uses_ = 0;
  Exits (*fill_)(DistanceCache&, const Question&) = nullptr;
};

}  // namespace ghostwalk::detail
