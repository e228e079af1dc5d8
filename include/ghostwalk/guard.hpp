// A guard: it patrols, chases a player that it sees, searches for one that it has lost or heard,
// and returns to its route. It knows nothing but its Senses.
#pragma once

#include <array>
#include <cstdint>

#include <ghostwalk/patrol.hpp>

namespace ghostwalk {
namespace detail {

/// Returns the one of some directions that points most nearly along an offset.
constexpr Direction most_along(Exits directions, const Offset& offset) {
  Direction best = directions.first();
  for (const Direction each : directions) {
    if (reach(offset, each) > reach(offset, best)) best = each;
  }
  return best;
}

constexpr Direction towards(const Pose& from, const Tile& to) {
  return to == from.tile ? from.heading : most_along(Exits::from_mask(15), to - from.tile);
}

/// Walks to Memory::tile. Of the shortest ways it takes the one that best keeps that tile in view.
constexpr Action approach(const Senses& senses, const Memory& memory) {
  const Exits best = senses.way_to(memory.tile).exits & senses.exits;
  if (best.empty()) return face(towards(senses.self, memory.tile), memory);
  return {only(most_along(best, memory.tile - senses.self.tile)), memory};
}

/// A search has stages, which Memory::count counts. It walks to the place, and glances each way.
/// Then it goes a few tiles along each way in turn, and back.
struct Searcher {
  static constexpr unsigned glances = 3;
  static constexpr unsigned stages_a_way = 4;  ///< All but the last are a step outwards.

  const Senses& senses;
  Memory memory;  ///< Its `flags` are the direction in which he was going.

  constexpr Action act() {
    if (memory.count == 0) {
      if (!senses.way_to(memory.tile).exits.empty()) return approach(senses, memory);
      memory.tile = senses.self.tile;
    }
    while (memory.count < glances) {
      const Direction way = likely_way(memory.count++);
      if (senses.exits.has(way) && way != senses.self.heading) return face(way, memory);
    }
    for (unsigned skipped = 0; skipped <= 4; ++skipped) {
      const unsigned stage = (memory.count - glances) % stages_a_way;
      if (const Exits exits = exits_at(stage); !exits.empty()) {
        if (stage + 1 < stages_a_way) ++memory.count;
        return {only(exits.first()), memory};
      }
      memory.count = static_cast<std::uint16_t>(memory.count + (stage == 0 ? stages_a_way : 1));
    }
    return wait(memory);
  }

  /// Returns the ways that he may have gone, the likeliest first.
  [[nodiscard]] constexpr Direction likely_way(unsigned rank) const {
    const Direction his = tie_order[memory.flags % 4];
    return std::array{his, clockwise(his), anticlockwise(his), opposite(his)}[rank % 4];
  }

  /// Returns the moves that serve a stage of trying one way. There is none if the stage is over.
  [[nodiscard]] constexpr Exits exits_at(unsigned stage) const {
    const Exits exits = senses.exits;
    if (stage == 0) {
      return exits & Exits{}.with(likely_way((memory.count - glances) / stages_a_way));
    }
    if (stage + 1 == stages_a_way) return exits & senses.way_to(memory.tile).exits;
    const Direction heading = senses.self.heading;
    return (exits & Exits{}.with(heading)).or_else(exits.without(opposite(heading)));
  }
};

}  // namespace detail

/// The routine of a guard. In a chase or a search, Memory::tile is where it thinks that he is.
constexpr Action keep_guard(const Senses& senses) {
  Memory memory = senses.memory;
  if (senses.seen || senses.heard) {
    const Pose lead = senses.seen
                          ? *senses.seen
                          : Pose{*senses.heard, detail::towards(senses.self, *senses.heard)};
    memory = {.flags = static_cast<std::uint8_t>(lead.heading),
              .waypoint = memory.waypoint,
              .tile = lead.tile};
    memory.alert = senses.still_sees ? Alert::chase : Alert::search;
    if (senses.still_sees) return detail::approach(senses, memory);
  }
  if (memory.alert == Alert::chase || memory.alert == Alert::search) {
    if (memory.turns < senses.character.search) {
      memory.alert = Alert::search;
      ++memory.turns;
      return detail::Searcher{senses, memory}.act();
    }
    memory = rejoin_route(senses, memory);
  }
  return follow_route(senses, memory);
}

/// Give it a route: `Character mine = guard; mine.route = waypoints;`.
inline constexpr Character guard{
    .name = "guard", .scatter = Scatter::never, .routine = keep_guard, .sight = 6};

}  // namespace ghostwalk
