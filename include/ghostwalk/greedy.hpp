// The rule of target-tile ghosts: take the exit whose next tile is nearest the target.
#pragma once

#include <cstdint>

#include <ghostwalk/rule.hpp>

namespace ghostwalk {

/// How eaten ghosts find the house. It comes before the rule `greedy`, or GCC's -Wshadow warns.
enum class Homing : std::uint8_t {
  shortest,
  greedy,  ///< As a target-tile ghost, which in many mazes circles for ever.
};

/// Returns the exit whose next tile is nearest, if there is an exit. Ties go in tie order.
constexpr Exits nearest_of(Exits exits, Offset to_target) {
  if (!exits.has_several()) return exits;
  // A step changes the squared distance by 1, less twice the offset's reach that way.
  constexpr std::uint32_t middle = unreachable / 2;
  const auto x = static_cast<std::uint32_t>(to_target.x);
  const auto y = static_cast<std::uint32_t>(to_target.y);
  return least_far(exits, {middle + y, middle + x, middle - y, middle - x});
}

/// Returns the direction whose next tile is nearest. There must be an exit.
constexpr Direction nearest_exit(Exits exits, Offset to_target) {
  return nearest_of(exits, to_target).first();
}

inline constexpr TargetedRule greedy{
    [](const View& view) {
      return Choices{evenly(nearest_of(view.unbarred(), view.target - view.tile))};
    },
    {.corridors = false, .memory = 0}};

/// Weighs each exit by the corners for which it is the greedy one, as Ms. Pac-Man's scatter does.
constexpr Choices random_corner(const View& view, const Corners& corners) {
  Choices choices{{}, view.memory};
  for (const Tile& corner : corners) {
    for (const Direction exit : nearest_of(view.unbarred(), corner - view.tile)) {
      ++choices.weights[exit];
    }
  }
  return choices;
}

}  // namespace ghostwalk
