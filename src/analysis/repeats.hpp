// Some of a state only counts on, and with it a game would take far longer to repeat, if it ever
// did. These clear that part, and nothing that could affect how anybody moves.
#pragma once

#include <algorithm>
#include <cstdint>

#include <ghostwalk/tile_state.hpp>
#include <ghostwalk/world_state.hpp>

namespace ghostwalk {

constexpr Progress without_counters(Progress progress) {
  for (std::uint8_t& cursor : progress.cursors) cursor %= 32;
  return progress;
}

constexpr Ghost without_counters(Ghost ghost) {
  ghost.progress = without_counters(ghost.progress);
  ghost.is_white = false;
  return ghost;
}

/// Unless the player `takes_items`, he is known to take no more.
constexpr WorldState without_counters(WorldState state, const Rules& rules, bool takes_items) {
  state.frame = state.common.decisions = state.flash_frames = 0;
  state.player.progress = without_counters(state.player.progress);

  const bool may_eat_now = state.fright_ticks > 0 || state.meal != Meal::none ||
                           std::any_of(rules.cast.begin(), rules.cast.end(),
                                       [](const Character& each) { return each.is_prey; });
  // The clock only times the pause for an eaten ghost.
  if (rules.meal_pause == 0 || !(may_eat_now || takes_items)) state.clock = 0;

  // Idling only lets ghosts out of the house. Stopping for an energizer starts its count again.
  const bool may_be_eaten = may_eat_now || state.ghosts_eaten > 0 ||
                            (takes_items && rules.energizer_wait < ticks_per_frame);
  if (state.ghosts_indoors == 0 && !(rules.revived_wait && may_be_eaten)) state.idle_frames = 0;
  return state;
}

constexpr TileState without_counters(TileState state) {
  state.common.decisions = 0;
  return state;
}

}  // namespace ghostwalk
