// Finds a way to play a level, by playing the runtime itself.
#pragma once

#include <cstdint>
#include <vector>

#include <ghostwalk/analysis/result.hpp>
#include <ghostwalk/analysis/work.hpp>
#include <ghostwalk/world_state.hpp>

namespace ghostwalk {

inline constexpr std::uint32_t max_route_items = 10'000;  ///< The most that a route may clear.
inline constexpr double max_effort = 1000;

enum class Aim : std::uint8_t {
  clear,    ///< Eat every item in one life.
  reach,    ///< Get to a tile.
  survive,  ///< Never be caught.
};

/// What the first player must do, and in which mover.
struct Objective {
  Aim aim = Aim::clear;
  Tile to{};            ///< The tile to reach.
  bool unseen = false;  ///< No guard may see him.

  /// In each turn he moves a tile or waits, and then the tile mover steps. No frames pass, so the
  /// chase is endless, with no fright and no patience.
  bool turns = false;
};

enum class RouteOutcome : std::uint8_t {
  found,
  impossible,  ///< Proved: every state was searched, or no walk leads to `out_of_reach`.
  not_found,   ///< This claims nothing.
};

/// Lengths are in frames, or in turns if the objective is.
struct Route {
  RouteOutcome outcome = RouteOutcome::not_found;
  std::vector<Stick> moves{};        ///< One for each frame or turn. In a turn, no stick is a wait.
  std::uint32_t loop = 0;            ///< To survive, he repeats this many last moves for ever.
  std::uint32_t lower_bound = 0;     ///< No route is shorter.
  bool depends_on_seed = false;      ///< A random draw touched the route, or the proof of none.
  std::vector<Tile> out_of_reach{};  ///< The goal or the items that walls and doors keep from him.
  std::uint64_t searched = 0;        ///< The frames or turns that the search played.
  bool hit_memory_limit = false;     ///< The search was cut short, or narrowed, to fit.

  [[nodiscard]] bool is_optimal() const {
    return outcome == RouteOutcome::found && loop == 0 && moves.size() == lower_bound;
  }
};

/// The work is bounded, and grows in step with `effort`, where 1 is up to several seconds. The
/// answer is the same on any number of threads.
Result<Route> find_route(const Setup& setup, Opening opening, const Objective& objective,
                         double effort = 1, const Work& work = {});

}  // namespace ghostwalk
