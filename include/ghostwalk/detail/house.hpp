// Ghosts in the house: how they move there, and when they are let out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include <ghostwalk/detail/movement.hpp>

namespace ghostwalk::detail {

/// The first two ghosts share the middle seat, as the first starts outside.
constexpr std::size_t seat_of(const Play& play, const Ghost& ghost) {
  const std::size_t place = play.place_of(ghost);
  const std::size_t after_first = place == 0 ? 0 : place - 1;
  // This is the remainder by 3 of a number below 2^16. Small processors cannot divide.
  return after_first - 3 * (after_first * 43691 >> 17U);
}

constexpr Pixel pixel_in(const House& house, int across, int deep) {
  if (house.is_hidden) return house.doorstep();
  return house.doorstep() + across * step_of(house.across()) + deep * step_of(house.inward);
}

constexpr void move_indoors(const House& house, Ghost& ghost, Direction way) {
  ghost.heading = ghost.next = way;
  if (is_horizontal(way) == is_horizontal(house.inward)) {
    way == house.inward ? ++ghost.deep : --ghost.deep;
  } else {
    way == house.across() ? ++ghost.across : --ghost.across;
  }
  if (!house.is_hidden) ghost.pixel = ghost.pixel + step_of(way);
}

constexpr Direction across_to(const House& house, const Ghost& ghost, int place) {
  return place > ghost.across ? house.across() : opposite(house.across());
}

constexpr void take_seat(Play& play, Ghost& ghost, Activity activity) {
  const House& house = play.steering.board.house;
  ghost.activity = activity;
  ghost.tile = ghost.ahead = tile_of(pixel_in(house, ghost.across, house.depth));
  play.update(ghost);
  ++play.state->ghosts_indoors;
  play.state->release_is_due = true;
}

/// Seats a ghost as a life begins.
constexpr void start_at_home(Play& play, Ghost& ghost) {
  const House& house = play.steering.board.house;
  const std::size_t seat = seat_of(play, ghost);
  ghost.across = house.seats[seat];
  ghost.deep = house.depth;
  ghost.pixel = pixel_in(house, ghost.across, ghost.deep);
  ghost.heading = ghost.next = seat == 0 ? house.inward : opposite(house.inward);
  take_seat(play, ghost, Activity::home);
}

constexpr void stand_on_doorstep(Play& play, Ghost& ghost) {
  const House& house = play.steering.board.house;
  ghost.activity = Activity::maze;
  ghost.pixel = house.doorstep();
  ghost.tile = ghost.ahead = house.gate;
  ghost.heading = opposite(house.gate_offset > 0 ? house.across() : house.inward);
  drop_plan(ghost);
}

/// Moves an eaten ghost one pixel towards its seat.
GHOSTWALK_NOINLINE constexpr void head_home(Play& play, Ghost& ghost) {
  const House& house = play.steering.board.house;
  if (ghost.activity == Activity::eyes) {
    const auto has_arrived = [&] {
      return ghost.pixel == house.doorstep() || (play.steering.rules.homing == Homing::shortest &&
                                                 ghost.pixel == centre_of(house.gate));
    };
    // The arcade's eyes look only after a step, so those eaten on the doorstep go a long way round.
    if (play.steering.rules.homing == Homing::greedy || !has_arrived()) move_in_maze(play, ghost);
    const Offset to_gate = house.gate - ghost.tile;
    if (magnitude(to_gate.x) + magnitude(to_gate.y) == 1 &&
        !play.steering.board.grid.is_open(house.gate)) {
      // The game has walled up the gate, so this is as near as they can come.
      ghost.pixel = house.doorstep();
    }
    if (!has_arrived()) return;
    ghost.activity = Activity::entering;
    ghost.plan = Plan::on_arrival;
    ghost.across = static_cast<std::int16_t>(reach(ghost.pixel - house.doorstep(), house.across()));
    ghost.deep = 0;
    return;
  }

  const int seat = house.seats[seat_of(play, ghost)];
  const int bottom = house.depth + house.bob;
  if (ghost.deep == 0 && ghost.across != 0) {
    move_indoors(house, ghost, across_to(house, ghost, 0));
  } else if (ghost.deep < bottom) {
    move_indoors(house, ghost, house.inward);
  } else if (ghost.across != seat) {
    move_indoors(house, ghost, across_to(house, ghost, seat));
  }
  if (ghost.deep < bottom || ghost.across != seat) return;

  --play.state->ghosts_eaten;
  ghost.is_blue = false;
  ghost.heading = ghost.next = house.inward;
  const bool waits = play.steering.rules.revived_wait && play.place_of(ghost) > 0;
  take_seat(play, ghost, waits ? Activity::home : Activity::leaving);
  play.announce(EventKind::revived, &ghost);
}

GHOSTWALK_NOINLINE constexpr void leave(Play& play, Ghost& ghost) {
  const House& house = play.steering.board.house;
  if (ghost.across != 0) return move_indoors(house, ghost, across_to(house, ghost, 0));
  if (ghost.deep > 1) return move_indoors(house, ghost, opposite(house.inward));
  play.heed_occupancy();
  if (play.character(ghost).is_solid) {
    play.fill_occupancy();
    if (play.steering.occupancy.is_held(play.steering.slot(house.gate))) return;
  }
  ghost.deep = 0;
  stand_on_doorstep(play, ghost);
  ghost.has_just_left = true;
  --play.state->ghosts_indoors;
  play.update(ghost);
  play.occupy(ghost);
  play.announce(EventKind::left_house, &ghost);
}

constexpr void bob(const House& house, Ghost& ghost) {
  const int from_seat = ghost.deep - house.depth;
  if (from_seat == house.bob || from_seat == -house.bob) [[unlikely]]
    ghost.heading = opposite(ghost.heading);
  const Direction way = ghost.next = ghost.heading;
  way == house.inward ? ++ghost.deep : --ghost.deep;
  if (!house.is_hidden) ghost.pixel = ghost.pixel + step_of(way);
}

/// Runs once a frame. In every second one, each ghost that is waiting or leaving moves a pixel.
constexpr void move_house(Play& play, WorldState& state, std::span<Ghost> ghosts) {
  state.house_moves = !state.house_moves;
  if (state.house_moves || state.ghosts_indoors == 0) return;
  const House& house = play.steering.board.house;
  for (Ghost& ghost : ghosts) {
    if (ghost.activity == Activity::home) {
      if (house.bob > 0) bob(house, ghost);
    } else if (ghost.activity == Activity::leaving) {
      leave(play, ghost);
    }
  }
}

/// An item counts for the first of the ghosts that wait in an unbroken line at the end of the cast.
/// Routines, which ignore the house, do not break the line.
constexpr void count_item(Play& play) {
  play.state->release_is_due = true;
  if (play.state->counts_shared) {
    ++play.state->shared_count;
    return;
  }
  Ghost* first = nullptr;
  for (std::size_t place = play.ghosts.size(); place-- > 1;) {
    if (play.ghosts[place].activity == Activity::home) {
      first = &play.ghosts[place];
    } else if (!play.steering.rules.cast[place].routine) {
      break;
    }
  }
  if (first != nullptr) ++first->items_counted;
}

GHOSTWALK_NOINLINE constexpr void release_by_count(Play& play) {
  WorldState& state = *play.state;
  state.release_is_due = false;
  for (std::size_t place = 1; place < play.ghosts.size(); ++place) {
    Ghost& ghost = play.ghosts[place];
    if (ghost.activity != Activity::home) continue;
    if (!state.counts_shared) {
      if (ghost.items_counted >= play.stage->release_items[place < 3 ? place - 1 : 2]) {
        ghost.activity = Activity::leaving;
      }
    } else if (place < 3 && state.shared_count == (place == 1 ? 7 : 17)) {
      ghost.activity = Activity::leaving;
    } else if (place + 1 == play.ghosts.size() && state.shared_count == 32) {
      state.counts_shared = false;
      state.release_is_due = true;
    }
  }
}

/// Runs once a frame, and lets a ghost out if nothing has been eaten for a while.
constexpr void release_by_idling(Play& play, WorldState& state) {
  if (state.items_seen != state.items_eaten) {
    state.idle_frames = 0;
  } else if (++state.idle_frames >= play.stage->idle_frames) {
    state.idle_frames = 0;
    for (Ghost& ghost : play.ghosts) {
      if (ghost.activity != Activity::home) continue;
      ghost.activity = Activity::leaving;
      break;
    }
  }
}

}  // namespace ghostwalk::detail
