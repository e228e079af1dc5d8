#include "model/playfield.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <optional>
#include <string>
#include <utility>

#include "model/disjoint_sets.hpp"
#include "model/regions.hpp"

namespace ghostwalk {
namespace {

/// The regions of two tiles that face each other on opposite edges; 0 where a tile is closed.
struct Facing {
  std::uint32_t near;
  std::uint32_t far;
};
using EdgePair = std::vector<Facing>;

/// The left and right edges if `wrap` joins them, and likewise the top and bottom.
std::vector<EdgePair> edges_to_join(const Maze& maze, const Regions& regions, Wrap wrap) {
  const auto region = [&](int x, int y) { return regions.of_tile[maze.index({x, y})]; };
  std::vector<EdgePair> pairs;
  if (wraps_x(wrap)) {
    EdgePair& edges = pairs.emplace_back();
    for (int y = 0; y < maze.height && maze.width > 1; ++y) {
      edges.push_back({region(0, y), region(maze.width - 1, y)});
    }
  }
  if (wraps_y(wrap)) {
    EdgePair& edges = pairs.emplace_back();
    for (int x = 0; x < maze.width && maze.height > 1; ++x) {
      edges.push_back({region(x, 0), region(x, maze.height - 1)});
    }
  }
  return pairs;
}

/// Regions grouped by the tunnels between them, and the group that would be the playfield.
struct Candidate {
  Wrap wrap = Wrap::none;
  std::vector<std::uint32_t> group_of_region;
  std::uint32_t group = 0;
  std::size_t tiles = 0;  ///< 0 if no group qualifies.
};

/// Sets to 0 the size of each group that misses these edges, or meets them anywhere but at a tunnel
/// one tile wide.
void keep_tunnelled(const EdgePair& edges, const std::vector<std::uint32_t>& group_of_region,
                    std::vector<std::size_t>& sizes) {
  std::vector<bool> tunnelled(sizes.size());
  Facing previous{};
  for (const Facing facing : edges) {
    const bool is_tunnel =
        facing.near != 0 && facing.far != 0 && previous.near == 0 && previous.far == 0;
    for (const std::uint32_t region : {facing.near, facing.far}) {
      if (is_tunnel) {
        tunnelled[group_of_region[region]] = true;
      } else {
        sizes[group_of_region[region]] = 0;
      }
    }
    previous = facing;
  }
  for (std::size_t group = 0; group < sizes.size(); ++group) {
    if (!tunnelled[group]) sizes[group] = 0;
  }
}

/// `start_region` holds the player's start; 0 if there is none.
Candidate try_wrap(const Maze& maze, const Regions& regions, Wrap wrap,
                   std::uint32_t start_region) {
  const std::vector<EdgePair> pairs = edges_to_join(maze, regions, wrap);
  DisjointSets sets{regions.sizes.size()};
  for (const EdgePair& edges : pairs) {
    for (const Facing facing : edges) {
      if (facing.near != 0 && facing.far != 0) sets.unite(facing.near, facing.far);
    }
  }
  for (const Terrain& piece : maze.terrain) {
    if (piece.kind == TerrainKind::teleporter && maze.is_open_at(piece.tile) &&
        maze.is_open_at(piece.other)) {
      sets.unite(regions.of_tile[maze.index(piece.tile)], regions.of_tile[maze.index(piece.other)]);
    }
  }
  std::vector<std::uint32_t> group_of_region = std::move(sets).into_labels();

  std::vector<std::size_t> sizes(regions.sizes.size());
  for (std::size_t region = 0; region < sizes.size(); ++region) {
    sizes[group_of_region[region]] += regions.sizes[region];
  }
  if (!maze.wrap) {
    for (const EdgePair& edges : pairs) keep_tunnelled(edges, group_of_region, sizes);
  }
  const auto largest = std::max_element(sizes.begin(), sizes.end()) - sizes.begin();
  const std::uint32_t group =
      start_region != 0 ? group_of_region[start_region] : static_cast<std::uint32_t>(largest);
  return {wrap, std::move(group_of_region), group, sizes[group]};
}

/// A tunnel may be all that connects two regions, so the joins and the playfield are found
/// together.
Candidate best_candidate(const Maze& maze, const Regions& regions, std::uint32_t start_region) {
  if (maze.wrap) return try_wrap(maze, regions, *maze.wrap, start_region);
  Candidate best;
  for (const Wrap wrap : {Wrap::both, Wrap::x, Wrap::y, Wrap::none}) {
    Candidate candidate = try_wrap(maze, regions, wrap, start_region);
    if (candidate.tiles > best.tiles) best = std::move(candidate);
  }
  return best;
}

std::vector<std::size_t> player_starts(const Maze& maze) {
  std::vector<std::size_t> starts;
  const auto first = maze.cells.begin();
  const auto last = maze.cells.end();
  for (auto cell = std::find(first, last, Cell::player_start); cell != last;
       cell = std::find(cell + 1, last, Cell::player_start)) {
    starts.push_back(static_cast<std::size_t>(cell - first));
  }
  for (const NamedStart& start : maze.starts) {
    if (start.actor == "player" && maze.is_open_at(start.tile)) {
      starts.push_back(maze.index(start.tile));
    }
  }
  return starts;
}

Census take_census(const Grid& grid, std::size_t tiles, std::size_t open_tiles) {
  Census census{.tiles = tiles, .unreachable = open_tiles - tiles};
  for (int y = 0; y < grid.height(); ++y) {
    // A row's counts fit in short integers, of which a vector holds many.
    std::uint16_t arrivals = 0;
    std::uint16_t junctions = 0;
    std::uint16_t dead_ends = 0;
    for (std::size_t index = grid.index({0, y}); index < grid.index({0, y + 1}); ++index) {
      const auto exits = static_cast<std::uint8_t>(grid.exits_at(index).count());
      arrivals = static_cast<std::uint16_t>(arrivals + exits);
      junctions = static_cast<std::uint16_t>(junctions + (exits > 2 ? 1 : 0));
      dead_ends = static_cast<std::uint16_t>(dead_ends + (exits == 1 ? 1 : 0));
    }
    census.arrivals += arrivals;
    census.junctions += junctions;
    census.dead_ends += dead_ends;
    if (grid.exits({0, y}).has(Direction::left)) ++census.tunnels_x;
  }
  for (int x = 0; x < grid.width(); ++x) {
    if (grid.exits({x, 0}).has(Direction::up)) ++census.tunnels_y;
  }
  return census;
}

}  // namespace

Result<Playfield> Playfield::find(const Maze& maze) {
  const Regions regions = find_regions(maze);
  const std::vector<std::size_t> starts = player_starts(maze);
  const Candidate best =
      best_candidate(maze, regions, starts.empty() ? 0 : regions.of_tile[starts.front()]);
  // With references, each byte that the grid writes would make it load these again.
  const auto holds = [region_of = regions.of_tile.data(), group_of = best.group_of_region.data(),
                      group = best.group](std::size_t tile) {
    return group_of[region_of[tile]] == group;
  };

  const auto is_open_tile = [holds, width = static_cast<std::size_t>(maze.width)](Tile tile) {
    return holds(static_cast<std::size_t>(tile.y) * width + static_cast<std::size_t>(tile.x));
  };

  const auto name_tile = [width = static_cast<std::size_t>(maze.width)](std::size_t tile) {
    return std::to_string(tile % width) + "," + std::to_string(tile / width);
  };

  Playfield playfield;
  playfield.storage_.resize(maze.cells.size());
  const std::optional<Grid> grid = best.tiles == 0 ? std::nullopt
                                                   : Grid::build(maze.width, maze.height, best.wrap,
                                                                 playfield.storage_, is_open_tile);
  if (!grid) {
    return Error{ErrorCode::no_playfield,
                 "the maze has no open tile outside the house. Mark some with . or _, or list your "
                 "own characters.",
                 maze.origin,
                 {{"floor", "LIST"}}};
  }
  if (const auto stray = std::find_if_not(starts.begin(), starts.end(), holds);
      stray != starts.end()) {
    return Error{ErrorCode::ambiguous,
                 "the player has a start at " + name_tile(*stray) +
                     " that cannot be reached from the one at " + name_tile(starts.front()) +
                     ", so either could mark the playfield. Keep one of them.",
                 maze.place_of(*stray)};
  }
  playfield.grid_ = *grid;
  playfield.wrap_ = best.wrap;
  std::copy_if(maze.terrain.begin(), maze.terrain.end(), std::back_inserter(playfield.terrain_),
               [&](const Terrain& piece) {
                 return validate(piece, *grid) == Status::ok &&
                        (piece.kind != TerrainKind::door || grid->is_open(piece.tile));
               });
  if (!playfield.terrain_.empty()) {
    playfield.terrain_tiles_.resize(grid->size());
    BoardGraph::index(*grid, playfield.terrain_, playfield.terrain_tiles_);
  }
  playfield.census_ =
      take_census(*grid, best.tiles,
                  std::accumulate(regions.sizes.begin(), regions.sizes.end(), std::size_t{0}));
  return playfield;
}

}  // namespace ghostwalk
