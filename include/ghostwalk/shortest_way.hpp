// The rule of pathfinders and eaten ghosts, and the field of distances that it reads.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <ghostwalk/board_graph.hpp>
#include <ghostwalk/greedy.hpp>

namespace ghostwalk {

/// Takes the allowed exit that starts a shortest walk, with ties in tie order. If walls have cut
/// the target off, it takes the greedy exit.
inline constexpr TargetedRule shortest_way{
    [](const View& view) {
      const Exits best = least_far(view.allowed(), view.distances);
      return best.empty() ? greedy(view) : Choices{evenly(best)};
    },
    {.distances = true, .corridors = false, .only_shortest = true, .memory = 0}};

/// Returns the nearest open tile, or the first in reading order of several. There must be one.
constexpr Tile nearest_open_tile(const Grid& grid, const Tile& target) {
  if (grid.is_open(target)) return target;
  const int middle = clamped(target.x, grid.width());
  const int outside = magnitude(target.x - middle);
  Tile nearest;
  std::int64_t least = INT64_MAX;
  // Squared distances are added up step by step, as small processors cannot multiply in 64 bits.
  std::int64_t of_row = 0;
  for (int y = 0; y < grid.height(); ++y) {
    // Each row is searched outwards, to the left and the right by turns, while it can do better.
    std::int64_t distance = of_row;
    for (int aside = 0; aside < grid.width() && distance < least;) {
      if (grid.is_open({middle + aside, y})) {
        least = distance;
        nearest = {middle + aside, y};
      }
      if (aside >= 0) distance += 2 * (outside + aside) + 1;
      aside = aside < 0 ? -aside : -aside - 1;
    }
    of_row += 2 * (y - target.y) + 1;
  }
  return nearest;
}

/// The steps to one target from each tile and heading, through tunnels and never reversing outside
/// a dead end. It views words that the caller owns.
class DistanceField {
 public:
  static constexpr std::size_t words_for(const Grid& grid) { return grid.size() * 4; }

  constexpr DistanceField(const Grid& grid, std::span<std::uint32_t> words)
      : grid_(grid), words_(words) {}

  /// A target that is not open stands for the nearest tile that is.
  GHOSTWALK_NOINLINE constexpr void measure(const Tile& target) const {
    for (std::uint32_t& word : words_) word = unreachable;
    // A breadth-first search with no queue: until its turn, a pose's word links to the next pose
    // that is as far away.
    std::uint32_t farther = end_of_list;
    const auto reach_tile = [&](const Tile& tile, Exits onward) {
      const std::size_t index = grid_.index(tile);
      const Exits exits = grid_.exits_at(index);
      for (const Direction back : exits.without(onward).or_else(exits)) {
        std::uint32_t& word = words_[index * 4 + index_of(opposite(back))];
        if (word != unreachable) continue;
        word = farther;
        farther = pack({tile, opposite(back)});
      }
    };
    reach_tile(nearest_open_tile(grid_, target), {});

    for (std::uint32_t steps = 1; farther != end_of_list; ++steps) {
      std::uint32_t link = farther;
      farther = end_of_list;
      while (link != end_of_list) {
        const auto [tile, heading] = unpack(link);
        link = word_of(tile, heading);
        word_of(tile, heading) = steps;
        reach_tile(grid_.neighbour(tile, opposite(heading)), Exits{}.with(heading));
      }
    }
  }

  /// Measures with one-way tiles, teleporters and costs, on a graph of the same grid.
  GHOSTWALK_NOINLINE constexpr void measure(const Tile& target, const BoardGraph& graph) const {
    if (graph.is_plain()) return measure(target);
    for (std::uint32_t& word : words_) word = unreachable;
    // There is a list for each distance. A cost belongs to a tile and not to a move, so the first
    // way to reach a pose is a shortest.
    std::array<std::uint32_t, max_cost + 1> lists{};
    lists.fill(end_of_list);
    std::uint32_t waiting = 0;
    const auto reach_tile = [&](const Tile& tile, Exits headings, std::uint32_t rest) {
      std::uint32_t& list = lists[(rest + graph.cost(tile)) % lists.size()];
      graph.for_each_entrance(tile, [&](const Tile& drawn) {
        for (const Direction heading : headings) {
          if (word_of(drawn, heading) != unreachable) continue;
          word_of(drawn, heading) = list;
          list = pack({drawn, heading});
          ++waiting;
        }
      });
    };
    constexpr Exits any_way = Exits::from_mask(~0U);
    reach_tile(nearest_open_tile(grid_, target), any_way, 0);

    for (std::uint32_t steps = 1; waiting > 0; ++steps) {
      for (std::uint32_t& list = lists[steps % lists.size()]; list != end_of_list; --waiting) {
        const auto [tile, heading] = unpack(list);
        list = word_of(tile, heading);
        word_of(tile, heading) = steps;
        const Tile behind = grid_.neighbour(tile, opposite(heading));
        const Exits exits = grid_.is_open(behind) ? graph.exits(behind) : Exits{};
        if (!exits.has(heading)) continue;
        reach_tile(behind, exits.has_several() ? any_way.without(opposite(heading)) : any_way,
                   steps);
      }
    }
  }

  /// Returns the steps to the target by one of a tile's exits. A costly tile counts as its cost.
  [[nodiscard]] constexpr std::uint32_t steps_from(const Tile& tile, Direction exit) const {
    return word_of(grid_.neighbour(tile, exit), exit);
  }

  /// Returns what View::distances should hold on a tile.
  [[nodiscard]] constexpr ByDirection<std::uint32_t> by_exit(const Tile& tile) const {
    ByDirection<std::uint32_t> steps{unreachable, unreachable, unreachable, unreachable};
    for (const Direction exit : grid_.exits(tile)) steps[exit] = steps_from(tile, exit);
    return steps;
  }

 private:
  static constexpr std::uint32_t end_of_list = unreachable - 1;
  static constexpr int side = max_side;

  static constexpr std::uint32_t pack(Pose pose) {
    return static_cast<std::uint32_t>((pose.tile.y * side + pose.tile.x) * 4 +
                                      static_cast<int>(pose.heading));
  }

  static constexpr Pose unpack(std::uint32_t link) {
    return {{static_cast<int>(link / 4 % side), static_cast<int>(link / 4 / side)},
            static_cast<Direction>(link % 4)};
  }

  /// Returns the steps from a move onto a tile as it is drawn, that move included.
  [[nodiscard]] constexpr std::uint32_t& word_of(const Tile& tile, Direction heading) const {
    return words_[grid_.index(tile) * 4 + index_of(heading)];
  }

  Grid grid_;
  std::span<std::uint32_t> words_;
};

}  // namespace ghostwalk
