// The part of a Scenario that gives guards their routes.
#include <algorithm>
#include <iterator>

#include <ghostwalk/guard.hpp>
#include <ghostwalk/survey.hpp>

#include "model/scenario.hpp"
#include "model/settings.hpp"

namespace ghostwalk {
namespace {

bool has_route(const Character& character) {
  return !character.route.empty();
}

/// Returns the guards of a level file's cast or, if there is no cast, those that an editor drew.
std::vector<Character> guards_of(const Maze& maze) {
  std::vector<Character> guards;
  if (maze.settings && !maze.settings->cast.empty()) {
    const std::vector<Character>& cast = maze.settings->cast;
    std::copy_if(cast.begin(), cast.end(), std::back_inserter(guards), has_route);
    return guards;
  }
  for (const DrawnRoute& route : maze.routes) {
    if (!route.is_guards) continue;
    Character& added = guards.emplace_back(guard);
    added.route = route.waypoints;
    added.patrol = route.patrol();
  }
  return guards;
}

Tile open_tile_near(const Grid& grid, Tile ideal) {
  std::optional<Tile> best;
  for_each_open_tile(grid, [&](Tile tile, std::size_t) {
    if (!best || squared_length(tile - ideal) < squared_length(*best - ideal)) best = tile;
  });
  return *best;
}

}  // namespace

/// A map that draws guards has the preset's ghosts too only if it draws a start for one.
void Scenario::add_drawn_guards(const Maze& maze) {
  const std::vector<Character> guards = guards_of(maze);
  if (guards.empty()) return;
  const std::vector<Cell> cells = maze.cells_with_starts();
  if (setup_.board.house.is_hidden &&
      std::find(cells.begin(), cells.end(), Cell::ghost_start) == cells.end()) {
    cast_.clear();
  }
  std::copy_n(guards.begin(), std::min(guards.size(), max_ghosts - cast_.size()),
              std::back_inserter(cast_));
}

void Scenario::keep_routes(const Maze& maze) {
  // A cast that replaces the level's own takes over its routes, in order.
  std::vector<Character> spare;
  if (std::none_of(cast_.begin(), cast_.end(), has_route)) spare = guards_of(maze);
  std::reverse(spare.begin(), spare.end());
  routes_.resize(cast_.size());
  for (std::size_t i = 0; i < cast_.size(); ++i) {
    Character& ghost = cast_[i];
    if (walks_a_route(ghost) && !spare.empty()) {
      ghost.route = spare.back().route;
      ghost.patrol = spare.back().patrol;
      spare.pop_back();
    }
    for (const Tile waypoint : ghost.route) {
      if (setup_.board.grid.is_open(waypoint)) {
        routes_[i].push_back(waypoint);
      } else {
        sealed_waypoints_.emplace_back(i, waypoint);
      }
    }
    ghost.route = routes_[i];
  }
}

/// A guard with no route keeps the post that it was given, or else walks between the place where a
/// ghost would start and a corner of its own.
void Scenario::give_beats() {
  const auto is_idle = [](const Character& each) {
    return walks_a_route(each) && each.route.empty();
  };
  if (std::none_of(cast_.begin(), cast_.end(), is_idle)) return;
  const Board& board = setup_.board;
  Corners ends;
  std::transform(board.corners.begin(), board.corners.end(), ends.begin(),
                 [&](Tile corner) { return open_tile_near(board.grid, corner); });
  std::size_t beats = 0;
  assign_starts(board, cast_, [&](std::size_t ghost, std::optional<Pose> start) {
    if (!is_idle(cast_[ghost])) return;
    const Tile post = start ? start->tile : board.house.gate;
    routes_[ghost] = {post};
    if (!cast_[ghost].start) {
      routes_[ghost].push_back(ends.at(beats++ % ends.size()));
      if (start) marks_of(board, storage_, post) &= static_cast<std::uint8_t>(~mark::ghost_start);
    }
    cast_[ghost].route = routes_[ghost];
  });
}

}  // namespace ghostwalk
