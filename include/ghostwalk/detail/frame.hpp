// The order of events: in a level, a life, a frame and a tick. It is the arcade's.
//
// Rare work is marked noinline, which keeps the registers for the loop that every frame runs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include <ghostwalk/detail/players.hpp>

namespace ghostwalk::detail {

constexpr void find_stage(Play& play) {
  if (play.level == play.state->common.level) return;
  play.level = play.state->common.level;
  play.stage = &play.steering.rules.stage(play.level);
}

constexpr void put_ghost(Play& play, Ghost& ghost, const Pose& pose) {
  ghost.activity = Activity::maze;
  ghost.pixel = centre_of(pose.tile);
  ghost.tile = ghost.ahead = pose.tile;
  ghost.heading = pose.heading;
  drop_plan(ghost);
  play.update(ghost);
}

/// Puts a player on his start, which opens if the game had closed it.
constexpr void bring_in(Play& play, std::size_t number) {
  play.start_player(number);
  Player& player = play.party[number];
  player.wait = play.state->passes;
  play.state->contact_is_due = true;
  play.steering.set_open(player.tile, true);
}

constexpr void begin_life(Play& play, bool follows_death) {
  WorldState& state = *play.state;
  WorldSteering& steering = play.steering;
  find_stage(play);
  const std::uint32_t fastest = fastest_rate(*play.stage, steering.rules.cast);
  std::uint8_t passes = 1;
  while (passes * Speed::one_pixel * 100 < fastest) ++passes;

  state = {.common = state.common,
           .player = state.player,
           .items_eaten = state.items_eaten,
           .items_left = state.items_left,
           .clock = state.clock,
           .passes = passes,
           .counts_shared = follows_death && steering.rules.recounts_after_death,
           .is_paced = state.is_paced};
  state.common.phases = {};
  state.common.random.index = 0;
  state.mode = steering.mode(false);
  earn_elroy(play);

  for (std::size_t number = 0; number < play.party.size(); ++number) {
    if (play.party[number].presence != Presence::absent) bring_in(play, number);
  }
  Board drawn = steering.board;
  drawn.grid = steering.drawn();
  assign_starts(drawn, steering.rules.cast,
                [&](std::size_t place, const std::optional<Pose>& start) {
                  Ghost& ghost = play.ghosts[place];
                  ghost = {.items_counted = ghost.items_counted};
                  play.clear_mind(place);
                  if (start) {
                    steering.set_open(start->tile, true);
                    put_ghost(play, ghost, *start);
                  } else if (place == 0) {
                    put_ghost(play, ghost, {steering.board.house.gate});
                    stand_on_doorstep(play, ghost);
                  } else {
                    start_at_home(play, ghost);
                  }
                });
  if (play.minds != nullptr) play.hooks->wake(play);
}

constexpr void begin_level(Play& play, std::uint32_t level) {
  WorldState& state = *play.state;
  state.common.level = level;
  state.items_eaten = state.items_left = 0;
  for (const std::uint8_t marks : play.steering.board.marks) {
    state.items_left += (marks & mark::item) != 0 ? 1 : 0;
  }
  const Board& board = play.steering.board;
  fill(std::span{play.eaten, (board.grid.size() + 31) / 32}, std::uint32_t{0});
  state.is_paced = false;
  for (const Terrain& piece : board.terrain) state.is_paced |= piece.kind == TerrainKind::cost;
  for (Ghost& ghost : play.ghosts) {
    ghost.items_counted = 0;
    state.is_paced |= play.character(ghost).speed != 100;
  }
  play.steering.restore();
  begin_life(play, false);
}

/// Plays the part of a pass that concerns eaten ghosts. Returns whether play stops for a meal.
GHOSTWALK_NOINLINE constexpr bool move_eaten_ghosts(Play& play) {
  WorldState& state = *play.state;
  if (state.meal == Meal::ended) {
    state.meal = Meal::none;
    finish_meal(play, play.ghosts[state.meal_ghost]);
  }
  for (Ghost& ghost : play.ghosts) {
    if (ghost.is_eaten() && play.moves_a_pixel(ghost, Gait::eyes)) head_home(play, ghost);
  }
  if (state.meal == Meal::none) return false;
  go_on_with_meal(play);
  return true;
}

/// In a pass, each actor moves a pixel or stays put. At the arcade's speeds, a tick has one.
/// Returns whether play stops.
template <class AnyPlayer>
constexpr bool play_pass(Play& play, WorldState& state, std::span<Ghost> ghosts,
                         AnyPlayer& player) {
  if ((state.ghosts_eaten | static_cast<unsigned>(state.meal)) != 0 && move_eaten_ghosts(play)) {
    return true;
  }
  if (test_contact(play, state) || player.move(play, state)) return true;

  if (state.elroy < state.elroy_earned) raise_elroy(play);
  for (Ghost& ghost : ghosts) {
    if (ghost.activity == Activity::maze && play.moves_a_pixel(ghost, ghost.gait)) {
      move_in_maze(play, ghost);
    }
  }
  if (state.fright_ticks > 0 && (play.passes_left == 1 || play.passes_left == state.passes + 1)) {
    count_fright(play);
  }
  if (state.release_is_due) release_by_count(play);
  return false;
}

template <class AnyPlayer>
GHOSTWALK_FLATTEN constexpr void play_frame(Play& play, AnyPlayer player) {
  WorldState& state = *play.state;
  play.pattern_mask = state.passes == 1 && !state.is_paced ? UINT32_MAX : 0;
  ++state.frame;
  if (++state.clock == 6) {
    state.clock = 0;
    if (state.meal_tenths > 0) --state.meal_tenths;
  }
  const std::span<Ghost> ghosts = play.ghosts;
  play.passes_left = static_cast<std::uint8_t>(ticks_per_frame * state.passes);
  do {
    if (play_pass(play, state, ghosts, player) && state.is_caught) break;
  } while (--play.passes_left != 0);
  player.finish(play);

  release_by_idling(play, state);
  count_phase(play, state);
  if (state.meal == Meal::none && !state.is_caught) {
    move_house(play, state, ghosts);
    flash(play, state);
  }
  if (play.ticks_with_pending_plans != 0) make_pending_plans(play);
  if (play.heeds_occupancy) play.empty_occupancy();
  if (play.hooks != nullptr &&
      (count_still_frame(state.player, play.steering.rules.patience) || play.minds != nullptr)) {
    play.hooks->end_frame(play);
  }

  const Mode mode =
      state.fright_ticks > 0 ? Mode::frightened : state.common.phases.mode(play.stage->schedule);
  if (mode != state.mode) {
    state.mode = mode;
    play.announce(EventKind::mode_changed);
  }
  if (state.items_left == 0 && state.items_eaten > 0) {
    state.is_cleared = true;
    play.announce(EventKind::cleared);
  }
}

}  // namespace ghostwalk::detail
