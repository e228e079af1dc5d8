// What affects all the world's ghosts at once: phases, fright and Elroy.
#pragma once

#include <cstdint>

#include <ghostwalk/detail/play.hpp>

namespace ghostwalk::detail {

inline constexpr std::uint32_t flashing_ticks =
    256;                                          ///< Ghosts flash for this long as a fright ends.
inline constexpr std::uint8_t flash_frames = 14;  ///< They keep each colour for this long.

constexpr void reverse_all(Play& play) {
  for (Ghost& ghost : play.ghosts) ghost.reverses = true;
}

/// Counts a frame of the schedule, which stands still during fright.
constexpr void count_phase(Play& play, WorldState& state) {
  if (state.fright_ticks == 0 && state.common.phases.advance(play.stage->schedule)) {
    reverse_all(play);
  }
}

constexpr void frighten(Play& play, std::uint32_t ticks) {
  if (ticks == 0) return;
  play.state->fright_ticks = ticks;
  play.state->flash_frames = 0;
  for (Ghost& ghost : play.ghosts) {
    if (play.character(ghost).routine) continue;
    ghost.is_blue = ghost.reverses = true;
    ghost.is_white = false;
    play.update(ghost);
  }
}

/// Counts a tick of fright. It ends early once no ghost is blue.
GHOSTWALK_NOINLINE constexpr void count_fright(Play& play) {
  WorldState& state = *play.state;
  for (const Ghost& ghost : play.ghosts) {
    if (!ghost.is_blue) continue;
    if (--state.fright_ticks > 0) return;
    break;
  }
  state.fright_ticks = state.flash_frames = 0;
  for (Ghost& ghost : play.ghosts) {
    ghost.is_blue = ghost.is_eaten();
    play.update(ghost);
  }
}

/// Counts a frame towards the frightened ghosts' next change of colour.
constexpr void flash(Play& play, WorldState& state) {
  if (state.flash_frames == 0) {
    state.flash_frames = flash_frames;
    const bool swaps = state.fright_ticks < flashing_ticks;
    for (Ghost& ghost : play.ghosts) {
      ghost.is_white = ghost.is_frightened() && ghost.is_white != swaps;
    }
  }
  --state.flash_frames;
}

/// Works out the Elroy level that the items left call for.
constexpr void earn_elroy(Play& play) {
  WorldState& state = *play.state;
  state.elroy_earned = 0;
  if (state.items_left + state.items_eaten == 0) return;
  if (state.items_left <= play.stage->elroy_items[0]) state.elroy_earned = 1;
  if (state.items_left <= play.stage->elroy_items[1]) state.elroy_earned = 2;
}

/// Raises Elroy, once the leader is out in the maze and the last ghost has been released.
GHOSTWALK_NOINLINE constexpr void raise_elroy(Play& play) {
  if (play.ghosts.empty() || play.ghosts[play.steering.leader].activity != Activity::maze ||
      play.ghosts.back().activity == Activity::home) {
    return;
  }
  play.state->elroy = play.state->elroy_earned;
  for (Ghost& ghost : play.ghosts) play.update(ghost);
}

}  // namespace ghostwalk::detail
