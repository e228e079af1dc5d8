#include "analysis/fix/hideouts.hpp"

#include <algorithm>
#include <utility>

namespace ghostwalk::fixing {
namespace {

/// Returns whether the cast's moves depend only on the walls beside the tiles that it passes.
/// A passage can move a tunnel's slow zone, which is farther off.
bool moves_by_near_walls(const Setup& setup) {
  const auto is_local = [](const Character& each) {
    return each.is_hunter() && !each.needs_distances();
  };
  return setup.board.wrap == Wrap::none && setup.rules.patience == 0 &&
         std::all_of(setup.rules.cast.begin(), setup.rules.cast.end(), is_local);
}

/// Plays a game that has just begun, and returns the tiles round all that its ghosts pass.
Cause trace_game(World& world, std::uint32_t frames) {
  const Grid& grid = world.board().grid;
  Cause cause;
  cause.add_around(world.player().tile);
  std::vector<bool> is_passed(grid.size());
  const auto pass = [&](Tile tile) {
    if (!grid.contains(tile) || is_passed[grid.index(tile)]) return;
    is_passed[grid.index(tile)] = true;
    cause.add_around(tile);
  };
  for (std::uint32_t frame = 0; frame <= frames; ++frame) {
    for (const Ghost& ghost : world.ghosts()) {
      pass(ghost.tile);
      pass(ghost.ahead);
    }
    world.step(Stick{});
  }
  return cause;
}

}  // namespace

void KnownHideouts::learn(const Setup& setup, Opening opening, Stand stand) {
  if (!stand.placement.empty()) {
    // Ghosts that start on their loops depend on fewer walls, if they stay there.
    StandingWorld standing{setup, opening, true};
    const World& world = standing.begin(stand.player, stand.placement);
    standing.watch();
    Stand settled{stand.player};
    for (const Ghost& ghost : world.ghosts())
      settled.placement.push_back({ghost.tile, ghost.last_move});
    if (!check_stand(setup, settled)) {
      standing.begin(settled.player, settled.placement);
      if (standing.watch().fate == Fate::never) stand = std::move(settled);
    }
  }
  stands_.push_back(std::move(stand));
}

std::vector<Fault> KnownHideouts::find(const Setup& setup, Opening opening,
                                       const std::function<bool(Tile)>& matters, std::size_t most,
                                       std::uint64_t& spent) const {
  std::vector<Fault> faults;
  if (empty()) return faults;
  StandingWorld placed{setup, opening, true};
  StandingWorld from_start{setup, opening, false};
  const std::vector<Pose> standing = standing_places(setup.board);
  std::vector<Pose> found;
  for (const Stand& stand : stands_) {
    const bool is_placed = !stand.placement.empty();
    const auto is_among = [&](const std::vector<Pose>& poses) {
      return std::find(poses.begin(), poses.end(), stand.player) != poses.end();
    };
    if (is_among(found) || (is_placed && !is_among(standing)) || !matters(stand.player.tile) ||
        check_stand(setup, stand)) {
      continue;
    }
    StandingWorld& game = is_placed ? placed : from_start;
    game.begin(stand.player, stand.placement);
    const StandResult result = game.watch();
    const std::uint64_t cost = result.frame * setup.rules.cast.size() * effort::per_ghost_frame;
    spent += cost;
    if (result.fate != Fate::never) continue;

    spent += cost;
    Cause cause = trace_game(game.begin(stand.player, stand.placement), result.frame);
    // A passage can move a start that the maze leaves to the survey.
    cause.is_certain = is_placed && moves_by_near_walls(setup);
    faults.push_back({stand.player.tile, 1, {std::move(cause)}});
    found.push_back(stand.player);
    if (faults.size() == most) break;
  }
  return faults;
}

}  // namespace ghostwalk::fixing
