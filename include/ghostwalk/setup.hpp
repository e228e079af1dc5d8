// What a mover is started with, and whether that makes sense.
#pragma once

#include <cstdint>
#include <type_traits>

#include <ghostwalk/board.hpp>
#include <ghostwalk/presets.hpp>
#include <ghostwalk/status.hpp>

namespace ghostwalk {

struct Setup {
  Board board;
  Rules rules = fair_rules;
};

/// How a game begins.
struct Opening {
  std::uint32_t level = 1;  ///< From 1.
  std::uint32_t seed = 1;   ///< The xorshift takes its low 16 bits, which must not all be 0.
  std::uint8_t clock = 0;   ///< 0 to 5. The arcade never resets it, so a replay has to say.
};

constexpr bool is_valid(Direction direction) {
  return direction <= Direction::right;
}

constexpr Status validate(const House& house, const Grid& grid) {
  if (!grid.is_open(house.gate) || !is_valid(house.inward) || house.depth <= house.bob ||
      tile_of(house.doorstep()) != house.gate) {
    return Status::bad_house;
  }
  const Pixel back = house.doorstep() + (house.depth + house.bob) * step_of(house.inward);
  for (const int seat : house.seats) {
    if (!house.is_hidden && !grid.contains(tile_of(back + seat * step_of(house.across())))) {
      return Status::bad_house;
    }
  }
  return house.depth + house.bob > INT16_MAX ? Status::bad_house : Status::ok;
}

constexpr Status validate(const Board& board) {
  const Grid& grid = board.grid;
  if (grid.size() == 0 || board.wrap > Wrap::both || board.offscreen > 8 ||
      (!board.marks.empty() && board.marks.size() != grid.size())) {
    return Status::bad_board;
  }
  for (const Tile corner : board.corners) {
    if (squared_length({corner.x / 2, corner.y / 2}) > squared_length({max_target / 2, 0})) {
      return Status::bad_board;
    }
  }
  if (!grid.is_open(tile_of(board.player_start)) || !is_valid(board.player_facing)) {
    return Status::bad_start;
  }
  for (const Terrain& piece : board.terrain) {
    if (validate(piece, grid) != Status::ok) return Status::bad_terrain;
  }
  return validate(board.house, grid);
}

namespace detail {

constexpr bool is_missing(auto* function) {
#ifdef __GNUC__
  // With its sanitizers on, GCC takes only a null address to be comparable as it compiles.
  if (std::is_constant_evaluated() && !__builtin_constant_p(function == nullptr)) return false;
#endif
  return function == nullptr;
}

}  // namespace detail

constexpr Status validate(const Character& character, const Grid& grid) {
  if (detail::is_missing(character.rule.function) ||
      detail::is_missing(character.target.function) || character.whim > max_whim ||
      character.corner > Corner::bottom_left || character.scatter > Scatter::never) {
    return Status::bad_cast;
  }
  if ((character.routine && detail::is_missing(character.routine->function)) ||
      character.speed < 1 || character.speed > max_speed || character.sight > max_sight ||
      character.cone > max_cone || character.patrol > Patrol::back_and_forth) {
    return Status::bad_cast;
  }
  for (const Tile& waypoint : character.route) {
    if (!grid.is_open(waypoint) || character.route.size() > max_waypoints) return Status::bad_route;
  }
  const std::optional<Pose>& start = character.start;
  return !start || (grid.is_open(start->tile) && is_valid(start->heading)) ? Status::ok
                                                                           : Status::bad_start;
}

constexpr Status validate(const Stage& stage) {
  for (const Speed speed : stage.speeds) {
    if (speed.rate > Speed::max_rate) return Status::bad_speed;
    if (speed.pattern != 0 && speed.rate == 0) return Status::bad_speed;
  }
  for (const Phase phase : stage.schedule) {
    if (phase.mode > Mode::scatter) return Status::bad_rules;
  }
  return stage[Gait::eyes].rate > 0 ? Status::ok : Status::bad_speed;
}

/// Returns the rate of the fastest actor in a valid stage, times 100.
constexpr std::uint32_t fastest_rate(const Stage& stage, std::span<const Character> cast) {
  std::uint32_t percent = 100;
  for (const Character& each : cast) percent = each.speed > percent ? each.speed : percent;
  std::uint32_t fastest = 0;
  for (std::size_t gait = 0; gait < stage.speeds.size(); ++gait) {
    const bool is_ghosts = gait < static_cast<std::size_t>(Gait::player);
    const std::uint32_t rate = stage.speeds[gait].rate * (is_ghosts ? percent : 100);
    fastest = rate > fastest ? rate : fastest;
  }
  return fastest;
}

/// Checks the settings alone, and not the cast or the stages.
constexpr Status validate_settings(const Rules& rules) {
  const Weights& odds = rules.fright.draws.odds;
  for (const Weight each : odds.values) {
    if (each > max_odds) return Status::bad_rules;
  }
  const bool is_sound = odds.sum() > 0 && rules.fright.turn <= Turn::balanced &&
                        rules.contact <= Contact::none && rules.homing <= Homing::greedy &&
                        rules.players >= 1 && rules.players <= max_players &&
                        (rules.rom.empty() || rules.rom.size() == rom_bytes);
  return is_sound ? Status::ok : Status::bad_rules;
}

constexpr Status validate(const Opening& opening, const Rules& rules) {
  const bool is_stuck = rules.draws_by_xorshift && opening.seed % 65536 == 0;
  return opening.level < 1 || opening.clock > 5 || is_stuck ? Status::bad_argument : Status::ok;
}

/// Returns the first fault, if there is one.
constexpr Status validate(const Setup& setup) {
  const auto& [board, rules] = setup;
  if (rules.stages.empty()) return Status::bad_rules;
  if (rules.cast.size() > max_ghosts) return Status::bad_cast;
  Status status = validate(board);
  if (status == Status::ok) status = validate_settings(rules);
  for (const Character& character : rules.cast) {
    if (status == Status::ok) status = validate(character, board.grid);
  }
  for (const Stage& stage : rules.stages) {
    if (status == Status::ok) status = validate(stage);
    if (status == Status::ok && fastest_rate(stage, rules.cast) > 100 * Speed::max_rate) {
      status = Status::bad_speed;
    }
  }
  return status;
}

/// Calls `place(ghost, start)` for each of the cast: its own start, or else its first waypoint, or
/// else the next start that is marked, or else nothing. A routine never starts in the house.
template <class Place>
constexpr void assign_starts(const Board& board, std::span<const Character> cast, Place place) {
  std::size_t next = 0;
  Tile tile;  // It is kept in step with `next`, as small processors cannot divide.
  for (std::size_t ghost = 0; ghost < cast.size(); ++ghost) {
    std::optional<Pose> start = cast[ghost].start;
    if (!start && !cast[ghost].route.empty())
      start = std::optional{Pose{cast[ghost].route.front()}};
    for (; !start && next < board.marks.size(); ++next) {
      if ((board.marks[next] & mark::ghost_start) != 0 && board.grid.is_open_at(next)) {
        start = std::optional{Pose{tile}};
      }
      if (++tile.x == board.grid.width()) tile = {0, tile.y + 1};
    }
    if (!start && cast[ghost].routine) start = std::optional{Pose{board.house.gate}};
    place(ghost, start);
  }
}

/// Returns where a player after the first starts: on the next of the grid's other starts, in
/// reading order, or else with the first.
constexpr Pixel start_of_player(const Board& board, std::size_t player) {
  for (Tile tile; player > 0 && tile.y < board.grid.height(); ++tile.y) {
    for (tile.x = 0; tile.x < board.grid.width(); ++tile.x) {
      if (board.grid.is_other_start(tile) && --player == 0) return centre_of(tile);
    }
  }
  return board.player_start;
}

}  // namespace ghostwalk
