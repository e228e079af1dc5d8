#include "model/regions.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "model/disjoint_sets.hpp"

namespace ghostwalk {

// Numbers the runs of open tiles in each row, and unites those that touch. The loops over tiles
// avoid branching on them, because a maze is made to be hard to predict.
Regions find_regions(const Maze& maze) {
  const auto width = static_cast<std::size_t>(maze.width);
  std::vector<std::uint32_t> labels(maze.cells.size());
  std::uint32_t runs = 0;
  for (std::size_t row = 0; row < labels.size(); row += width) {
    std::uint32_t was_open = 0;
    for (std::size_t tile = row; tile < row + width; ++tile) {
      const std::uint32_t open = is_open(maze.cells[tile]) ? 1 : 0;
      runs += open & ~was_open;
      labels[tile] = runs * open;
      was_open = open;
    }
  }

  DisjointSets sets{runs + std::size_t{1}};
  std::vector<std::size_t> contacts(width);
  for (std::size_t row = width; row < labels.size(); row += width) {
    std::size_t count = 0;
    std::size_t was_touching = 0;
    for (std::size_t tile = row; tile < row + width; ++tile) {
      const std::size_t touching = std::min(labels[tile], labels[tile - width]) != 0 ? 1 : 0;
      contacts[count] = tile;
      count += touching & ~was_touching;
      was_touching = touching;
    }
    for (std::size_t i = 0; i < count; ++i) {
      sets.unite(labels[contacts[i]], labels[contacts[i] - width]);
    }
  }

  const std::vector<std::uint32_t> region_of_run = std::move(sets).into_labels();
  std::vector<std::uint32_t> sizes(*std::max_element(region_of_run.begin(), region_of_run.end()) +
                                   std::size_t{1});
  if (sizes.size() == 2) {
    // Most mazes are one region, whose tiles can be counted many at a time.
    for (std::uint32_t& label : labels) label = label != 0 ? 1 : 0;
    sizes[1] = std::accumulate(labels.begin(), labels.end(), 0U);
  } else {
    for (std::uint32_t& label : labels) ++sizes[label = region_of_run[label]];
  }
  sizes[0] = 0;
  return {std::move(labels), std::move(sizes)};
}

}  // namespace ghostwalk
