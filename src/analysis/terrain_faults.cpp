#include "analysis/terrain_faults.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "model/option_values.hpp"

namespace ghostwalk {
namespace {

Tile clamped_to(const Grid& grid, Tile tile) {
  return {std::clamp(tile.x, 0, grid.width() - 1), std::clamp(tile.y, 0, grid.height() - 1)};
}

/// Makes one finding for each patch of the playfield that holds items and is never reached.
void inspect_items(const Board& board, const Reach& reach, Findings& findings) {
  const Grid& grid = board.grid;
  const auto is_item = [&](Tile tile) { return (board.marks_at(tile) & mark::item) != 0; };
  std::vector<bool> seen(grid.size());
  for_each_open_tile(grid, [&](Tile first, std::size_t index) {
    if (!is_item(first) || reach.has(first) || seen[index]) return;
    seen[index] = true;
    std::vector<Tile> patch{first};
    for (std::size_t i = 0; i < patch.size(); ++i) {
      for (const Direction exit : grid.exits(patch[i])) {
        const Tile next = grid.neighbour(patch[i], exit);
        if (reach.has(next) || seen[grid.index(next)]) continue;
        seen[grid.index(next)] = true;
        patch.push_back(next);
      }
    }
    const auto items = std::count_if(patch.begin(), patch.end(), is_item);
    findings.add(items_out_of_reach(first, static_cast<std::size_t>(items)));
  });
}

void inspect_keys(const Board& board, const Reach& reach, Findings& findings) {
  std::set<std::size_t> reported;
  for (const Terrain& piece : board.terrain) {
    if (piece.kind != TerrainKind::door || !piece.has_key || reach.has(piece.other) ||
        !reported.insert(board.grid.index(piece.other)).second) {
      continue;
    }
    findings.add(
        mendable({"key-out-of-reach",
                  "the player cannot reach this key, to the door at " + to_text(piece.tile) + ".",
                  piece.other}));
  }
}

/// To end up in some part is no fault if the level can still be finished there.
void inspect_traps(const Board& board, const Reach& reach, bool has_goal, Findings& findings) {
  Trap whole;
  for_each_open_tile(board.grid, [&](Tile tile, std::size_t) {
    whole.tiles += reach.has(tile) ? 1U : 0U;
    whole.items += reach.has(tile) && (board.marks_at(tile) & mark::item) != 0 ? 1U : 0U;
  });
  std::set<std::size_t> reported;
  for (const Trap& trap : reach.traps()) {
    const bool is_the_level = 2 * trap.tiles > whole.tiles && trap.items == whole.items;
    if (has_goal ? trap.has_goal : trap.has_start || is_the_level) continue;
    if (!reported.insert(board.grid.index(trap.entry)).second) continue;
    findings.add(mendable(
        {"one-way-trap",
         "a player who comes here" +
             (trap.shut_door ? " without the key to the door at " + to_text(*trap.shut_door) : "") +
             " can never leave " +
             (trap.tiles == 1 ? "this tile." : "these " + std::to_string(trap.tiles) + " tiles."),
         trap.entry}));
  }
  if (reach.is_exact()) return;
  findings.add({"not-checked",
                "the player's tiles and keys make too many states to search, so a one-way trap or "
                "a key out of reach may have been missed.",
                tile_of(board.player_start)});
}

/// Returns the tiles that an enemy can walk to from some others, or can walk to those from.
std::vector<bool> enemy_walks(const BoardGraph& graph, std::vector<Tile> open, bool is_backward) {
  std::vector<bool> seen(graph.grid.size());
  for (const Tile tile : open) seen[graph.grid.index(tile)] = true;
  const auto visit = [&](Tile tile, Direction /*exit*/) {
    if (!seen[graph.grid.index(tile)]) open.push_back(tile);
    seen[graph.grid.index(tile)] = true;
  };
  while (!open.empty()) {
    const Tile tile = open.back();
    open.pop_back();
    if (is_backward) {
      graph.for_each_way_in(tile, Actor::enemy, visit);
    } else {
      for (const Direction exit : graph.exits(tile)) visit(graph.destination(tile, exit), exit);
    }
  }
  return seen;
}

/// Returns each hunter's first tile on the playfield.
std::vector<Tile> hunter_starts(const Setup& setup) {
  std::vector<Tile> starts;
  assign_starts(setup.board, setup.rules.cast,
                [&](std::size_t ghost, const std::optional<Pose>& start) {
                  if (!setup.rules.cast[ghost].is_hunter()) return;
                  starts.push_back(start ? start->tile : setup.board.house.gate);
                });
  return starts;
}

void inspect_hunter_starts(const Setup& setup, const Reach& reach, Findings& findings) {
  const Grid& grid = setup.board.grid;
  std::vector<Tile> his;
  for_each_open_tile(grid, [&](Tile tile, std::size_t) {
    if (reach.has(tile)) his.push_back(tile);
  });
  std::vector<bool> is_sound = enemy_walks(reach.graph(), std::move(his), true);
  for (const Tile start : hunter_starts(setup)) {
    if (is_sound[grid.index(start)]) continue;
    is_sound[grid.index(start)] = true;
    findings.add(mendable(
        {"sealed-start",
         "this ghost starts where it cannot reach the player, with every door open.", start}));
  }
}

/// Follows a ghost from a pose while it has no choice, and returns the loop that it ends in, if it
/// does and no earlier call has. `visits` has the call that last met each pose.
std::vector<Pose> forced_loop(const BoardGraph& graph, Pose pose, std::uint32_t call,
                              std::vector<std::uint32_t>& visits) {
  const auto visit_of = [&](Pose each) -> std::uint32_t& {
    return visits[4 * graph.grid.index(each.tile) + index_of(each.heading)];
  };
  std::vector<Pose> path;
  while (visit_of(pose) == 0) {
    visit_of(pose) = call;
    path.push_back(pose);
    const Exits exits = graph.exits(pose.tile);
    const Exits onward = exits.without(Exits{}.with(opposite(pose.heading)));
    if (exits.empty() || onward.count() > 1) return {};
    const Direction exit = (onward.empty() ? exits : onward).first();
    pose = {graph.destination(pose.tile, exit), exit};
  }
  return {std::find(path.begin(), path.end(), pose), path.end()};
}

/// Finds the loops through a teleporter that hold any hunter, whatever its rule.
void inspect_teleporters(const Setup& setup, const Reach& reach, Findings& findings) {
  const BoardGraph graph = reach.graph();
  const std::vector<bool> is_roamed = enemy_walks(graph, hunter_starts(setup), false);
  std::vector<std::uint32_t> visits;
  std::vector<bool> is_reported(graph.grid.size());
  std::uint32_t calls = 0;
  const auto follow = [&](Tile from, Direction exit) {
    const Tile pad = graph.grid.neighbour(from, exit);
    const Pose arrival{graph.landing(pad), exit};
    if (arrival.tile == pad || !is_roamed[graph.grid.index(from)]) return;
    visits.resize(4 * graph.grid.size());
    const std::vector<Pose> loop = forced_loop(graph, arrival, ++calls, visits);
    std::optional<Finding> finding =
        teleporter_loop(graph.grid, loop, "a ghost has no choice but to go");
    if (!finding || is_reported[graph.grid.index(finding->tile)]) return;
    // A ring that is all of the player's part of the level keeps a ghost from nothing.
    if (std::count(finding->loop.begin(), finding->loop.end(), tile_of(setup.board.player_start)) >
        0)
      return;
    for (const Tile tile : finding->loop) is_reported[graph.grid.index(tile)] = true;
    findings.add(*std::move(finding));
  };
  for_each_open_tile(graph.grid, [&](Tile tile, std::size_t) {
    for (const Direction exit : graph.exits(tile)) follow(tile, exit);
  });
}

}  // namespace

Finding items_out_of_reach(Tile first, std::size_t count) {
  return mendable({"unreachable-items",
                   "the player cannot reach " +
                       (count == 1 ? "this item" : "these " + std::to_string(count) + " items") +
                       ", so the level cannot be finished as drawn.",
                   first});
}

std::optional<Finding> teleporter_loop(const Grid& grid, std::span<const Pose> loop,
                                       const std::string& who_goes) {
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const Pose from = loop[i];
    const Pose to = loop[(i + 1) % loop.size()];
    const Tile pad = grid.neighbour(from.tile, to.heading);
    if (to.tile == pad || to.tile == from.tile) continue;
    Finding finding{"teleporter-loop",
                    who_goes + " through this teleporter again and again, in a loop of " +
                        std::to_string(loop.size()) + " steps.",
                    pad};
    for (const Pose pose : loop) finding.loop.push_back(pose.tile);
    return finding;
  }
  return std::nullopt;
}

void find_terrain_faults(const Level& level, const Setup& setup, Findings& findings,
                         const Work& work) {
  const std::optional<Tile> goal = level.exit();
  const Board& board = setup.board;
  const Reach reach{level, board, work};
  if (goal && !reach.has(*goal)) {
    findings.add(
        mendable({"unreachable-goal", "the player cannot reach the exit, even with no enemies.",
                  clamped_to(board.grid, *goal)}));
  }
  if (board.terrain.empty()) return;
  inspect_items(board, reach, findings);
  inspect_keys(board, reach, findings);
  inspect_traps(board, reach, goal && reach.has(*goal), findings);
  if (!has_one_way_moves(board, Actor::enemy)) return;
  inspect_hunter_starts(setup, reach, findings);
  inspect_teleporters(setup, reach, findings);
}

}  // namespace ghostwalk
