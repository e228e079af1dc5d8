// Walking a character's route, as a part for routines. It uses all of a Memory.
#pragma once

#include <cstddef>
#include <cstdint>

#include <ghostwalk/detail/give_way.hpp>

namespace ghostwalk {
namespace detail {

/// The waypoints in the order of a whole round, which Memory::waypoint counts along.
struct Stops {
  const Character& character;

  [[nodiscard]] constexpr std::size_t size() const {
    const std::size_t waypoints = character.route.size();
    return character.patrol == Patrol::loop || waypoints < 2 ? waypoints : 2 * waypoints - 2;
  }

  [[nodiscard]] constexpr const Tile& operator[](std::size_t stop) const {
    return character.route[stop < character.route.size() ? stop : size() - stop];
  }

  [[nodiscard]] constexpr std::uint16_t after(std::size_t stop) const {
    return static_cast<std::uint16_t>(stop + 1 < size() ? stop + 1 : 0);
  }

  [[nodiscard]] constexpr const Tile& before(std::size_t stop) const {
    return (*this)[(stop > 0 ? stop : size()) - 1];
  }
};

/// Returns the first stop, from this one on, that is elsewhere and can be walked to.
constexpr std::optional<std::uint16_t> first_in_reach(const Senses& senses, std::uint16_t stop) {
  const Stops stops{senses.character};
  WalkSearch& around = senses.second_search;
  bool has_searched = false;
  for (std::size_t tried = 0; tried < stops.size(); ++tried, stop = stops.after(stop)) {
    const Tile& goal = stops[stop];
    if (goal == senses.self.tile || !around.graph().grid.is_open(goal)) continue;
    if ((has_searched ? around.distance(goal) : senses.way_to(goal).length) != unreachable) {
      return stop;
    }
    if (has_searched) continue;
    // One search settles all the rest, however long the route is.
    around.begin({});
    around.add_source(senses.self.tile);
    while (around.advance()) {
    }
    has_searched = true;
  }
  return std::nullopt;
}

/// Returns the way that a sentry faces: as its start says, or else along the longest open line.
constexpr Direction facing_at_post(const Senses& senses) {
  if (senses.character.start) return senses.character.start->heading;
  Direction best = Direction::up;
  int longest = 0;
  for (const Direction way : tie_order) {
    int length = 0;
    while (senses.search.graph().grid.is_open(senses.self.tile + (length + 1) * step_of(way))) {
      ++length;
    }
    if (length <= longest) continue;
    best = way;
    longest = length;
  }
  return best;
}

}  // namespace detail

/// Returns a turn of patrol: it walks to its waypoint, pauses there, and goes on to the next that
/// it can reach. With one waypoint it stands there, and with none it wanders.
constexpr Action follow_route(const Senses& senses, Memory memory) {
  const detail::Stops stops{senses.character};
  if (stops.size() == 0) {
    return {evenly(senses.exits.without(opposite(senses.self.heading)).or_else(senses.exits))};
  }
  const std::uint16_t stop = memory.waypoint < stops.size() ? memory.waypoint : 0;
  const bool has_arrived = stops[stop] == senses.self.tile;
  if (has_arrived && memory.turns > 0) {
    return wait({.waypoint = stop, .turns = static_cast<std::uint16_t>(memory.turns - 1)});
  }
  const bool goes_on = has_arrived || detail::has_given_up(memory);
  const auto next = detail::first_in_reach(senses, goes_on ? stops.after(stop) : stop);
  if (!next) {
    const bool is_sentry = has_arrived && stops.size() == 1;
    return face(is_sentry ? detail::facing_at_post(senses) : senses.self.heading,
                {.waypoint = stop});
  }
  if (goes_on || *next != memory.waypoint) memory = {.waypoint = *next};
  memory.turns = senses.character.pause;
  return detail::Traveller{senses, memory, stops[*next], stops.before(*next)}.act();
}

/// Returns the memory with which `follow_route` walks back to the nearest waypoint. Of those that
/// tie, it takes the first from where `memory` left off.
constexpr Memory rejoin_route(const Senses& senses, const Memory& memory) {
  const detail::Stops stops{senses.character};
  if (stops.size() == 0) return {};
  WalkSearch& around = senses.second_search;
  around.begin({});
  around.add_source(senses.self.tile);
  std::uint16_t nearest = memory.waypoint < stops.size() ? memory.waypoint : 0;
  // The radius doubles between looks at the route, which may be long.
  for (bool has_more = true; has_more && around.distance(stops[nearest]) > around.radius();) {
    const std::uint64_t radius = 2 * std::uint64_t{around.radius()};
    while (has_more && around.radius() <= radius) has_more = around.advance();
    std::uint16_t stop = nearest;
    for (std::size_t tried = 0; tried < stops.size(); ++tried, stop = stops.after(stop)) {
      if (around.distance(stops[stop]) < around.distance(stops[nearest])) nearest = stop;
    }
  }
  return {.alert = Alert::returning, .waypoint = nearest};
}

}  // namespace ghostwalk
