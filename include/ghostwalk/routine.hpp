// What every routine takes and returns. A routine is the behaviour of a guard, a runner or a
// camera.
//
// Unlike a rule, it is asked on every turn, where it stands, and may wait, turn and remember.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include <ghostwalk/walk_search.hpp>

namespace ghostwalk {

struct Character;

/// How a guard goes on from its last waypoint.
enum class Patrol : std::uint8_t { loop, back_and_forth };

/// What an enemy that must first see a player is doing.
enum class Alert : std::uint8_t { patrol, chase, search, returning };

/// What a routine keeps from one turn to the next. It is part of the saved state, and starts as
/// zeros. The names are only suggestions, but an event tells the game of each change of `alert`.
struct Memory {
  Alert alert = Alert::patrol;
  std::uint8_t flags = 0;
  std::uint16_t waypoint = 0;  ///< A place in a route.
  std::uint16_t turns = 0;     ///< A count of turns.
  std::uint16_t count = 0;     ///< A count of anything else.
  Tile tile{};

  friend constexpr bool operator==(const Memory&, const Memory&) = default;
};

/// What an enemy knows as its turn begins.
struct Senses {
  const Character& character;
  Pose self;    ///< Its tile, and the way that it faces.
  Exits exits;  ///< The way back is one. If it is solid, those to other solid enemies are not.
  Memory memory;

  std::optional<Pose> seen;   ///< Where it last saw a player, if it has since its last turn.
  bool still_sees = false;    ///< He is in view now.
  std::optional<Tile> heard;  ///< The last noise since its last turn.

  /// Where the players are. It is empty unless the routine declares that it reads them.
  std::span<const Tile> players;

  /// Two searches of the board as it now is. What they hold at first must not matter.
  WalkSearch& search;
  WalkSearch& second_search;

  /// Returns the shortest walks from its tile to another of the grid.
  [[nodiscard]] constexpr Way way_to(const Tile& goal) const { return search.way(self.tile, goal); }
};

/// A routine's answer. `{}` waits, and forgets everything.
struct Action {
  Weights weights{};  ///< The odds of each exit, which it then faces. All 0 means wait.
  Memory memory{};    ///< What to remember for the next turn.
  std::optional<Direction> facing{};  ///< Where it turns to, if it waits.
};

/// Returns the action of standing for a turn.
constexpr Action wait(const Memory& memory) {
  return {{}, memory};
}

/// Returns the action of turning on the spot.
constexpr Action face(Direction facing, const Memory& memory) {
  return {{}, memory, facing};
}

/// Returns the first free move of a shortest walk, with ties in tie order, or else waits.
constexpr Action go_to(const Senses& senses, const Tile& goal, const Memory& memory) {
  const Exits best = senses.way_to(goal).exits & senses.exits;
  return best.empty() ? wait(memory) : Action{only(best.first()), memory};
}

using Routine = Behaviour<Senses, Action>;

}  // namespace ghostwalk
