// A kind of ghost: where it aims, how it steers there, and its habits.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include <ghostwalk/greedy.hpp>
#include <ghostwalk/phantom.hpp>
#include <ghostwalk/routine.hpp>
#include <ghostwalk/shortest_way.hpp>
#include <ghostwalk/sight.hpp>
#include <ghostwalk/targets.hpp>

namespace ghostwalk {

/// What a ghost does in a scatter phase.
enum class Scatter : std::uint8_t {
  corner,         ///< It steers for its own corner.
  random_corner,  ///< It draws one of the four at each decision.
  never,          ///< It goes on chasing.
};

inline constexpr unsigned max_whim = 256;
inline constexpr unsigned max_speed = 800;  ///< Per cent.
inline constexpr std::size_t max_waypoints = 32767;

/// Name only what differs: `Character{.target = my_target}` is a ghost.
struct Character {
  const char* name = "ghost";
  Target target = at_player;
  TargetedRule rule = greedy;
  Corner corner = Corner::top_right;
  Scatter scatter = Scatter::corner;
  std::uint16_t whim = 0;  ///< The chance in 256 that it ignores its rule and picks evenly.

  /// It turns Elroy as the items run out, and Inky aims by it.
  bool leads = false;

  /// It never moves onto another solid ghost's tile, and so decides on arrival, not a tile early.
  bool is_solid = false;

  bool reads_distances = false;   ///< Its rule is a bare function that needs View::distances.
  std::optional<Pose> start{};    ///< If unset, the board's next ghost start, or else the house.
  const void* context = nullptr;  ///< Yours. The rule and the target are given it.
  std::uint16_t speed = 100;      ///< Per cent of the stage's, or of a tile a step.

  /// If set, it takes the place of the target and the rule. The enemy then ignores scatter,
  /// reversals, parting and fright.
  std::optional<Routine> routine{};
  std::span<const Tile> route{};  ///< Waypoints. With no `start`, it starts on the first.
  Patrol patrol = Patrol::loop;
  std::uint16_t pause = 0;  ///< Turns spent on arriving at each waypoint.

  /// Tiles. A ghost that has sight and no routine wanders until it sees a player.
  std::uint16_t sight = 0;
  std::uint16_t cone = 90;    ///< Degrees, from one edge of its view to the other.
  std::uint16_t search = 20;  ///< Turns before it gives up on a player that it has lost.

  bool is_prey = false;  ///< A player who touches it eats it.

  /// Returns whether it always knows where the players are, and means to catch one.
  [[nodiscard]] constexpr bool is_hunter() const { return !routine && sight == 0 && !is_prey; }

  [[nodiscard]] constexpr Vision vision() const { return {sight, cone}; }

  [[nodiscard]] constexpr bool decides_on_arrival() const { return is_solid || routine; }

  [[nodiscard]] constexpr bool needs_distances() const {
    return rule.reads.distances || reads_distances;
  }
};

inline constexpr Character blinky{.name = "blinky", .leads = true};
inline constexpr Character pinky{.name = "pinky", .target = ambush, .corner = Corner::top_left};
inline constexpr Character inky{.name = "inky", .target = flank, .corner = Corner::bottom_right};
inline constexpr Character clyde{
    .name = "clyde", .target = keep_distance, .corner = Corner::bottom_left};
inline constexpr Character phantom_1_0{
    .name = "phantom-1.0", .rule = pursue, .scatter = Scatter::never, .is_solid = true};
inline constexpr Character phantom{
    .name = "phantom", .rule = pursue_with_detours, .scatter = Scatter::never, .is_solid = true};
inline constexpr Character pathfinder{.name = "pathfinder", .rule = shortest_way};

}  // namespace ghostwalk
