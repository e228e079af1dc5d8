// What the world's ghosts do when a wall or a cost changes.
#pragma once

#include <ghostwalk/detail/movement.hpp>

namespace ghostwalk::detail {

/// Returns whether a ghost has left the centre of its tile for this one, and not yet crossed.
constexpr bool is_about_to_enter(const Play& play, const Ghost& ghost, const Tile& tile) {
  return reach(ghost.pixel - centre_of(ghost.tile), ghost.heading) > 0 &&
         play.steering.wrapped(ghost.tile + step_of(ghost.heading)) == tile;
}

constexpr void turn_back(Ghost& ghost) {
  ghost.heading = opposite(ghost.heading);
  ghost.ahead = ghost.tile;
}

/// Drops a ghost's plan if a tile that has opened or closed may affect it.
constexpr void heed_wall(Play& play, Ghost& ghost, const Tile& changed) {
  if (ghost.activity != Activity::maze && ghost.activity != Activity::eyes) return;
  const WorldSteering& steering = play.steering;
  const Tile ahead = steering.wrapped(ghost.ahead);
  bool is_affected =
      ghost.is_eaten() || play.character(ghost).needs_distances() || steering.has_terrain();
  for (const Direction exit : tie_order) {
    is_affected = is_affected || steering.wrapped(ahead + step_of(exit)) == changed ||
                  steering.board.grid.neighbour(changed, exit) == ahead;
  }
  const bool is_blocked =
      !steering.board.grid.is_open(changed) && is_about_to_enter(play, ghost, changed);
  if (!is_affected && !is_blocked) return;
  const bool may_turn = ghost.plan == Plan::afresh;
  play.vacate(ghost);
  if (is_blocked) turn_back(ghost);
  drop_plan(ghost);
  if (may_turn) ghost.plan = Plan::afresh;
  play.occupy(ghost);
}

/// Drops the plan of a ghost that counts costs. A pathfinder stops short of a tile that is dearer.
constexpr void heed_cost(Play& play, Ghost& ghost, const Tile& changed, bool is_dearer) {
  if (ghost.activity == Activity::eyes && play.steering.rules.homing == Homing::shortest) {
    return drop_plan(ghost);
  }
  const Character& character = play.character(ghost);
  if (ghost.activity != Activity::maze || ghost.is_blue || !character.needs_distances()) return;
  if (!replans_for_costs(character)) return drop_plan(ghost);
  if (is_dearer && is_about_to_enter(play, ghost, changed)) turn_back(ghost);
  drop_plan(ghost);
  ghost.plan = Plan::afresh;
}

}  // namespace ghostwalk::detail
