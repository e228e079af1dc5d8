#include "analysis/poses.hpp"

#include <algorithm>
#include <map>
#include <string>

#include <ghostwalk/analysis/capture.hpp>

#include "model/names.hpp"
#include "model/playfield.hpp"

namespace ghostwalk {
namespace {

Error not_on_playfield(Tile tile, std::string_view role) {
  return {ErrorCode::bad_argument,
          std::string{role} + " " + to_text(tile) +
              " is not on the playfield. Choose a tile that is; the info command draws them, with "
              "0,0 at the top left."};
}

std::vector<TerrainTile> index_terrain(const Grid& grid, std::span<const Terrain> terrain) {
  std::vector<TerrainTile> tiles(terrain.empty() ? 0 : grid.size());
  BoardGraph::index(grid, terrain, tiles);
  return tiles;
}

}  // namespace

Poses::Poses(const Board& board)
    : terrain_(without_doors(board.terrain)),
      terrain_tiles_(index_terrain(board.grid, terrain_)),
      board_(board),
      graph_(board.grid, board.wrap, terrain_.empty() ? nullptr : terrain_tiles_.data()),
      arrivals_(board.grid.size(), off_playfield) {
  board_.terrain = terrain_;
  mark_playfield();
  for_each_open_tile(grid(), [&](Tile tile, std::size_t index) {
    if (!has(tile)) return;
    const Exits backs = ways_back(graph_, tile);
    arrivals_[index] = size() * 16 + backs.mask();
    tiles_.push_back(tile);
    for (const Direction back : backs) poses_.push_back({tile, opposite(back)});
    total_turns_ += std::uint64_t{backs.count()} * graph_.turns(tile);
  });
}

/// An enemy may start where the player can never go, so one-way moves join tiles both ways.
void Poses::mark_playfield() {
  std::multimap<std::size_t, Tile> far_pads;
  for (const Terrain& piece : terrain_) {
    if (piece.kind != TerrainKind::teleporter) continue;
    far_pads.emplace(grid().index(piece.tile), piece.other);
    far_pads.emplace(grid().index(piece.other), piece.tile);
  }
  std::vector<Tile> unexplored;
  const auto reach = [&](Tile tile) {
    if (has(tile) || !grid().is_open(tile)) return;
    arrivals_[grid().index(tile)] = 0;
    unexplored.push_back(tile);
  };
  reach(tile_of(board_.player_start));
  while (!unexplored.empty()) {
    const Tile tile = unexplored.back();
    unexplored.pop_back();
    for (const Direction exit : grid().exits(tile)) reach(grid().neighbour(tile, exit));
    const auto [first, last] = far_pads.equal_range(grid().index(tile));
    std::for_each(first, last, [&](const auto& pad) { reach(pad.second); });
  }
}

Exits ways_back(const BoardGraph& graph, Tile tile) {
  if (graph.is_plain()) return graph.grid.exits(tile);
  Exits backs;
  graph.for_each_way_in(tile, Actor::enemy,
                        [&](Tile, Direction heading) { backs = backs.with(opposite(heading)); });
  return backs;
}

std::vector<Terrain> without_doors(std::span<const Terrain> terrain) {
  std::vector<Terrain> kept{terrain.begin(), terrain.end()};
  std::erase_if(kept, [](const Terrain& piece) { return piece.kind == TerrainKind::door; });
  return kept;
}

std::vector<Tile> open_doors(std::span<const Terrain> terrain, const Grid& walls) {
  std::vector<Tile> doors;
  for (const Terrain& piece : terrain) {
    if (piece.kind == TerrainKind::door && walls.is_open(piece.tile)) doors.push_back(piece.tile);
  }
  return doors;
}

Grid grid_with_doors_shut(const Board& board, std::vector<std::uint8_t>& storage) {
  storage.assign(board.grid.bytes().begin(), board.grid.bytes().end());
  const Grid grid = board.grid.with_bytes(storage.data());
  for (const Terrain& piece : board.terrain) {
    if (piece.kind == TerrainKind::door) grid.set_open(storage, board.wrap, piece.tile, false);
  }
  return grid;
}

std::optional<Error> Poses::check(Tile tile, std::string_view role) const {
  if (grid().is_open(tile) && !has(tile)) return not_on_playfield(tile, role);
  return check_open(grid(), tile, role);
}

std::optional<Error> Poses::check(std::optional<Pose> start) const {
  if (!start) return std::nullopt;
  if (std::optional<Error> error = check(start->tile, "the start")) return error;
  if (!poses_.empty()) return check_start(graph_, start);
  return Error{ErrorCode::bad_argument, "a ghost cannot move on one tile. Leave out its start."};
}

std::optional<Error> check_setup(const Setup& setup, std::optional<Opening> opening) {
  Status status = validate(setup);
  if (status == Status::ok && opening) status = validate(*opening, setup.rules);
  if (status == Status::ok) return std::nullopt;
  return Error{ErrorCode::bad_argument, explain(status)};
}

std::optional<Error> check_tile_count(std::size_t tiles) {
  if (tiles <= max_checked_tiles) return std::nullopt;
  return Error{ErrorCode::too_large,
               "the playfield has " + std::to_string(tiles) +
                   " tiles, and a check of every one is limited to " +
                   std::to_string(max_checked_tiles) + ". Check one.",
               {},
               {{"player", "X,Y"}}};
}

std::optional<Error> check_open(const Grid& grid, Tile tile, std::string_view role) {
  if (grid.is_open(tile)) return std::nullopt;
  if (grid.contains(tile)) return not_on_playfield(tile, role);
  return Error{ErrorCode::bad_argument,
               std::string{role} + " " + to_text(tile) +
                   " is outside the maze. Tiles run from 0,0 at the top left to " +
                   to_text(Tile{grid.width() - 1, grid.height() - 1}) + "."};
}

std::optional<Error> check_start(const BoardGraph& graph, const std::optional<Pose>& start) {
  if (!start) return std::nullopt;
  const Tile tile = start->tile;
  if (std::optional<Error> error = check_open(graph.grid, tile, "the start")) return error;
  const Exits backs = ways_back(graph, tile);
  const Direction back = opposite(start->heading);
  const Exits sides = graph.grid.exits(tile);
  if (backs.has(back) || (sides.empty() && graph.is_plain())) return std::nullopt;
  std::string headings;
  for (const Direction each : backs) {
    headings.append(headings.empty() ? "Give the heading " : " or ")
        .append(name_of(opposite(each), direction_names));
  }
  const bool is_walled = !sides.has(back) && graph.landing(tile) == tile;
  return Error{ErrorCode::bad_argument,
               "a ghost cannot arrive on " + to_text(tile) + " heading " +
                   std::string{name_of(start->heading, direction_names)} + ", because " +
                   (is_walled ? "the tile behind it is closed. "
                              : "a one-way tile or a teleporter prevents it. ") +
                   (backs.empty() ? "Choose another tile" : headings) + "."};
}

}  // namespace ghostwalk
