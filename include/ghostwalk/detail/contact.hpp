// A player and a ghost touching, and what comes of it.
#pragma once

#include <cstddef>
#include <cstdint>

#include <ghostwalk/detail/movement.hpp>

namespace ghostwalk::detail {

/// The ghost must not be eaten yet.
constexpr void turn_to_eyes(Play& play, Ghost& ghost) {
  const bool is_greedy = play.steering.rules.homing == Homing::greedy;
  if (ghost.activity == Activity::maze) {
    ghost.activity = Activity::eyes;
    if (!is_greedy) drop_plan(ghost);
  } else {
    // In the arcade, one that is eaten in the doorway comes out before it goes back in.
    const bool comes_out = is_greedy && !play.steering.board.house.is_hidden && ghost.across == 0 &&
                           ghost.deep < 4 && ghost.activity == Activity::leaving;
    ghost.activity = comes_out ? Activity::eyes : Activity::entering;
    --play.state->ghosts_indoors;
  }
  ++play.state->ghosts_eaten;
  ghost.is_blue = true;
  ghost.is_white = false;
  play.update(ghost);
}

GHOSTWALK_NOINLINE constexpr void finish_meal(Play& play, Ghost& ghost) {
  play.vacate(ghost);
  turn_to_eyes(play, ghost);
}

/// Plays one pass of the pause.
constexpr void go_on_with_meal(Play& play) {
  WorldState& state = *play.state;
  if (state.meal == Meal::begun) {
    state.meal = Meal::pausing;
    state.meal_tenths = play.steering.rules.meal_pause;
    play.ghosts[state.meal_ghost].is_white = false;
  } else if (state.meal_tenths == 0) {
    state.meal = Meal::ended;
  }
}

/// The ghost catches a player or is eaten. Returns whether play stops.
GHOSTWALK_NOINLINE constexpr bool meet(Play& play, Ghost& ghost, std::size_t player) {
  WorldState& state = *play.state;
  const bool is_eaten = ghost.is_blue || play.character(ghost).is_prey;
  play.announce(is_eaten ? EventKind::ghost_eaten : EventKind::caught, &ghost, player);
  if (!is_eaten) {
    play.party[player].presence = Presence::caught;
    restart_patience(play.party[player]);
    return state.is_caught = !play.party.is_anybody_playing();
  }
  if (play.steering.rules.meal_pause > 0) {
    state.meal = Meal::begun;
    state.meal_ghost = static_cast<std::uint16_t>(play.place_of(ghost));
    return true;
  }
  finish_meal(play, ghost);
  return false;
}

/// The arcade also tests a box, which is to one side of the player and reaches through a tunnel.
constexpr bool is_in_box(const Play& play, const Ghost& ghost, const Player& player) {
  const Board& board = play.steering.board;
  const auto is_close = [&](int gap, int tiles, bool wraps) {
    if (gap < 0 && wraps) gap += (tiles + 2 * board.offscreen) * pixels_per_tile;
    return gap >= 0 && gap < 4;
  };
  const Offset gap = player.pixel - ghost.pixel;
  // A lap is a whole number of tiles, so most ghosts are ruled out by a place within a tile.
  return ((gap.x | -gap.y) & 4) == 0 && is_close(gap.x, board.grid.width(), wraps_x(board.wrap)) &&
         is_close(-gap.y, board.grid.height(), wraps_y(board.wrap));
}

/// Lets each player meet each ghost that passes the test, from the last. Returns whether play
/// stops.
template <class Test>
GHOSTWALK_NOINLINE constexpr bool meet_any(Play& play, Test test) {
  for (std::size_t number = 0; number < play.party.size(); ++number) {
    const Player& player = play.party[number];
    for (Ghost* ghost = play.ghosts.data() + play.ghosts.size(); ghost != play.ghosts.data();) {
      if (!test(*--ghost, player) || ghost->is_eaten() || !player.is_playing()) continue;
      if (ghost->activity != Activity::maze && play.steering.board.house.is_hidden) continue;
      if (meet(play, *ghost, number)) return true;
    }
  }
  return false;
}

/// Meets each ghost that touches a player. Returns whether play stops.
constexpr bool test_contact(Play& play, WorldState& state) {
  if (state.contact_is_due) {
    const Contact contact = play.steering.rules.contact;
    bool is_put_off = false;
    const auto shares_tile = [&](const Ghost& ghost, const Player& player) {
      if (ghost.tile != player.tile) return false;
      // In the arcade, a ghost that has left the house touches nobody before its first step.
      const bool is_early = contact == Contact::arcade && ghost.has_just_left &&
                            ghost.pixel == play.steering.board.house.doorstep();
      is_put_off = is_put_off || is_early;
      return !is_early;
    };
    if (contact != Contact::none && meet_any(play, shares_tile)) return true;
    state.contact_is_due = is_put_off;
  }
  return state.fright_ticks > 0 && play.steering.rules.contact == Contact::arcade &&
         meet_any(play, [&](const Ghost& ghost, const Player& player) {
           return is_in_box(play, ghost, player);
         });
}

}  // namespace ghostwalk::detail
