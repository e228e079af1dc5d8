// How a solid guard gets past others, of whom it knows only that they fill some of its exits.
#pragma once

#include <cstdint>

#include <ghostwalk/character.hpp>

namespace ghostwalk::detail {

/// Memory::flags holds one of these in its low two bits, and above them the times it has given way.
enum class Manoeuvre : std::uint8_t { none, going_round, backing_off, standing_aside };

constexpr unsigned times_given_way(const Memory& memory) {
  return memory.flags / 4U;
}

/// Returns whether it has been held up so often that it should leave this goal.
constexpr bool has_given_up(const Memory& memory) {
  return times_given_way(memory) > 4;
}

/// A turn's walk to a goal that can be reached. Memory::tile is where it was last blocked, and
/// Memory::count counts the turns of its manoeuvre, or else those for which it has been blocked.
struct Traveller {
  const Senses& senses;
  Memory memory;
  Tile goal;
  Tile origin;  ///< Where it has come from, and so where the other is probably going.

  constexpr Action act() {
    if (manoeuvre() == Manoeuvre::backing_off) return back_off();
    if (manoeuvre() == Manoeuvre::standing_aside) {
      if (++memory.count == turns_aside) begin(Manoeuvre::none);
      return wait(memory);
    }
    Exits wanted = senses.way_to(goal).exits;
    if (manoeuvre() == Manoeuvre::going_round) wanted = way_round().or_else(wanted);
    if (const Exits free = wanted & senses.exits; !free.empty()) {
      memory.count = 0;
      return {only(free.first()), memory};
    }
    const Direction blocked = wanted.first();
    if (++memory.count > patience(blocked)) {
      memory.tile = senses.search.graph().destination(senses.self.tile, blocked);
      memory.flags += 4;
      begin(way_round().empty() ? Manoeuvre::backing_off : Manoeuvre::going_round);
    }
    return face(blocked, memory);
  }

  static constexpr unsigned turns_aside = 3;
  static constexpr unsigned longest_retreat = 64;  ///< Tiles.

  [[nodiscard]] constexpr Manoeuvre manoeuvre() const {
    return static_cast<Manoeuvre>(memory.flags % 4);
  }

  constexpr void begin(Manoeuvre next) {
    memory.flags =
        static_cast<std::uint8_t>(4 * times_given_way(memory) + static_cast<unsigned>(next));
    memory.count = 0;
  }

  /// Returns the turns that it waits. Of two that meet, the one going down or right gives way. If
  /// that does not help, it then outwaits the other.
  [[nodiscard]] constexpr unsigned patience(Direction blocked) const {
    return (blocked >= Direction::down ? 1 : 3) + times_given_way(memory) % 2 * 5;
  }

  /// Returns the first move of a shortest walk that keeps off the blocked tile, if there is one.
  [[nodiscard]] constexpr Exits way_round() const {
    WalkSearch& search = senses.second_search;
    const Tile& here = senses.self.tile;
    search.begin({.is_backward = true});
    if (goal != memory.tile) search.add_source(goal);
    const auto is_free = [&](const Tile& tile, std::uint32_t) { return tile != memory.tile; };
    while (search.distance(here) == unreachable && search.advance(is_free)) {
    }
    const Exits exits = search.graph().exits(here);
    ByDirection<std::uint32_t> distances;
    for (const Direction exit : exits) {
      distances[exit] = search.distance(search.graph().destination(here, exit));
    }
    return least_far(exits, distances);
  }

  /// Walks away along the corridor, and into a branch of the first junction.
  constexpr Action back_off() {
    const Direction facing = senses.self.heading;
    Exits onward = senses.exits.without(memory.count == 0 ? facing : opposite(facing));
    if (onward.empty() || ++memory.count > longest_retreat) {
      begin(Manoeuvre::none);
      return wait(memory);
    }
    if (onward.has_several()) {
      const Exits home = senses.way_to(origin).exits;
      onward = (times_given_way(memory) < 3 ? onward.without(home) : onward & home).or_else(onward);
      begin(Manoeuvre::standing_aside);
    }
    return {only(onward.first()), memory};
  }
};

}  // namespace ghostwalk::detail
