// A ghost on the playfield: its pixel steps, and its choice of exit at each tile.
#pragma once

#include <optional>

#include <ghostwalk/detail/play.hpp>

namespace ghostwalk::detail {

constexpr Arrival arrival_of(const Play& play, const Ghost& ghost) {
  return {play.steering.wrapped(ghost.ahead), ghost.heading, ghost.memory,
          ghost.plan == Plan::afresh};
}

constexpr Situation situation_of(const Play& play, const Ghost& ghost, const Arrival& arrival,
                                 const Schedule& schedule) {
  const WorldState& state = *play.state;
  const WorldSteering& steering = play.steering;
  const Character& character = play.character(ghost);
  Situation situation = play.situation_of(play.place_of(ghost));
  situation.scatters = character.scatter != Scatter::never &&
                       state.common.phases.mode(schedule) == Mode::scatter &&
                       !(character.leads && state.elroy > 0);
  if (!character.target.reads.leader) return situation;
  const Ghost& leader = play.ghosts[steering.leader];
  if (&leader == &ghost) {
    situation.leader = steering.move_onto(arrival.tile, arrival.heading);
  } else if (ghost.plan != Plan::made && ghost.tile == arrival.tile) {
    situation.leader = steering.move_onto(leader.tile, leader.last_move);
  } else {
    // The arcade's Inky sees a leader who is about to wrap as being past the tunnel's end.
    situation.leader = {
        leader.tile, steering.board.offscreen > 0 ? leader.ahead : steering.wrapped(leader.ahead)};
  }
  return situation;
}

/// Chooses the exit from the tile ahead. A ghost that chooses to wait is asked again on arrival.
GHOSTWALK_NOINLINE constexpr void plan(Play& play, Ghost& ghost, bool as_blue) {
  WorldSteering& steering = play.steering;
  const Character& character = play.character(ghost);
  const Arrival arrival = arrival_of(play, ghost);
  const auto ask = [&] {
    if (ghost.is_eaten()) return steering.go_home(arrival);
    if (as_blue) return steering.flee(character, arrival, play.tape);
    return steering.decide(character, arrival, [&] {
      return situation_of(play, ghost, arrival, play.stage->schedule);
    });
  };
  const std::optional<Direction> exit = steering.sample(ask(), ghost.memory);
  ghost.next = exit.value_or(ghost.heading);
  ghost.plan = exit ? Plan::made : Plan::on_arrival;
}

/// Chooses for a ghost that has reached a centre with no plan.
GHOSTWALK_NOINLINE constexpr void decide_on_arrival(Play& play, Ghost& ghost) {
  // The arcade draws as it plans, in corridors too, but not where it makes no plan.
  if (ghost.plan == Plan::on_arrival && ghost.is_frightened()) {
    const Exits exits = play.steering.exits_for(play.character(ghost), ghost.ahead);
    if (const Exits allowed = View{exits, ghost.heading}.allowed(); allowed.count() == 1) {
      ghost.next = allowed.first();
      ghost.plan = Plan::made;
      return;
    }
  }
  plan(play, ghost, ghost.plan < Plan::pending ? ghost.is_blue : ghost.plan != Plan::pending);
}

/// Eyes that take the shortest way keep their reversal for when they come out again.
constexpr bool heeds_reversal(const Play& play, const Ghost& ghost) {
  return ghost.reverses && !(ghost.is_eaten() && play.steering.rules.homing == Homing::shortest);
}

constexpr bool will_reverse(const Play& play, const Ghost& ghost) {
  if (!heeds_reversal(play, ghost)) return false;
  const WorldSteering& steering = play.steering;
  const Tile tile = steering.wrapped(ghost.ahead);
  const Exits exits =
      ghost.is_eaten() ? steering.exits(tile) : steering.exits_for(play.character(ghost), tile);
  return exits.has(opposite(ghost.heading));
}

/// Sets `next` for a ghost that is at a centre. Returns false if it waits.
constexpr bool choose_next(Play& play, Ghost& ghost) {
  if (play.minds != nullptr || play.state->player.hunter != 0) {
    if (const std::optional<Order> order = play.hooks->order(play, ghost)) {
      ghost.heading = ghost.next = order->facing;
      ghost.plan = Plan::on_arrival;
      ghost.reverses = false;
      return order->moves;
    }
  }
  const bool turns_back = will_reverse(play, ghost);
  if (heeds_reversal(play, ghost)) ghost.reverses = false;
  if (turns_back) {
    ghost.next = opposite(ghost.heading);
  } else if (ghost.plan != Plan::made) {
    decide_on_arrival(play, ghost);
    return ghost.plan == Plan::made;
  }
  return true;
}

/// Plans for the tile ahead, now or as the frame ends.
constexpr void plan_ahead(Play& play, Ghost& ghost, const Character& character) {
  const bool is_put_off = play.steering.rules.plans_at_frame_end;
  if (is_put_off) ghost.pending_tick = play.tick();
  // Most tiles are corridors. Their plans need not wait, unless a claim or a memory would show it.
  Exits way;
  if (!ghost.is_blue && !(is_put_off && (play.heeds_occupancy || ghost.memory != 0))) {
    const Arrival arrival{ghost.ahead, ghost.heading, ghost.memory, ghost.plan == Plan::afresh};
    way = play.steering.only_way(character, arrival);
  }
  if (!way.empty()) {
    ghost.next = way.first();
    ghost.plan = Plan::made;
  } else if (is_put_off) {
    ghost.plan = ghost.is_blue ? Plan::pending_while_blue : Plan::pending;
    play.ticks_with_pending_plans |= static_cast<std::uint8_t>(1U << ghost.pending_tick);
  } else {
    plan(play, ghost, ghost.is_blue);
  }
}

/// Returns whether a tile is at either edge of the grid on one axis, or beyond.
constexpr bool is_at_end(const Grid& grid, const Tile& tile, Direction along) {
  if (is_horizontal(along)) return tile.x < 1 || tile.x + 1 >= grid.width();
  return tile.y < 1 || tile.y + 1 >= grid.height();
}

/// Sends a ghost that is at a centre towards the next tile. Returns false if it waits.
constexpr bool turn_at_centre(Play& play, Ghost& ghost) {
  const Tile here = ghost.ahead = play.steering.wrapped(ghost.ahead);
  if (!choose_next(play, ghost)) return false;
  ghost.heading = ghost.next;
  ghost.ahead = play.steering.destination(here, ghost.heading);

  // The arcade makes no plans from a tunnel's mouth outwards.
  const Board& board = play.steering.board;
  const Character& character = play.character(ghost);
  const bool is_offscreen = board.offscreen > 0 && is_at_end(board.grid, here, ghost.heading);
  if (is_offscreen || (character.decides_on_arrival() && !ghost.is_eaten())) {
    ghost.plan = Plan::on_arrival;
  } else {
    plan_ahead(play, ghost, character);
  }
  return true;
}

/// Turns a ghost at a centre, among the others. Returns false if it waits.
GHOSTWALK_NOINLINE constexpr bool pass_centre(Play& play, Ghost& ghost) {
  ghost.has_just_left = false;
  play.heed_occupancy();
  play.vacate(ghost);
  const bool moves = turn_at_centre(play, ghost);
  play.occupy(ghost);
  return moves;
}

constexpr void drop_plan(Ghost& ghost) {
  ghost.next = ghost.last_move = ghost.heading;
  ghost.plan = Plan::on_arrival;
}

/// Takes a ghost that has entered a tile on through any tunnel or teleporter there.
GHOSTWALK_NOINLINE constexpr void land(Play& play, Ghost& ghost) {
  play.enter_tile(ghost.pixel, ghost.tile);
  if (play.steering.has_terrain() && ghost.tile != play.steering.wrapped(ghost.ahead)) {
    // A teleporter's far pad has opened or closed since the ghost set off.
    play.vacate(ghost);
    ghost.ahead = ghost.tile;
    drop_plan(ghost);
    play.occupy(ghost);
  }
  play.update(ghost);
}

GHOSTWALK_NOINLINE constexpr void change_tile(Play& play, Ghost& ghost) {
  ghost.tile = tile_of(ghost.pixel);
  ghost.last_move = ghost.heading;
  if (!play.is_plain(ghost.tile)) return land(play, ghost);
  play.update(ghost);
}

/// Moves a ghost that is in `maze` or `eyes` by one pixel.
constexpr void move_in_maze(Play& play, Ghost& ghost) {
  if (!is_centred(ghost.pixel) || pass_centre(play, ghost)) {
    ghost.pixel = ghost.pixel + step_of(ghost.heading);
  }
  if (tile_of(ghost.pixel) != ghost.tile) change_tile(play, ghost);
}

/// Makes the plans that became pending in one tick.
constexpr void make_pending_plans(Play& play, unsigned tick) {
  for (Ghost& ghost : play.ghosts) {
    if (ghost.plan < Plan::pending || ghost.pending_tick != tick) continue;
    play.vacate(ghost);
    plan(play, ghost, ghost.plan == Plan::pending_while_blue);
    play.occupy(ghost);
  }
}

/// Makes the plans in the order that they became pending, as the arcade makes its draws.
GHOSTWALK_NOINLINE constexpr void make_pending_plans(Play& play) {
  for (unsigned tick = 0; play.ticks_with_pending_plans != 0; ++tick) {
    if (play.ticks_with_pending_plans % 2 != 0) make_pending_plans(play, tick);
    play.ticks_with_pending_plans /= 2;
  }
}

}  // namespace ghostwalk::detail
