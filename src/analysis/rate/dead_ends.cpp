#include "analysis/rate/dead_ends.hpp"

#include <utility>

#include "model/playfield.hpp"

namespace ghostwalk::automatic {

// It peels the dead ends off, round after round, and then follows each tile back to what is left.
std::vector<WayOut> find_ways_out(const BoardGraph& graph, int depth) {
  const Grid& grid = graph.grid;
  std::vector<WayOut> ways(grid.size());
  std::vector<Tile> ends;
  for_each_open_tile(grid, [&](Tile tile, std::size_t index) {
    ways[index].mouth = static_cast<std::uint32_t>(index);
    if (grid.exits_at(index).count() == 1) ends.push_back(tile);
  });
  const auto exits_left = [&](Tile tile) {
    Exits left;
    for (const Direction exit : grid.exits(tile)) {
      if (ways[grid.index(grid.neighbour(tile, exit))].tiles == 0) left = left.with(exit);
    }
    return left;
  };

  std::vector<std::size_t> peeled;
  for (int round = 0; round < depth; ++round) {
    for (const Tile tile : std::exchange(ends, {})) {
      const Exits left = exits_left(tile);
      const bool is_pad = graph.landing(tile) != tile;
      if (left.count() != 1 || is_pad || ways[grid.index(tile)].tiles != 0) continue;
      const Tile next = ends.emplace_back(grid.neighbour(tile, left.first()));
      ways[peeled.emplace_back(grid.index(tile))] = {static_cast<std::uint32_t>(grid.index(next)),
                                                     1};
    }
  }
  for (std::size_t i = peeled.size(); i-- > 0;) {
    WayOut& way = ways[peeled[i]];
    way = {ways[way.mouth].mouth, ways[way.mouth].tiles + 1};
  }
  return ways;
}

}  // namespace ghostwalk::automatic
